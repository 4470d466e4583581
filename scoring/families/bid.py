"""Bid games: trump goes to the highest bidder, and a failed bid is taken off the score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from scoring.auction import check_auction, check_bid
from scoring.ending import Ending
from scoring.exceptions import RuleError
from scoring.families.bid_options import (
    BOTH_OUT,
    CONCEDING,
    DEFENDERS_SCORE,
    LEAST_BID,
    LONE_BIDS,
    LONE_MULTIPLIER,
    LONE_SET,
    LOSE_AT,
    MADE_BONUS,
    MADE_SCORES,
    MUST_BID_TO_WIN,
    SHUT_OUT,
    STUCK_BID,
)
from scoring.families.bid_words import tell_bid
from scoring.hands import EUCHRED, MADE, Contract, Facts, Hand, Outcome, Points
from scoring.options import STICK_THE_DEALER, Option
from scoring.phrases import Phrase, gettext_noop, maker_or_unknown
from scoring.rules import Rules
from scoring.special_calls import special_contracts
from scoring.tricks import check_tricks_by_side
from scoring.trump import check_trump
from scoring.variant import Variant


class BidGame(Variant):
    family = "bid"
    fields = frozenset({"bid", "auction"})
    least_bid = 3  # the default of the option

    def __init__(self) -> None:
        most = next((o.values[-1] for o in self.options if o.name == "tricks"), self.tricks)
        fitted: dict[str, Option[Any]] = {
            LEAST_BID.name: replace(LEAST_BID, default=self.least_bid, values=range(1, most + 1)),
            STUCK_BID.name: replace(STUCK_BID, values=range(1, most)),
        }
        self.options = tuple(fitted.get(option.name, option) for option in self.options)

    def check_rules(self, rules: Rules) -> None:
        super().check_rules(rules)
        least, stuck = rules[LEAST_BID], rules[STUCK_BID]
        if least > rules.tricks:
            option = LEAST_BID.name
            reason = gettext_noop(
                "The lowest bid can't be %(least)s when a hand has %(tricks)s tricks."
            )
        elif stuck is not None and stuck >= least:
            option = STUCK_BID.name
            reason = gettext_noop("A stuck dealer's bid must be under the lowest bid, %(least)s.")
        elif stuck is not None and not rules[STICK_THE_DEALER]:
            option = STUCK_BID.name
            reason = gettext_noop("A stuck dealer's bid needs a table that sticks the dealer.")
        else:
            return
        raise RuleError("bad_rules", option, reason, least=least, tricks=rules.tricks)

    def fields_at(self, rules: Rules) -> frozenset[str]:
        added = {"tricks_by_side": rules.sides > 2, "conceded": rules[CONCEDING]}
        return super().fields_at(rules) | {field for field, used in added.items() if used}

    def ending(self, rules: Rules) -> Ending:
        usual = super().ending(rules)
        return usual._replace(
            lose_at=rules[LOSE_AT],
            makers_win_if_out=rules[BOTH_OUT] == "bidder",
            must_win_hand=rules[MUST_BID_TO_WIN],
        )

    def is_stuck_bid(self, rules: Rules, bid: int | None) -> bool:
        return bid is not None and bid == rules[STUCK_BID]

    def contracts(self, rules: Rules) -> Sequence[Contract]:
        heights = [*filter(None, [rules[STUCK_BID]]), *range(rules[LEAST_BID], rules.tricks + 1)]
        lone = [bid for bid in heights if _may_go_alone(rules, bid)]
        plain = [Contract(bid) for bid in heights] + [Contract(bid, alone=True) for bid in lone]
        return plain + special_contracts(rules)

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        contracts = self.contracts(rules)
        for maker in range(rules.seats):
            for bid, alone, call in contracts:
                for tricks in range(rules.tricks + 1):
                    yield Outcome(maker, tricks, alone, bid, call=call)
                if rules[CONCEDING]:
                    made = Outcome(maker, bid or rules.tricks, alone, bid, call=call, conceded=True)
                    yield made._replace(tricks_counted=False)
                    for tricks in range(made.tricks, rules.tricks + 1):
                        yield made._replace(tricks=tricks)

    def result(self, rules: Rules, outcome: Outcome) -> str:
        if outcome.call is not None and outcome.tricks < rules.tricks:
            return EUCHRED
        return super().result(rules, outcome)

    def makers_points(self, rules: Rules, outcome: Outcome) -> int:
        made, bid = self.result(rules, outcome) != EUCHRED, outcome.bid or 0
        if call := rules.special_call(outcome.call):
            return call.wins if made else -call.loses
        if not made:
            return -bid * (2 if outcome.alone and rules[LONE_SET] == "double" else 1)
        points = (bid if rules[MADE_SCORES] == "bid" else outcome.tricks) + rules[MADE_BONUS]
        return points * (rules[LONE_MULTIPLIER] if outcome.alone else 1)

    def defenders_points(self, rules: Rules, outcome: Outcome, taken: int | None) -> int:
        call = rules.special_call(outcome.call)
        if not outcome.tricks_counted:
            return 0
        if call and call.others is not None and outcome.tricks < rules.tricks:
            return call.others
        if taken:
            return taken if rules[DEFENDERS_SCORE] else 0
        if outcome.conceded or rules[SHUT_OUT] == "off":
            return 0
        return -(call.wins if call and rules[SHUT_OUT] == "stake" else outcome.bid or rules.tricks)

    def penalty(self, rules: Rules, hand: Hand, offenders: int) -> tuple[Points, str | None]:
        """A renege under a named contract goes by the contract, so that it never pays."""
        plain, _ = super().penalty(rules, hand, offenders)
        if hand.maker is None or (hand.bid is None and hand.call is None):
            return plain, None
        bidders = rules.side_of(hand.maker)
        tricks, result = (0, EUCHRED) if offenders == bidders else (hand.bid or rules.tricks, MADE)
        outcome = Outcome(hand.maker, tricks, bool(hand.alone), hand.bid, call=hand.call)
        points = list(plain)
        points[bidders] = self.points(rules, outcome)[bidders]
        if offenders == bidders:
            points[bidders] += plain[bidders]
        return tuple(points), result

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_trump(rules, hand)
        hand = _without_bid_of_call(rules, hand)
        check_bid(rules, hand, rules[LEAST_BID])
        if hand.alone and hand.call is None:
            _check_loner(rules, hand)
        check_auction(rules, hand, dealer)
        hand = _with_tricks_of_march(rules, hand)
        check_tricks_by_side(rules, hand)
        if hand.conceded:
            _check_conceded(rules, hand)
        return hand

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        return None if hand.auction is None else not any(hand.auction[:-1])

    def tell(self, facts: Facts) -> Phrase:
        return tell_bid(facts)


def _may_go_alone(rules: Rules, bid: int) -> bool:
    allowed = {"any": True, "all_tricks": bid == rules.tricks, "off": False}
    return rules.has_partners and allowed[rules[LONE_BIDS]]


def _check_loner(rules: Rules, hand: Hand) -> None:
    if _may_go_alone(rules, hand.bid or rules.tricks):
        return
    if not rules.has_partners:
        reason = gettext_noop("%(maker)s has no partner, so there are no lone bids.")
    elif rules[LONE_BIDS] == "off":
        reason = gettext_noop("%(maker)s can't go alone: this table doesn't allow it.")
    else:
        reason = gettext_noop("%(maker)s must bid all %(most)s tricks to go alone.")
    raise RuleError(
        "alone_not_allowed", "alone", reason, maker=maker_or_unknown(hand.maker), most=rules.tricks
    )


def _without_bid_of_call(rules: Rules, hand: Hand) -> Hand:
    if hand.call is None:
        return hand
    if hand.bid not in (None, rules.tricks):
        raise RuleError(
            "bad_bid",
            "bid",
            gettext_noop("“%(call)s” is a bid for every trick, not for %(bid)s."),
            call=hand.call,
            bid=hand.bid,
        )
    return hand._replace(bid=None)


def _with_tricks_of_march(rules: Rules, hand: Hand) -> Hand:
    """The hand with each side's tricks, where makers who took them all leave no doubt."""
    missing = "tricks_by_side" in rules.fields and hand.tricks_by_side is None
    if missing and hand.maker is not None and hand.tricks == rules.tricks:
        return hand._replace(tricks_by_side=rules.share(rules.side_of(hand.maker), hand.tricks, 0))
    return hand


def _check_conceded(rules: Rules, hand: Hand) -> None:
    agreed = hand.tricks
    if hand.tricks_by_side is not None and hand.maker is not None:
        agreed = hand.tricks_by_side[rules.side_of(hand.maker)]
    needed = rules.tricks if hand.call else hand.bid or 0
    if agreed is not None and agreed < needed:
        raise RuleError(
            "bad_tricks",
            "tricks" if hand.tricks_by_side is None else "tricks_by_side",
            gettext_noop("A hand given up is made, so the bidders have at least %(bid)s tricks."),
            bid=needed,
        )
