"""Three-handed (cutthroat) euchre: the maker plays alone against the two others."""

from collections.abc import Iterator
from itertools import product

from scoring import options
from scoring.exceptions import RuleError
from scoring.farmer import FARMER_OPTIONS
from scoring.hands import EUCHRED, MADE, MARCH, SUITS, Facts, Hand, Outcome, Points
from scoring.options import Option, choice
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.rules import Rules
from scoring.trump import check_allowed, check_round
from scoring.variant import Variant
from scoring.variants.standard import TOLD

MARCH_POINTS = Option(
    "march_points",
    gettext_noop("Points for a march"),
    3,
    (3, 2),
    otherwise=gettext_noop("Taking all five tricks scores %(value)s."),
)
EUCHRE_GOES_TO = choice(
    "euchre_goes_to",
    gettext_noop("Who scores a euchre"),
    {
        "each": gettext_noop("A euchre scores 2 for each defender."),
        "most_tricks": gettext_noop(
            "A euchre scores 2 for the defender with more tricks, or for both if they are level."
        ),
    },
)


class ThreeHanded(Variant):
    name = "three_handed"
    title = gettext_noop("Three-handed euchre")
    summary = gettext_noop("Three players, each for themselves, to 10")
    fields = frozenset({"result", "upcard", "round", "tricks_by_seat"})
    options = (*options.COMMON, MARCH_POINTS, EUCHRE_GOES_TO, *FARMER_OPTIONS)
    seats = 3
    sides = 3

    def points(self, rules: Rules, outcome: Outcome) -> Points:
        result = self.result(outcome)
        if result == MARCH:
            return self.share(outcome.maker, rules[MARCH_POINTS], 0)
        if result == MADE:
            return self.share(outcome.maker, 1, 0)
        if rules[EUCHRE_GOES_TO] == "each":
            return self.share(outcome.maker, 0, 2)
        taken = [
            -1 if seat == outcome.maker else tricks
            for seat, tricks in enumerate(outcome.tricks_by_seat or ())
        ]
        return tuple(2 if tricks == max(taken) else 0 for tricks in taken)

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for maker in range(self.seats):
            for taken in product(range(self.tricks + 1), repeat=self.seats):
                if sum(taken) == self.tricks:
                    yield Outcome(maker, taken[maker], tricks_by_seat=taken)

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        check_allowed(hand, SUITS)
        taken = hand.tricks_by_seat
        euchred = hand.result == EUCHRED or (hand.tricks is not None and hand.tricks < 3)
        if taken is None and euchred and rules[EUCHRE_GOES_TO] == "most_tricks":
            raise RuleError(
                "tricks_needed",
                "tricks_by_seat",
                gettext_noop(
                    "At this table a euchre goes to the defender with more tricks, "
                    "so say how many each player took."
                ),
            )
        if taken is not None and (len(taken) != 3 or min(taken) < 0 or sum(taken) != self.tricks):
            raise RuleError(
                "bad_tricks",
                "tricks_by_seat",
                gettext_noop("Give the tricks of each of the three players, adding up to 5."),
            )
        # Playing alone is no choice here, so no hand is a loner.
        return check_round(hand)._replace(alone=False)

    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        return None if hand.round is None else hand.round == 2

    def tell(self, facts: Facts) -> Phrase:
        return Phrase(TOLD[str(facts.result)], maker=Seat(facts.makers or 0))


VARIANT = ThreeHanded()
