"""Bid euchre with one deck: six cards each, and a failed bid is taken off the score."""

from collections.abc import Iterator
from typing import Any

from scoring import options
from scoring.auction import check_auction
from scoring.exceptions import RuleError
from scoring.hands import EUCHRED, MADE, PLAYED, SUITS, Bid, Facts, Hand, Outcome, Points
from scoring.options import Option, choice, switch
from scoring.outcomes import maker_of
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.rules import Rules
from scoring.trump import check_allowed
from scoring.variant import Variant
from scoring.variants.standard import NO_LONERS

DEALER_MAY_MATCH = switch(
    "dealer_may_match",
    gettext_noop("Dealer matching the top bid"),
    True,
    on=gettext_noop("The dealer takes the contract by equalling the top bid."),
    off=gettext_noop("The dealer must outbid, like everyone else."),
)
LONE_BIDS = choice(
    "lone_bids",
    gettext_noop("Lone bids"),
    {
        "any": gettext_noop("Any bid may be made alone."),
        "all_tricks": gettext_noop("Only a bid for every trick may be made alone."),
        "off": gettext_noop("Nobody may bid alone."),
    },
)
LONE_MULTIPLIER = Option(
    "lone_multiplier",
    gettext_noop("Points a trick for a lone bid"),
    2,
    range(1, 5),
    otherwise=gettext_noop("A lone bid that is made scores %(value)s a trick."),
)
LONE_SET = choice(
    "lone_set",
    gettext_noop("A failed lone bid"),
    {
        "bid": gettext_noop("A failed lone bid loses the bid."),
        "double": gettext_noop("A failed lone bid loses twice the bid."),
    },
)
DEFENDERS_SCORE = switch(
    "defenders_score",
    gettext_noop("Defenders' tricks"),
    True,
    on=gettext_noop("Defenders score 1 for each trick they take."),
    off=gettext_noop("Defenders score nothing for their tricks."),
)
NO_TRUMP = choice(
    "no_trump",
    gettext_noop("No-trump bids"),
    {
        "off": gettext_noop("Trump is always a suit."),
        "high": gettext_noop("The bidder may name no trump."),
        "high_low": gettext_noop("The bidder may name no trump, high or low."),
    },
)
MUST_BID_TO_WIN = switch(
    "must_bid_to_win",
    gettext_noop("Going out"),
    False,
    on=gettext_noop("A side goes out only by making its bid or setting the other's."),
    off=gettext_noop("A side can go out on any hand."),
)
BOTH_OUT = choice(
    "both_out",
    gettext_noop("When both sides are out"),
    {
        "bidder": gettext_noop("If both sides are out, bidders who made their bid win."),
        "higher": gettext_noop("If both sides are out, the higher score wins."),
    },
)
TRUMPS_BY_OPTION = {
    "off": SUITS,
    "high": (*SUITS, "no_trump"),
    "high_low": (*SUITS, "no_trump", "low"),
}


def bid_options(target: int) -> tuple[Option[Any], ...]:
    return (
        options.TARGET.with_default(target),
        options.HANDS,
        options.WIN_BY,
        options.STICK_THE_DEALER.with_default(False),
        options.AFTER_PASS,
        options.PENALTY_POINTS,
        DEALER_MAY_MATCH,
        LONE_BIDS,
        LONE_MULTIPLIER,
        LONE_SET,
        DEFENDERS_SCORE,
        NO_TRUMP,
        MUST_BID_TO_WIN,
        BOTH_OUT,
    )


