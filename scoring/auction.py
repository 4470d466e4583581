"""The auction of bid euchre: one call each, from the dealer's left."""

from collections.abc import Collection

from scoring.exceptions import RuleError
from scoring.hands import PASSED, Bid, Hand
from scoring.phrases import Phrase, Seat, gettext_noop

SEATS = 4


def check_auction(
    hand: Hand, dealer: int | None, legal: Collection[Bid], dealer_may_match: bool
) -> None:
    if hand.auction is None:
        return
    if len(hand.auction) != SEATS:
        raise _refusal(gettext_noop("An auction has four calls, starting left of the dealer."))
    top: Bid | None = None
    top_turn = 0
    for turn, call in enumerate(hand.auction, start=1):
        if call is None:
            continue
        who = _caller(turn, dealer)
        if call not in legal:
            raise _refusal(
                gettext_noop("%(player)s can't bid %(bid)s at this table."),
                player=who,
                bid=_said(call),
            )
        matches = call == top and turn == SEATS and dealer_may_match
        if top is not None and call <= top and not matches:
            raise _refusal(
                gettext_noop("%(player)s bid %(bid)s, which doesn't outrank %(top)s."),
                player=who,
                bid=_said(call),
                top=_said(top),
            )
        top, top_turn = call, turn
    _check_contract(hand, top, _caller(top_turn, dealer))


def _check_contract(hand: Hand, top: Bid | None, bidder: object) -> None:
    if top is None:
        if hand.kind != PASSED:
            raise _refusal(gettext_noop("Everyone passed in this auction, so nobody played."))
        return
    other_maker = isinstance(bidder, Seat) and hand.maker != bidder.number
    if hand.kind == PASSED or other_maker or top != (hand.bid, bool(hand.alone)):
        raise _refusal(
            gettext_noop("%(player)s won the auction with %(bid)s, and the hand must say so."),
            player=bidder,
            bid=_said(top),
        )


def _caller(turn: int, dealer: int | None) -> object:
    if dealer is None:
        return Phrase(gettext_noop("Bidder %(turn)s"), turn=turn)
    return Seat((dealer + turn) % SEATS)


def _said(call: Bid) -> object:
    return Phrase(gettext_noop("%(bid)s alone"), bid=call.bid) if call.alone else call.bid


def _refusal(template: str, **values: object) -> RuleError:
    return RuleError("bad_auction", "auction", template, expected=None, **values)
