"""The scripts' strings, in the reader's language. `static/games/words.js` fills in the blanks."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring import Rules
from scoring.trump import TRUMP_NAMES

Words = dict[str, str]


def queue_words() -> Words:
    """The strings of any page that sends waiting hands."""
    return {
        "waiting": ngettext("%(count)s hand waiting", "%(count)s hands waiting", 1),
        "waiting_many": ngettext("%(count)s hand waiting", "%(count)s hands waiting", 2),
        "will_send": _("Kept on this phone, and sent when the connection is back."),
        "not_saved": _("Not saved"),
        "open_game": _("Open the game"),
        "try_again": _("Try again"),
        "and": _("%(first)s and %(last)s"),
        "winner": _("Winner"),
        "discard": _("Discard it"),
        "why_conflict": _("Another phone has changed the hands since this one was recorded."),
        "why_hand_changed": _("Another phone has corrected this hand."),
        "why_players_changed": _("The players have changed since this hand was recorded."),
        "why_other_rematch": _("Another phone started the rematch too, and has other hands in it."),
        "why_seats_changed": _("Another phone changed the names or the seats first."),
        "why_moved": _("These hands were recorded before the round was started again."),
        "why_not_found": _(
            "This game or its league was deleted, its round was taken back, "
            "or this phone's link was turned off. "
            "If the round is started again, this phone moves to the new game."
        ),
        "arrived": _("The waiting hands are now saved. Reload to see them here."),
    }


def table_words() -> Words:
    """The strings of the table's page."""
    trumps = {trump: _(name) for trump, name in TRUMP_NAMES.items()}
    steps = _pad() | _bids() | _counts()
    screens = _board() | _queue_panel() | _menu() | _evening() | _new_game()
    return queue_words() | trumps | steps | _hands() | screens


def rule_words(rules: Rules) -> Words:
    """The table's strings that depend on the rules."""
    makers_out = (
        _("Both sides went out, so the bidders who made their bid win.")
        if rules.sides == 2
        else _("More than one side went out, so the bidders who made their bid win.")
    )
    return _results(rules) | {"makers_out": makers_out}


def _pad() -> Words:
    return {
        "who_called": _("Who called?"),
        "who_reneged": _("Who reneged?"),
        "who_farmed": _("Who is the farmer?"),
        "who_partner": _("Who was the partner?"),
        "with_partner": _("with %(player)s"),
        "no_partner": _("No partner"),
        "no_maker": _("No maker"),
        "who_deals": _("Who deals?"),
        "dealer": _("Dealer"),
        "called": _("%(maker)s called"),
        "what_trump": _("What is trump?"),
        "what_else": _("What else happened?"),
        "or_tricks": _("Or tricks taken"),
        "together": _("With partner"),
        "alone": _("Alone"),
        "stuck": pgettext("dealer", "Stuck"),
        "details": _("Details"),
        "done": _("Done"),
        "trump_detail": _("Trump"),
        "round_detail": pgettext("bidding", "Round"),
        "round_number": pgettext("bidding", "round %(round)s"),
        "tricks_detail": _("Tricks"),
        "trick_unit": ngettext("trick", "tricks", 1),
        "trick_unit_many": ngettext("trick", "tricks", 2),
        "tricks_were": _("tricks: %(tricks)s"),
        "stuck_dealer": _("stuck dealer"),
        "on_a_loner": _("On a loner"),
        "lone_defender_detail": _("Lone defender"),
        "defends_alone": _("%(player)s defends alone"),
        "split": _("Euchred: tricks for %(first)s – %(last)s"),
        "all_passed": _("All passed"),
        "other": pgettext("hand", "Other"),
        "renege": _("Renege"),
        "misdeal": _("Misdeal"),
        "ace_no_face": _("Ace, no face"),
        "farmer": _("Farmer's hand"),
        "farmer_is": _("%(player)s is the farmer"),
        "upcard_detail": _("Turned up"),
        "benny": _("The benny"),
        "benny_turned": _("benny turned up"),
        "call_detail": _("Special call"),
        "adjust": _("Adjust the score"),
        "adjust_help": _("Points to add, or with a minus to take off."),
        "note": _("Note"),
        "no_points": _("Give some points to at least one side."),
        "save": _("Save"),
        "change_dealer": _("Change the dealer"),
        "same_dealer": _("Same dealer, no points"),
        "back": _("Back"),
        "undo": pgettext("hand", "Undo"),
        "redo": pgettext("hand", "Redo"),
        "resume": _("Resume the game"),
        "points_for": _("%(points)s for %(side)s"),
        "makers": _("makers"),
        "defenders": _("defenders"),
        "points_of": _("Points for %(first)s, then %(last)s"),
        "from_elsewhere": _("Another phone recorded hand %(number)s"),
    }


