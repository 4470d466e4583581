"""What refusals call each field, since a player never sees the API's names."""

from scoring.phrases import Phrase, gettext_noop

FIELD_LABELS = {
    "hand": gettext_noop("The hand"),
    "kind": gettext_noop("Kind of hand"),
    "dealer": gettext_noop("Who dealt"),
    "dealer_override": gettext_noop("Dealt out of turn"),
    "maker": gettext_noop("Who called"),
    "partner": gettext_noop("The partner called"),
    "alone": gettext_noop("Going alone"),
    "stuck": gettext_noop("Dealer was stuck"),
    "lone_defender": gettext_noop("Who defended alone"),
    "trump": gettext_noop("Trump suit"),
    "upcard": gettext_noop("Card turned up"),
    "round": gettext_noop("Round of calling"),
    "bid": gettext_noop("Tricks bid"),
    "call": gettext_noop("Special call"),
    "auction": gettext_noop("The bidding"),
    "conceded": gettext_noop("Given up by the defenders"),
    "tricks": gettext_noop("The makers' tricks"),
    "result": gettext_noop("How the hand went"),
    "tricks_by_seat": gettext_noop("Each player's tricks"),
    "tricks_by_side": gettext_noop("Each side's tricks"),
    "farmer": gettext_noop("Farmer's hand"),
    "seat": gettext_noop("The player's seat"),
    "nines": gettext_noop("Number of nines"),
    "reason": gettext_noop("Why it was dealt again"),
    "offender": gettext_noop("Who reneged"),
    "points": gettext_noop("The hand's points"),
    "note": gettext_noop("The note"),
    "game": gettext_noop("The game"),
    "variant": gettext_noop("Kind of game"),
    "rules": gettext_noop("House rules"),
    "first_dealer": gettext_noop("Who dealt first"),
    "chosen_dealer": gettext_noop("Who deals next"),
    "start": gettext_noop("Starting score"),
    "hands": gettext_noop("The hands"),
    "time_called": gettext_noop("Time was called"),
    "no_ties": gettext_noop("Playing on after a tie"),
    "final": gettext_noop("Final score"),
    "unchecked": gettext_noop("Keeping a score unchecked"),
    "winner": gettext_noop("Who won"),
    "lone_marches": gettext_noop("Loners made"),
    "substitutions": gettext_noop("Substitutes"),
    "from_hand": gettext_noop("The substitute's first hand"),
}


def label_of(field: str) -> object:
    """A value for a phrase. A name that isn't one of ours is the sender's own, and is repeated."""
    return Phrase(FIELD_LABELS[field]) if field in FIELD_LABELS else field
