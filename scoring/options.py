"""House rules: what an option is, and the options that every variant has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

from scoring.phrases import Phrase, gettext_noop

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """One house rule. `says` has a sentence for single values, and `otherwise` for the rest."""

    name: str
    label: str
    default: T
    values: Sequence[T]
    says: Mapping[T, str] = field(default_factory=dict)
    otherwise: str = ""
    nullable: bool = False
    common: bool = False

    @property
    def kind(self) -> str:
        return {bool: "switch", str: "choice", int: "number"}[type(self.values[0])]

    def allows(self, value: object) -> bool:
        if value is None:
            return self.nullable
        # In Python True equals 1, but a switch is not a number.
        return type(value) is type(self.values[0]) and value in self.values

    def with_default(self, default: T) -> Self:
        return replace(self, default=default)

    def explain(self, value: T) -> Phrase:
        return Phrase(self.says.get(value, self.otherwise), value=value)


def switch(name: str, label: str, default: bool, *, on: str, off: str) -> Option[bool]:
    return Option(name, label, default, (True, False), {True: on, False: off})


def choice(name: str, label: str, says: Mapping[str, str]) -> Option[str]:
    """An option with named values, of which the first is the default."""
    return Option(name, label, next(iter(says)), tuple(says), says)


TARGET: Option[int | None] = Option(
    "target",
    gettext_noop("Points to win"),
    10,
    range(1, 501),
    {None: gettext_noop("No number of points ends the game.")},
    gettext_noop("The game is to %(value)s."),
    nullable=True,
)
HANDS: Option[int | None] = Option(
    "hands",
    gettext_noop("Number of hands"),
    None,
    range(1, 101),
    {
        None: gettext_noop("There is no limit on the number of hands."),
        1: gettext_noop("The game ends after one scored hand, and may be a tie."),
    },
    gettext_noop("The game ends after %(value)s scored hands, and may be a tie."),
    nullable=True,
)
WIN_BY = Option(
    "win_by",
    gettext_noop("Lead needed to win"),
    1,
    (1, 2),
    {
        1: gettext_noop("A lead of one point is enough to win."),
        2: gettext_noop("It takes a lead of two points to win."),
    },
)
STICK_THE_DEALER = switch(
    "stick_the_dealer",
    gettext_noop("Stick the dealer"),
    True,
    on=gettext_noop("If everyone else passes, the dealer must call."),
    off=gettext_noop("The dealer may pass too, and the hand is thrown in."),
)
AFTER_PASS = choice(
    "after_pass",
    gettext_noop("After everyone passes"),
    {
        "next": gettext_noop("After a passed-out hand, the deal moves left."),
        "same": gettext_noop("After a passed-out hand, the same player deals again."),
    },
)
PENALTY_POINTS = Option(
    "penalty_points",
    gettext_noop("Points for a renege"),
    2,
    range(25),
    otherwise=gettext_noop("A renege gives each other side %(value)s, or double on a loner."),
)
COMMON = (TARGET, HANDS, WIN_BY, STICK_THE_DEALER, AFTER_PASS, PENALTY_POINTS)
