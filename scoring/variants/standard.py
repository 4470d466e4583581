"""Standard euchre: four players in pairs, five tricks a hand."""

from collections.abc import Iterator

from scoring import options
from scoring.exceptions import RuleError
from scoring.farmer import FARMER_OPTIONS
from scoring.hands import EUCHRED, MADE, MARCH, SUITS, Facts, Hand, Outcome, Points
from scoring.options import Option, choice, switch
from scoring.outcomes import maker_of
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.rules import Rules
from scoring.trump import check_allowed, check_round
from scoring.variant import Variant

GOING_ALONE = switch(
    "going_alone",
    gettext_noop("Going alone"),
    True,
    on=gettext_noop("The maker may go alone."),
    off=gettext_noop("Nobody may go alone."),
)
LONE_MARCH_POINTS = Option(
    "lone_march_points",
    gettext_noop("Points for a lone march"),
    4,
    range(2, 11),
    otherwise=gettext_noop("Taking all five tricks alone scores %(value)s."),
)
EUCHRED_LONER_POINTS = Option(
    "euchred_loner_points",
    gettext_noop("Points for euchring a loner"),
    2,
    range(2, 5),
    otherwise=gettext_noop("Euchring a loner scores %(value)s."),
)
CANADIAN_LONER = switch(
    "canadian_loner",
    gettext_noop("Canadian loner"),
    False,
    on=gettext_noop("The dealer's partner who orders up must go alone."),
    off=gettext_noop("The dealer's partner may order up without going alone."),
)
DEFEND_ALONE = choice(
    "defend_alone",
    gettext_noop("Defending alone"),
    {
        "off": gettext_noop("Nobody may defend alone."),
        "against_loner": gettext_noop("A defender may go alone against a loner; a euchre is 4."),
        "always": gettext_noop("A defender may go alone on any hand; a euchre is 4."),
    },
)
NO_LONERS = gettext_noop("%(maker)s can't go alone: this table doesn't allow it.")


class Standard(Variant):
    name = "standard"
    title = gettext_noop("Standard euchre")
    summary = gettext_noop("Four players in pairs, to 10")
    fields = frozenset({"result", "upcard", "round", "lone_defender"})
    options = (
        *options.COMMON,
        GOING_ALONE,
        LONE_MARCH_POINTS,
        EUCHRED_LONER_POINTS,
        CANADIAN_LONER,
        DEFEND_ALONE,
        *FARMER_OPTIONS,
    )

    def points(self, rules: Rules, outcome: Outcome) -> Points:
        makers, result = self.side_of(outcome.maker), self.result(outcome)
        if result == MARCH:
            return self.share(makers, rules[LONE_MARCH_POINTS] if outcome.alone else 2, 0)
        if result == MADE:
            return self.share(makers, 1, 0)
        if outcome.lone_defender is not None:
            return self.share(makers, 0, 4)
        return self.share(makers, 0, rules[EUCHRED_LONER_POINTS] if outcome.alone else 2)

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for maker in range(self.seats):
            for alone in (False, True) if rules[GOING_ALONE] else (False,):
                defenders = self.seats_of(1 - self.side_of(maker))
                for defender in (None, *(defenders if _may_defend_alone(rules, alone) else ())):
                    for tricks in range(self.tricks + 1):
                        yield Outcome(maker, tricks, alone, lone_defender=defender)

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_allowed(hand, SUITS)
        hand = check_round(hand)
        if hand.alone and not rules[GOING_ALONE]:
            raise RuleError("alone_not_allowed", "alone", NO_LONERS, maker=maker_of(hand))
        ordered_up_partner = (
            dealer is not None and hand.round == 1 and hand.maker == (dealer + 2) % self.seats
        )
        if rules[CANADIAN_LONER] and ordered_up_partner:
            hand = _forced_alone(hand)
        self._check_lone_defender(rules, hand)
        return hand

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        return None if hand.round is None else hand.round == 2

    def tell(self, facts: Facts) -> Phrase:
        makers = self.names_of(facts.makers or 0)
        maker = None if facts.maker is None else Seat(facts.maker)
        if facts.result == EUCHRED and facts.lone_defender is not None:
            return Phrase(
                gettext_noop("%(defender)s defended alone and euchred %(makers)s"),
                defender=Seat(facts.lone_defender),
                makers=makers,
            )
        if maker is None:
            return Phrase(_TOLD_OF_SIDE[str(facts.result)], makers=makers)
        if facts.result == MARCH and facts.alone is False:
            return Phrase(gettext_noop("%(makers)s took all five tricks together"), makers=makers)
        return Phrase((_TOLD_ALONE if facts.alone else TOLD)[str(facts.result)], maker=maker)

    def _check_lone_defender(self, rules: Rules, hand: Hand) -> None:
        if hand.lone_defender is None:
            return
        if rules[DEFEND_ALONE] == "off":
            reason = gettext_noop("%(player)s can't defend alone: this table doesn't allow it.")
        elif not _may_defend_alone(rules, hand.alone is not False):
            reason = gettext_noop("%(player)s may defend alone only against a loner.")
        elif hand.maker in self.seats_of(self.side_of(hand.lone_defender)):
            reason = gettext_noop("%(player)s is on the makers' side, and can't defend.")
        else:
            return
        raise RuleError(
            "bad_lone_defender", "lone_defender", reason, player=Seat(hand.lone_defender)
        )


def _may_defend_alone(rules: Rules, against_loner: bool) -> bool:
    option = rules[DEFEND_ALONE]
    return option == "always" or (option == "against_loner" and against_loner)


def _forced_alone(hand: Hand) -> Hand:
    if hand.alone is False:
        raise RuleError(
            "must_go_alone",
            "alone",
            gettext_noop("%(maker)s is the dealer's partner and ordered up, so must go alone."),
            maker=Seat(hand.maker or 0),
        )
    return hand._replace(alone=True)


TOLD = {
    MARCH: gettext_noop("%(maker)s called and took all five tricks"),
    MADE: gettext_noop("%(maker)s called and made it"),
    EUCHRED: gettext_noop("%(maker)s called and was euchred"),
}
_TOLD_ALONE = {
    MARCH: gettext_noop("%(maker)s went alone and took all five tricks"),
    MADE: gettext_noop("%(maker)s went alone and made it"),
    EUCHRED: gettext_noop("%(maker)s went alone and was euchred"),
}
_TOLD_OF_SIDE = {
    MARCH: gettext_noop("%(makers)s took all five tricks"),
    MADE: gettext_noop("%(makers)s made it"),
    EUCHRED: gettext_noop("%(makers)s were euchred"),
}

VARIANT = Standard()
