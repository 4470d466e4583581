"""What a variant must say about itself. Each one is a file in `scoring/variants/`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from scoring.exceptions import RuleError
from scoring.hands import EUCHRED, MADE, MARCH, Facts, Hand, Outcome, Points
from scoring.options import PENALTY_POINTS, TARGET, WIN_BY, Option
from scoring.phrases import Phrase, Seat, all_of, gettext_noop
from scoring.rules import Rules


class Variant(ABC):
    name: str
    title: str
    summary: str
    options: tuple[Option[Any], ...]
    fields: frozenset[str]  # what its hands may say, beyond what those of every variant may
    seats = 4
    sides = 2
    tricks = 5
    guessable = True

    @property
    def family(self) -> str:
        return "bid" if "bid" in self.fields else "turn_up"

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return (self.seats,)

    def at_table(self, seats: int, sides: int | None = None) -> Rules | None:
        return Rules(self) if seats == self.seats and sides in (None, self.sides) else None

    @abstractmethod
    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        """Every way in which a played hand can go."""

    @abstractmethod
    def points(self, rules: Rules, outcome: Outcome) -> Points:
        """What each side scores for it."""

    @abstractmethod
    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        """Refuse what the rules forbid. Return the hand, with what it implies filled in."""

    @abstractmethod
    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        """Whether a dealer who made this hand had the last word, if the hand shows it."""

    @abstractmethod
    def tell(self, facts: Facts) -> Phrase:
        """A played hand in words. Its makers and its result are known."""

    def result(self, outcome: Outcome) -> str:
        if outcome.tricks == self.tricks:
            return MARCH
        needed = outcome.bid or self.tricks // 2 + 1
        return MADE if outcome.tricks >= needed else EUCHRED

    def penalty(self, rules: Rules, hand: Hand, offenders: int) -> tuple[Points, str | None]:
        """The points for a renege by this side, and the makers' result if it settles one."""
        each = rules[PENALTY_POINTS] * (2 if hand.alone else 1)
        return self.share(offenders, 0, each), None

    def winner(self, rules: Rules, scores: Points, last: Facts | None) -> int | None:
        """The side that goes out with these scores, after the hand `last` or at the start."""
        target, best = rules[TARGET], max(scores)
        if target is None or best < target or best - sorted(scores)[-2] < rules[WIN_BY]:
            return None
        return scores.index(best)

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def names_of(self, side: int) -> object:
        """A value for a phrase, which reads as "Ana and Cy"."""
        return all_of([Seat(seat) for seat in self.seats_of(side)])

    def share(self, side: int, theirs: int, others: int) -> Points:
        return tuple(theirs if each == side else others for each in range(self.sides))

    def check_seat(self, field: str, seat: int | None, code: str = "bad_seat") -> None:
        if seat is not None and not 0 <= seat < self.seats:
            raise RuleError(
                code,
                field,
                gettext_noop("“%(name)s” must be a seat from 0 to %(last)s, not %(seat)s."),
                name=field,
                last=self.seats - 1,
                seat=seat,
            )

    def check_sides(self, field: str, scores: Points | None, code: str) -> None:
        if scores is not None and len(scores) != self.sides:
            raise RuleError(
                code,
                field,
                gettext_noop("“%(name)s” needs one number for each of the %(sides)s sides."),
                name=field,
                sides=self.sides,
            )
