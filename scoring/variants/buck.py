"""Buck euchre, or dirty clubs: each player for themselves, counting down to zero."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scoring import options
from scoring.auction import DEALER_MAY_MATCH, check_auction, check_bid, check_turns
from scoring.ending import Ending
from scoring.exceptions import RuleError
from scoring.families.bid_words import tell_bid
from scoring.families.turn_up_words import tell_turn_up
from scoring.hands import EUCHRED, Contract, Facts, Hand, Outcome, Points
from scoring.options import OFFENDER_LOSES, Option, seats_option
from scoring.phrases import Phrase, gettext_noop
from scoring.rules import Rules
from scoring.tricks import check_tricks_by_side
from scoring.trump import NO_TRUMP, check_round, check_trump
from scoring.variant import Variant

STARTING_SCORE = replace(
    options.TARGET,
    label=gettext_noop("Score to count down from"),
    default=25,
    says={None: gettext_noop("Scores start at 0, and the lowest wins.")},
    otherwise=gettext_noop("Everyone starts at %(value)s, and the first down to 0 wins."),
)
SET_POINTS = Option(
    "set_points",
    gettext_noop("Points for being set"),
    5,
    range(1, 11),
    otherwise=gettext_noop(
        "Each trick takes 1 off your score. Falling short as the maker, "
        "staying in without a trick, or reneging adds %(value)s."
    ),
    common=True,
)
LEAST_BID: Option[int | None] = Option(
    "least_bid",
    gettext_noop("Lowest bid"),
    None,
    range(1, 6),
    {None: gettext_noop("There is no bidding: the maker needs three tricks.")},
    gettext_noop("Players bid for trump, from %(value)s, and the maker needs the bid."),
    nullable=True,
    common=True,
)


class Buck(Variant):
    name = "buck"
    title = gettext_noop("Buck euchre")
    summary = gettext_noop("Three to six players, each for themselves, from 25 down to 0")
    fields = frozenset({"tricks_by_side"})
    options = (
        seats_option(range(3, 7), default=4),
        *(STARTING_SCORE, options.HANDS, options.WIN_BY, SET_POINTS, LEAST_BID, DEALER_MAY_MATCH),
        *(options.STICK_THE_DEALER, options.AFTER_PASS, OFFENDER_LOSES, options.ADJUSTMENTS),
        replace(NO_TRUMP, common=False, extra=True),
    )
    sides = 4
    each_for_themselves = True
    may_drop_out = True
    needs_maker = False
    aliases = ("dirty clubs",)

    def fields_at(self, rules: Rules) -> frozenset[str]:
        return self.fields | ({"bid", "auction"} if rules[LEAST_BID] else {"upcard", "round"})

    def ending(self, rules: Rules) -> Ending:
        target = None if rules[STARTING_SCORE] is None else 0
        return super().ending(rules)._replace(target=target, low_wins=True)

    def contracts(self, rules: Rules) -> Sequence[Contract]:
        least = rules[LEAST_BID]
        return [Contract(bid) for bid in range(least, rules.tricks + 1)] if least else [Contract()]

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for maker in range(rules.seats):
            for contract in self.contracts(rules):
                for tricks in range(rules.tricks + 1):
                    yield Outcome(maker, tricks, bid=contract.bid)
        yield Outcome(None, 0)

    def makers_points(self, rules: Rules, outcome: Outcome) -> int:
        return rules[SET_POINTS] if self.result(rules, outcome) == EUCHRED else -outcome.tricks

    def defenders_points(self, rules: Rules, outcome: Outcome, taken: int | None) -> int:
        return rules[SET_POINTS] if taken == 0 else -(taken or 0)

    def penalty(self, rules: Rules, hand: Hand, offenders: int) -> tuple[Points, str | None]:
        # Low wins, so what a renege costs is added.
        return rules.share(offenders, rules[SET_POINTS] + rules[OFFENDER_LOSES], 0), None

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_trump(rules, hand)
        hand = hand._replace(alone=False)
        no_maker = hand.maker is None and hand.tricks_by_side is not None
        if no_maker:
            _check_no_maker(rules, hand)
        if least := rules[LEAST_BID]:
            if not no_maker:
                check_bid(rules, hand, least)
                check_auction(rules, hand, dealer)
        else:
            hand = check_round(rules, hand, dealer)
        check_tricks_by_side(rules, hand)
        return hand

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        if hand.maker is None and hand.tricks_by_side is not None:
            return False
        if hand.auction is not None:
            return not any(hand.auction[:-1])
        return None if hand.round is None else hand.round == 2

    def tell(self, facts: Facts) -> Phrase:
        return tell_turn_up(facts) if facts.bid is None else tell_bid(facts)


def _check_no_maker(rules: Rules, hand: Hand) -> None:
    check_turns(rules, hand)
    if hand.bid is not None or any(hand.auction or ()):
        raise RuleError("bad_bid", "maker", gettext_noop("Say who made the bid."))
    if hand.tricks is not None:
        raise RuleError("bad_hand", "maker", gettext_noop("Say who called and took those tricks."))


VARIANT = Buck()
