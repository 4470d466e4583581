"""The bid that a hand names, and its auction: one turn each, from the dealer's left."""

from scoring.exceptions import RuleError
from scoring.hands import PASSED, PLAYED, Bid, Contract, Hand
from scoring.options import switch
from scoring.phrases import Phrase, Seat, gettext_noop, maker_or_unknown
from scoring.rules import Rules

DEALER_MAY_MATCH = switch(
    "dealer_may_match",
    gettext_noop("Dealer matching the top bid"),
    True,
    on=gettext_noop("The dealer takes the contract by equalling the top bid."),
    off=gettext_noop("The dealer must outbid, like everyone else."),
    applies=lambda rules: "auction" in rules.fields,
)


def check_bid(rules: Rules, hand: Hand, least: int) -> None:
    """Refuse a bid that is missing, or outside `least` to all the tricks."""
    if hand.bid is None and hand.call is None:
        if hand.kind == PLAYED and hand.points is None:
            raise RuleError("bad_bid", "bid", gettext_noop("Say how many tricks were bid."))
        return
    in_range = hand.bid is None or least <= hand.bid <= rules.tricks
    if not in_range and not rules.variant.is_stuck_bid(rules, hand.bid):
        raise RuleError(
            "bad_bid",
            "bid",
            gettext_noop("%(maker)s can bid from %(least)s to %(most)s tricks, not %(bid)s."),
            maker=maker_or_unknown(hand.maker),
            least=least,
            most=rules.tricks,
            bid=hand.bid,
        )
    if hand.maker is None and hand.kind != PLAYED:
        raise RuleError("bad_bid", "maker", gettext_noop("Say who made the bid."))


def check_auction(rules: Rules, hand: Hand, dealer: int | None) -> None:
    if hand.auction is None:
        return
    check_turns(rules, hand)
    top: Contract | None = None
    top_turn = 0
    for turn, said in enumerate(hand.auction, start=1):
        if said is None:
            continue
        who, bid = _bidder(rules, turn, dealer), _contract(rules, said)
        dealers_turn = turn == rules.seats
        only_if_stuck = rules.variant.is_stuck_bid(rules, bid.bid)
        if bid not in rules.contracts or (only_if_stuck and not dealers_turn):
            raise _refusal(
                gettext_noop("%(player)s can't bid %(bid)s at this table."),
                player=who,
                bid=_in_words(bid),
            )
        matches = bid == top and dealers_turn and rules[DEALER_MAY_MATCH]
        if top is not None and rank(rules, bid) <= rank(rules, top) and not matches:
            raise _refusal(
                gettext_noop("%(player)s bid %(bid)s, which doesn't outrank %(top)s."),
                player=who,
                bid=_in_words(bid),
                top=_in_words(top),
            )
        top, top_turn = bid, turn
    _check_contract(hand, top, _bidder(rules, top_turn, dealer))


def check_turns(rules: Rules, hand: Hand) -> None:
    if hand.auction is not None and len(hand.auction) != rules.seats:
        raise _refusal(
            gettext_noop("An auction has %(seats)s turns, starting left of the dealer."),
            seats=rules.seats,
        )


def rank(rules: Rules, contract: Contract) -> tuple[int, int, bool]:
    """A key that orders contracts: by height, then alone over plain, then the special calls."""
    names = [None, *(call.name for call in rules.special_calls)]
    return names.index(contract.call), contract.bid or 0, contract.alone


def _contract(rules: Rules, said: Bid) -> Contract:
    call = rules.special_call(said.call)
    if call is None or said.bid not in (None, rules.tricks):
        return Contract(*said)
    return Contract(alone=call.alone and rules.has_partners, call=call.name)


def _check_contract(hand: Hand, top: Contract | None, bidder: object) -> None:
    if top is None:
        if hand.kind != PASSED:
            raise _refusal(gettext_noop("Everyone passed in this auction, so nobody played."))
        return
    other_maker = isinstance(bidder, Seat) and hand.maker != bidder.number
    if hand.kind == PASSED or other_maker or top != (hand.bid, bool(hand.alone), hand.call):
        raise _refusal(
            gettext_noop("%(player)s won the auction with %(bid)s, and the hand must say so."),
            player=bidder,
            bid=_in_words(top),
        )


def _bidder(rules: Rules, turn: int, dealer: int | None) -> object:
    if dealer is None:
        return Phrase(gettext_noop("Bidder %(turn)s"), turn=turn)
    return Seat((dealer + turn) % rules.seats)


def _in_words(bid: Contract) -> object:
    if bid.call is not None:
        return bid.call
    return Phrase(gettext_noop("%(bid)s alone"), bid=bid.bid) if bid.alone else bid.bid


def _refusal(template: str, **values: object) -> RuleError:
    return RuleError("bad_auction", "auction", template, expected=None, **values)