def _results(rules: Rules) -> Words:
    words = {"made": _("Made it"), "euchred": _("Euchred"), "short": _("Fell short")}
    if rules.tricks == 5:
        return words | {
            "march": _("All five"),
            "told_march": _("%(maker)s called and took all five tricks"),
            "told_alone_march": _("%(maker)s went alone and took all five tricks"),
        }
    return words | {
        "march": _("Every trick"),
        "told_march": _("%(maker)s called and took every trick"),
        "told_alone_march": _("%(maker)s went alone and took every trick"),
    }


def _bids() -> Words:
    return {
        "who_bid": _("Who won the bid?"),
        "what_bid": _("What did %(maker)s bid?"),
        "tricks_taken": _("Tricks taken on a bid of %(bid)s"),
        "tricks_taken_alone": _("Tricks taken on %(bid)s alone"),
        "or": _("%(first)s or %(last)s"),
        "told_bid": _("%(maker)s bid %(bid)s and took %(tricks)s"),
        "told_alone_bid": _("%(maker)s bid %(bid)s alone and took %(tricks)s"),
        "bid_and_took": _("Bid %(bid)s, took %(tricks)s"),
        "tricks_taken_call": _("Tricks taken on %(bid)s"),
        "bid_of": _("Bid %(bid)s"),
        "conceded": _("Conceded"),
        "conceded_detail": _("Conceded"),
        "agreed_tricks": _("With agreed tricks"),
        "tricks_agreed": _("Tricks agreed on"),
        "told_conceded": _("%(maker)s bid %(bid)s, and the defenders conceded"),
    }


def _counts() -> Words:
    return {
        "count_tricks": _("Count the tricks"),
        "tricks_for": _("Tricks for %(side)s"),
        "tricks_left": _("Left: %(count)s"),
        "dropped_out": _("Dropped out"),
        "out": pgettext("dropped out of a hand", "out"),
    }


def _hands() -> Words:
    return {
        "told_made": _("%(maker)s called and made it"),
        "told_euchred": _("%(maker)s called and was euchred"),
        "told_alone_made": _("%(maker)s went alone and made it"),
        "told_alone_euchred": _("%(maker)s went alone and was euchred"),
        "told_passed": _("Everyone passed"),
        "told_penalty": _("%(player)s reneged"),
        "told_misdeal": _("Misdeal, dealt again"),
        "told_ace_no_face": _("Ace, no face, dealt again"),
        "told_farmer": _("Farmer's hand, dealt again"),
        "told_call_made": _("%(maker)s called %(bid)s and made it"),
        "told_call_short": _("%(maker)s called %(bid)s and fell short"),
        "adjustment": _("Adjustment"),
        "told_points": _("Points only"),
        "dealt_by": _("dealt by %(player)s"),
        "numbered": _("Hand %(number)s: %(what)s"),
        "undone": _("Undo hand %(number)s: %(what)s"),
        "call_time": _("Call time"),
        "abandon": _("Abandon the game"),
    }


def _board() -> Words:
    return {
        "saved": _("Saved"),
        "live": _("Live"),
        "offline": _("Offline"),
        "no_access": _("No access"),
        "waiting_short": _("%(count)s waiting"),
        "waiting_mark": _("waiting"),
        "no_storage": _("This browser keeps nothing. Leave this page open until all is saved."),
        "not_kept": _("%(count)s not kept"),
        "keep_open": _("Keep it open"),
        "hand_number": _("Hand %(number)s"),
        "hand_of": _("Hand %(number)s of %(last)s"),
        "to_target": _("to %(target)s"),
        "down_to": _("down to %(target)s"),
        "no_hands": _("No hands yet."),
        "deals": _("%(player)s deals."),
        "chance": _("%(percent)s to win"),
        "win": ngettext("%(side)s wins", "%(side)s win", 1),
        "win_many": ngettext("%(side)s wins", "%(side)s win", 2),
        "tie": _("It's a tie"),
        "time_called": _("Time was called."),
        "low_wins": _("The lowest score wins."),
        "fell_to": _("The game ends when a side falls to %(score)s. The highest score wins."),
        "unchecked": _("This score was not checked against the rules."),
        "winner_named": _("The table named the winner, whatever the score."),
        "no_score": _("No score was kept."),
        "winner_only": _("Only the winner was recorded."),
        "abandoned": _("This game was abandoned"),
        "no_result": _("No result"),
        "over": _("Game over"),
        "watching": _("You are watching"),
        "final_only": _("Only the final score was recorded."),
    }


