"""The base class of variants. Each variant is a file in `scoring/variants/`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from scoring.ending import Ending
from scoring.exceptions import RuleError
from scoring.hands import EUCHRED, MADE, MARCH, Contract, Facts, Hand, Outcome, Points
from scoring.options import HANDS, OFFENDER_LOSES, PENALTY_POINTS, TARGET, WIN_BY, Option
from scoring.phrases import Phrase, gettext_noop
from scoring.rules import Rules
from scoring.tricks import tricks_of_each_side


class Variant(ABC):
    name: str
    title: str
    summary: str
    options: tuple[Option[Any], ...]
    fields: frozenset[str]  # what its hands may say, beyond what those of every variant may
    family = "turn_up"
    # The table, where no option of the same name sets it. Read a game's from its `Rules`.
    seats = 4
    sides = 2
    tricks = 5
    each_for_themselves = False  # whether every seat is a side, however many seats there are
    may_drop_out = False  # whether a defender may sit a hand out
    needs_maker = True
    three_handed_factor = 1  # how many times the points of `for_three` its games score
    # Hints for imports.
    guessable = False  # whether to try it on a sheet that names no variant
    aliases: tuple[str, ...] = ()  # what sheets also call it, in lower case and without accents

    def __init_subclass__(cls) -> None:
        # Not inherited, or a new variant would change how existing sheets are read.
        cls.guessable = vars(cls).get("guessable", False)
        cls.aliases = vars(cls).get("aliases", ())

    # The table

    @property
    def seat_counts(self) -> tuple[int, ...]:
        option = next((each for each in self.options if each.name == "seats"), None)
        return (self.seats,) if option is None else tuple(option.values)

    def at_table(self, seats: int, sides: int | None = None) -> Rules | None:
        """The default rules for this many players, with the fewest sides unless those are given."""
        names = {option.name for option in self.options}
        for count in range(2, seats + 1) if sides is None else (sides,):
            table = {"seats": seats, "sides": count}
            with suppress(RuleError):
                rules = Rules(self, {name: table[name] for name in table.keys() & names})
                if (rules.seats, rules.sides) == (seats, count):
                    return rules
        return None

    def for_three(self, rules: Rules) -> Rules:
        """The rules for three players who are left over where the others play by these."""
        names = {"seats"} | ({"sides"} & {option.name for option in self.options})
        return Rules(self, rules.as_dict() | dict.fromkeys(names, 3))

    def check_rules(self, rules: Rules) -> None:
        """Refuse options that contradict each other."""
        if rules.seats % rules.sides:
            raise RuleError(
                "bad_rules",
                "sides",
                gettext_noop("%(seats)s players can't make %(sides)s equal sides."),
                seats=rules.seats,
                sides=rules.sides,
            )

    def fields_at(self, rules: Rules) -> frozenset[str]:
        """`fields`, with those that these options add."""
        return self.fields | ({"call"} if rules.special_calls else set())

    def steps(self, rules: Rules) -> tuple[str, ...]:
        """The fields that the phone asks for, a tap each, to enter a played hand."""
        last = next((f for f in ("tricks_by_side", "result") if f in rules.fields), "tricks")
        return ("maker", *(field for field in ("bid", "partner") if field in rules.fields), last)

    # A hand

    @abstractmethod
    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        """Every way in which a played hand can go for the makers, without `tricks_by_side`."""

    @abstractmethod
    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        """Refuse what the rules forbid. Return the hand, with what it implies filled in."""

    @abstractmethod
    def all_passed_to_dealer(self, hand: Hand) -> bool | None:
        """Whether a dealer who made this hand had the last word, if the hand shows it."""

    @abstractmethod
    def tell(self, facts: Facts) -> Phrase:
        """A played hand in words. Its makers and its result are known."""

    def contracts(self, rules: Rules) -> Sequence[Contract]:
        """Everything that a maker may undertake."""
        return list(dict.fromkeys(Contract(o.bid, o.alone, o.call) for o in self.outcomes(rules)))

    def is_stuck_bid(self, rules: Rules, bid: int | None) -> bool:
        """Whether only a stuck dealer may bid this."""
        return False

    def makers_points(self, rules: Rules, outcome: Outcome) -> int:
        raise NotImplementedError

    def defenders_points(self, rules: Rules, outcome: Outcome, taken: int | None) -> int:
        """The points of one other side, which took this many tricks or dropped out."""
        raise NotImplementedError

    def points(self, rules: Rules, outcome: Outcome) -> Points:
        """What each side scores. Supply either this or the two methods above."""
        makers = rules.maker_seats(outcome.maker, outcome.partner)
        return tuple(
            self.makers_points(rules, outcome)
            if side in makers  # A side's number is also that of its first seat.
            else self.defenders_points(rules, outcome, taken)
            for side, taken in enumerate(tricks_of_each_side(rules, outcome))
        )

    def result(self, rules: Rules, outcome: Outcome) -> str:
        if outcome.tricks == rules.tricks:
            return MARCH
        needed = outcome.bid or rules.tricks // 2 + 1
        return MADE if outcome.tricks >= needed else EUCHRED

    def penalty(self, rules: Rules, hand: Hand, offenders: int) -> tuple[Points, str | None]:
        """The points for a renege by this side, and the makers' result if it settles one."""
        each = rules[PENALTY_POINTS] * (2 if hand.alone else 1)
        return rules.share(offenders, -rules.get(OFFENDER_LOSES), each), None

    def can_lose_points(self, rules: Rules) -> bool:
        losses = (min(self.points(rules, outcome)) < 0 for outcome in self.outcomes(rules))
        return bool(rules.get(OFFENDER_LOSES)) or any(losses)

    # The game

    def ending(self, rules: Rules) -> Ending:
        return Ending(rules[TARGET], rules[HANDS], rules.get(WIN_BY))

    def winner(self, rules: Rules, scores: Points, last: Facts | None) -> int | None:
        """The side that goes out with these scores, after the hand `last` or at the start."""
        return rules.ending.winner(scores, last)