class BidEuchre(Variant):
    name = "bid"
    title = gettext_noop("Bid euchre")
    summary = gettext_noop("One deck, six cards each, to 32")
    fields = frozenset({"bid", "auction"})
    options = bid_options(target=32)
    tricks = 6
    least_bid = 3

    def points(self, rules: Rules, outcome: Outcome) -> Points:
        if self.result(outcome) == EUCHRED:
            doubled = outcome.alone and rules[LONE_SET] == "double"
            bidders = -(outcome.bid or 0) * (2 if doubled else 1)
        else:
            bidders = outcome.tricks * (rules[LONE_MULTIPLIER] if outcome.alone else 1)
        defenders = self.tricks - outcome.tricks if rules[DEFENDERS_SCORE] else 0
        return self.share(self.side_of(outcome.maker), bidders, defenders)

    def penalty(self, rules: Rules, hand: Hand, offenders: int) -> tuple[Points, str | None]:
        """A renege under a named contract goes by the contract, so that it never pays."""
        plain, _ = super().penalty(rules, hand, offenders)
        if hand.maker is None or hand.bid is None:
            return plain, None
        bidders = self.side_of(hand.maker)
        tricks, result = (0, EUCHRED) if offenders == bidders else (hand.bid, MADE)
        contract = self.points(rules, Outcome(hand.maker, tricks, bool(hand.alone), hand.bid))
        return self.share(bidders, contract[bidders], plain[1 - bidders]), result

    def winner(self, rules: Rules, scores: Points, last: Facts | None) -> int | None:
        target = rules[options.TARGET]
        took_the_hand = None
        if last is not None and last.makers is not None and last.result is not None:
            made = last.result != EUCHRED
            took_the_hand = last.makers if made else 1 - last.makers
            both_out = target is not None and min(scores) >= target
            if both_out and made and rules[BOTH_OUT] == "bidder":
                return last.makers
        leader = super().winner(rules, scores, last)
        return None if rules[MUST_BID_TO_WIN] and leader != took_the_hand else leader

    def bids(self, rules: Rules) -> list[Bid]:
        heights = range(self.least_bid, self.tricks + 1)
        lone = {"any": heights, "all_tricks": heights[-1:], "off": range(0)}[rules[LONE_BIDS]]
        return [Bid(each) for each in heights] + [Bid(each, alone=True) for each in lone]

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for maker in range(self.seats):
            for bid, alone in self.bids(rules):
                for tricks in range(self.tricks + 1):
                    yield Outcome(maker, tricks, alone, bid)

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_allowed(hand, TRUMPS_BY_OPTION[rules[NO_TRUMP]])
        self._check_bid(hand)
        bids = self.bids(rules)
        if hand.alone and Bid(hand.bid or self.tricks, alone=True) not in bids:
            raise RuleError(
                "alone_not_allowed",
                "alone",
                NO_LONERS
                if rules[LONE_BIDS] == "off"
                else gettext_noop("%(maker)s must bid all %(most)s tricks to go alone."),
                maker=maker_of(hand),
                most=self.tricks,
            )
        check_auction(hand, dealer, bids, rules[DEALER_MAY_MATCH])
        return hand

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        return None if hand.auction is None else not any(hand.auction[:-1])

    def tell(self, facts: Facts) -> Phrase:
        who = self.names_of(facts.makers or 0) if facts.maker is None else Seat(facts.maker)
        if facts.bid is None or facts.tricks is None or facts.maker is None:
            set_back = facts.result == EUCHRED
            return Phrase(
                gettext_noop("Bid by %(who)s, and set")
                if set_back
                else gettext_noop("Bid by %(who)s, and made"),
                who=who,
            )
        return Phrase(
            gettext_noop("%(maker)s bid %(bid)s alone and took %(tricks)s")
            if facts.alone
            else gettext_noop("%(maker)s bid %(bid)s and took %(tricks)s"),
            maker=who,
            bid=facts.bid,
            tricks=facts.tricks,
        )

    def _check_bid(self, hand: Hand) -> None:
        if hand.bid is None:
            if hand.kind == PLAYED and hand.points is None:
                raise RuleError("bad_bid", "bid", gettext_noop("Say how many tricks were bid."))
        elif not self.least_bid <= hand.bid <= self.tricks:
            raise RuleError(
                "bad_bid",
                "bid",
                gettext_noop("%(maker)s can bid from %(least)s to %(most)s tricks, not %(bid)s."),
                maker=maker_of(hand),
                least=self.least_bid,
                most=self.tricks,
                bid=hand.bid,
            )
        elif hand.maker is None and hand.kind != PLAYED:
            raise RuleError("bad_bid", "maker", gettext_noop("Say who made the bid."))


VARIANT = BidEuchre()