def _queue_panel() -> Words:
    return {
        "disagree": _("Two phones disagree on hand %(number)s"),
        "this_phone": _("This phone says"),
        "other_phone": _("The other phone says"),
        "keep_this_phone": _("Keep this phone's hand"),
        "keep_other_phone": _("Keep the other phone's hand"),
        "keep_both": _("Both were played"),
        "record_as": _("Record it as hand %(number)s"),
        "anyway": _("Go ahead anyway"),
        "sure": _("Are you sure?"),
        "refused": _("This could not be saved"),
        "still_kept": _("It stays on this phone until you decide."),
        "still_kept_many": _("They stay on this phone until you decide."),
        "behind_it": _("Waiting behind it"),
        "now_reads": _("It now reads: %(what)s."),
        "would_read": _("It would be saved as: %(what)s."),
        "started_again": _("The round was started again"),
        "other_players": _(
            "Other people now sit at this table, so these hands can't go in their game. "
            "Show them to the organiser before you discard them."
        ),
        "record_here": _("Record them in this game"),
        "discard_all": _("Discard them"),
        "all_saved": _("Nothing is waiting on this phone"),
        "two_rematches": _("Is this the same game?"),
        "choice_same": _("Yes, it is the same game"),
        "choice_ours": _("Yes, with this phone's seats"),
        "choice_theirs": _("Yes, with the other phone's seats"),
        "earlier_games": _("Earlier games are not saved yet"),
        "earlier_game": _("an earlier game"),
        "why_no_start": _(
            "Its league or the game before it is gone, or this phone needs the league's link."
        ),
        "other_has": _("The other phone's game: %(score)s."),
        "own_game": _("Save it as a game of its own"),
        "as_quick": _("Save it as a quick game"),
        "discard_game": _("Discard the whole game"),
    }


def _menu() -> Words:
    return {
        "sheet": _("Score sheet"),
        "corrections": _("Score sheet and corrections"),
        "rules": _("Rules at this table"),
        "no_ties": _("But this game can't end level: play on until one side leads."),
        "share": _("Share this game"),
        "names": _("Names and seating"),
        "calls_move": _("Players who change seats take their calls with them."),
        "substitute": _("Substitute a player"),
        "join": _("Add to a league"),
        "standings": pgettext("tab", "Standings"),
        "correct_hand": _("Correct this hand"),
        "insert_hand": _("Insert a hand before it"),
        "removed": _("Removed: %(what)s"),
        "remove_hand": _("Remove this hand"),
        "correcting": _("Correcting hand %(number)s"),
        "inserting": _("Inserting hand %(number)s"),
        "cancel": _("Cancel"),
    }


def _evening() -> Words:
    return {
        "rematch": _("Rematch"),
        "new_partners": _("Rematch, new partners"),
        "choose_players": _("Change who plays"),
        "next_game": _("Next game"),
        "will_follow": _("If there is a rematch, this phone follows it."),
        "evening": _("Games won this evening"),
        "won_of": _("%(wins)s of %(games)s"),
        "in_for": _("Next game: %(coming)s in for %(leaving)s."),
        "who_next": _("Who plays next?"),
        "type_newcomer": _("Tap a name to free its seat, then tap or type who takes it."),
        "sits_out": _("%(name)s sits out, and plays again later"),
    }


def _new_game() -> Words:
    return {
        "new_game": _("New game"),
        "new_game_of": _("New game: %(players)s"),
        "quick_game": _("Quick game"),
        "other_game": _("Another game, or with names"),
        "phone_games": _("Games on this phone"),
        "which_game": _("Which game?"),
        "players": _("For %(count)s players"),
        "first_deals": _("Seat 1 deals first."),
        "seat": _("Seat %(seat)s"),
        "unnamed": _("Player %(number)s"),
        "clockwise": _("Clockwise."),
        "by_colour": _("Clockwise. Seats of one colour are partners."),
        "more_players": _("More players"),
        "two_seats": _("%(name)s can't sit in two seats."),
        "start_game": _("Start the game"),
    }
