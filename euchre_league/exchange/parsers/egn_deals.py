"""One deal of Euchre Game Notation as a hand, worked out from its calls and cards."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers.egn_fields import Object, get, malformed, texts
from euchre_league.exchange.parsers.results import RowError
from euchre_league.exchange.parsers.tricks import GENERIC_TRUMP, NO_TRUMP, SUITS, trick_winners
from scoring import Hand, Rules
from scoring.hands import EUCHRED, MADE, PASSED
from scoring.phrases import gettext_noop

TRICKS, TO_MAKE = 5, 3


class PlayedDeal(NamedTuple):
    hand: Hand
    # The defenders took the first two tricks, and no other.
    is_fast_break: bool = False
    # It was played at no trump, which the rules don't allow in that round.
    lost_trump: bool = False


def read_deal(deal: object, ruleset: Object, rules: Rules) -> PlayedDeal:
    if isinstance(deal, str):
        raise RowError(
            "bad_egn", gettext_noop("This deal is condensed. Save the game in expanded form.")
        )
    seats, state = rules.seats, get(deal, "initialState", dict)
    dealer = get(state, "dealer", int)
    if dealer not in range(seats):
        raise malformed("dealer")
    card = get(state, "upCard", str, "")
    upcard = card[1:][-1:].lower()
    phases = {get(phase, "type", str): phase for phase in get(deal, "phases", list)}
    bidding, play = phases.get("EUCHRE_BIDDING"), phases.get("TRICK_PLAY", {})
    calls = [call.lower() for call in texts(get(bidding, "calls", list), "calls")]
    turn = next((turn for turn, call in enumerate(calls) if call != "pass"), None)
    if turn is None and len(calls) >= 2 * seats:
        return PlayedDeal(Hand(PASSED, dealer, upcard=SUITS.get(upcard)))
    if turn is None or calls[turn] not in ("order", "n", "x", *SUITS):
        raise malformed("calls")
    tricks = [texts(trick, "tricks") for trick in get(play, "tricks", list, [])]
    trumps = _possible_trumps(calls[turn], upcard, turn < seats, tricks)
    hand = Hand(
        dealer=dealer,
        maker=(dealer + 1 + turn) % seats,
        alone=get(bidding, "isAlone", bool, False) or get(play, "isAlone", bool, False),
        trump=SUITS.get(trumps[0]) if len(trumps) == 1 else None,
        upcard=None if trumps == [GENERIC_TRUMP] else SUITS.get(upcard),
        round=1 if turn < seats else 2,
    )
    options = rules.as_dict()
    if trumps == [NO_TRUMP] and hand.round == 2 and options.get("no_trump", "off") != "off":
        hand = hand._replace(trump="no_trump")
    if card == "B" and options.get("benny") and hand.maker == dealer:
        hand = hand._replace(upcard="joker", round=1)
    defender = get(bidding, "aloneDefender", int, -1)
    if hand.alone and defender in range(seats) and ruleset.get("defend_alone"):
        hand = hand._replace(lone_defender=defender)
    outcomes = {_outcome(hand, trump, tricks, ruleset, rules) for trump in trumps}
    if len(outcomes) > 1 or (outcome := outcomes.pop()) is None:
        raise RowError("bad_cards", gettext_noop("The tricks of this deal don't settle its score."))
    return outcome


def _possible_trumps(
    call: str, upcard: str, first_round: bool, tricks: Sequence[Sequence[str]]
) -> list[str]:
    """The call `x` names no suit, and neither does an upcard such as `Xx`, `R` or `B`."""
    if call == "n":
        return [NO_TRUMP]
    named = upcard if call == "order" or (call == "x" and first_round) else call
    if named in SUITS:
        return [named]
    suits = {card[1:][-1:] for trick in tricks for card in trick}
    if suits & set("tng") and not suits & set("cds"):
        return [GENERIC_TRUMP]
    return [suit for suit in SUITS if first_round or suit != upcard]


def _outcome(
    hand: Hand, trump: str, tricks: list[list[str]], ruleset: Object, rules: Rules
) -> PlayedDeal | None:
    maker = hand.maker or 0
    lone = {maker if hand.alone else None, hand.lone_defender}
    sides = {rules.side_of(seat) for seat in lone if seat is not None}
    playing = [s for s in range(rules.seats) if s in lone or rules.side_of(s) not in sides]
    after = maker if hand.alone and ruleset.get("loner_lead") == "LEFT_OF_LONER" else hand.dealer
    leader = min(playing, key=lambda seat: (seat - (after or 0) - 1) % rules.seats)
    if len(tricks) > TRICKS or len(playing) < 2:
        return None
    if tricks and len(tricks[-1]) < len(playing):
        tricks = tricks[:-1]
    winners = trick_winners(tricks, trump, playing, leader, bool(ruleset.get("joker")))
    ours = [rules.side_of(seat) == rules.side_of(maker) for seat in winners]
    taken, lost = ours.count(True), ours.count(False)
    if len(winners) == TRICKS:
        by_seat = tuple(map(winners.count, range(rules.seats)))
        counted = "tricks_by_seat" in rules.fields
        hand = hand._replace(tricks=taken, tricks_by_seat=by_seat if counted else None)
    elif lost >= TO_MAKE or (taken >= TO_MAKE and lost):
        # Players throw the cards in once the rest can't change the score.
        hand = hand._replace(result=EUCHRED if lost >= TO_MAKE else MADE)
    else:
        return None
    is_fast_break = ours == [False, False, True, True, True]
    return PlayedDeal(hand, is_fast_break, trump == NO_TRUMP and hand.trump is None)
