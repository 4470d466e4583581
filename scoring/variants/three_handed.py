"""Three-handed (cutthroat) euchre: the maker plays alone against the two others."""

from collections.abc import Iterator

from scoring.exceptions import RuleError
from scoring.families.turn_up import TurnUpGame, others_stake
from scoring.families.turn_up_options import turn_up_options
from scoring.hands import EUCHRED, Hand, Outcome
from scoring.options import choice
from scoring.phrases import gettext_noop
from scoring.rules import Rules

EUCHRE_GOES_TO = choice(
    "euchre_goes_to",
    gettext_noop("Who scores a euchre"),
    {
        "each": gettext_noop("A euchre scores for each defender."),
        "most_tricks": gettext_noop(
            "A euchre scores for the defender with more tricks, or for both if they are level."
        ),
    },
    common=True,
)


class ThreeHanded(TurnUpGame):
    name = "three_handed"
    title = gettext_noop("Three-handed euchre")
    summary = gettext_noop("Three players, each for themselves, to 10")
    fields = TurnUpGame.fields | {"tricks_by_seat"}
    options = turn_up_options(EUCHRE_GOES_TO, march_points=3)
    seats = 3
    sides = 3
    guessable = True
    aliases = (
        "three hand",
        "3 handed",
        "3 hand",
        "three players",
        "3 players",
        "a trois",
        "a 3",
        "cutthroat",
        "cut throat",
    )

    def for_three(self, rules: Rules) -> Rules:
        """Three-handed rules with those house rules of another turn-up game that carry over."""
        names = {option.name for option in self.options}
        return Rules(
            self, {name: value for name, value in rules.changed().items() if name in names}
        )

    def defenders_points(self, rules: Rules, outcome: Outcome, taken: int | None) -> int:
        has_fewer = 2 * (taken or 0) < rules.tricks - outcome.tricks
        if has_fewer and _goes_by_tricks(rules, outcome):
            return 0
        return super().defenders_points(rules, outcome, taken)

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for outcome in super().outcomes(rules):
            left = rules.tricks - outcome.tricks
            for first in range(left + 1):
                taken = [first, left - first]
                taken.insert(outcome.maker or 0, outcome.tricks)
                yield outcome._replace(tricks_by_seat=tuple(taken))

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        taken = hand.tricks_by_seat
        euchred = hand.result == EUCHRED or (hand.tricks is not None and hand.tricks < 3)
        if taken is None and euchred and _goes_by_tricks(rules, hand):
            raise RuleError(
                "tricks_needed",
                "tricks_by_seat",
                gettext_noop(
                    "At this table a euchre goes to the defender with more tricks, "
                    "so say how many each player took."
                ),
            )
        if taken is not None and (len(taken) != 3 or min(taken) < 0 or sum(taken) != rules.tricks):
            raise RuleError(
                "bad_tricks",
                "tricks_by_seat",
                gettext_noop("Give the tricks of each of the three players, adding up to 5."),
            )
        return super().check(rules, hand, dealer)


def _goes_by_tricks(rules: Rules, played: Hand | Outcome) -> bool:
    return rules[EUCHRE_GOES_TO] == "most_tricks" and others_stake(rules, played) is None


VARIANT = ThreeHanded()
