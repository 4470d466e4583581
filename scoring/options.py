"""House rules: what an option is, and the options that both families have."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from scoring.exceptions import RuleError
from scoring.phrases import Phrase, gettext_noop, one_of

if TYPE_CHECKING:
    from scoring.rules import Rules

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
    common: bool = False  # one of the few that a form shows first
    extra: bool = False  # at its default it adds nothing to the game, and goes unmentioned
    applies: Callable[[Rules], object] | None = None  # false where other options make it idle

    @property
    def kind(self) -> str:
        return {bool: "switch", str: "choice", int: "number"}[type(self.values[0])]

    def allows(self, value: object) -> bool:
        if value is None:
            return self.nullable
        # In Python True equals 1, but a switch is not a number.
        return type(value) is type(self.values[0]) and value in self.values

    def read(self, value: object) -> T:
        """The option's value for this JSON, or a refusal that says what is allowed."""
        if self.allows(value):
            return cast(T, value)
        allowed: object
        if isinstance(self.values, range):
            allowed = whole_number(self.values)
        else:
            allowed = one_of([str(each).lower() for each in self.values])
        raise RuleError(
            "bad_rules",
            self.name,
            gettext_noop("“%(name)s” must be %(allowed)s."),
            name=Phrase(self.label),
            allowed=allowed,
        )

    def as_json(self, value: T) -> object:
        return value

    def with_default(self, default: T) -> Self:
        return replace(self, default=default)

    def explain(self, value: T) -> Phrase:
        return Phrase(self.says.get(value, self.otherwise), value=value)

    def in_force(self, rules: Rules) -> bool:
        """Whether a list of the table's rules should mention this one."""
        value = rules[self]
        unused = value is None or (self.extra and value == self.default)
        return not unused and (self.applies is None or bool(self.applies(rules)))


def whole_number(values: range) -> Phrase:
    return Phrase(
        gettext_noop("a whole number from %(least)s to %(most)s"), least=values[0], most=values[-1]
    )


def switch(name: str, label: str, default: bool, *, on: str, off: str, **more: Any) -> Option[bool]:
    return Option(name, label, default, (True, False), {True: on, False: off}, **more)


def choice(name: str, label: str, says: Mapping[str, str], **more: Any) -> Option[str]:
    """An option with named values, of which the first is the default."""
    return Option(name, label, next(iter(says)), tuple(says), says, **more)


def seats_option(values: range, default: int) -> Option[int]:
    sentence = gettext_noop("There are %(value)s players.")
    label = gettext_noop("Number of players")
    return Option("seats", label, default, values, otherwise=sentence, common=True)


def sides_option(values: range) -> Option[int]:
    sentence = gettext_noop("They play as %(value)s sides.")
    label = gettext_noop("Number of sides")
    return Option("sides", label, values[0], values, otherwise=sentence, common=True)


TARGET: Option[int | None] = Option(
    "target",
    gettext_noop("Points to win"),
    10,
    range(1, 501),
    {None: gettext_noop("No number of points ends the game.")},
    gettext_noop("The game is to %(value)s."),
    nullable=True,
    common=True,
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
    common=True,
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
    applies=lambda rules: rules[TARGET],
)
STICK_THE_DEALER = switch(
    "stick_the_dealer",
    gettext_noop("Stick the dealer"),
    True,
    on=gettext_noop("If everyone else passes, the dealer must call."),
    off=gettext_noop("The dealer may pass too, and the hand is thrown in."),
    common=True,
)
AFTER_PASS = choice(
    "after_pass",
    gettext_noop("After everyone passes"),
    {
        "next": gettext_noop("After a passed-out hand, the deal moves left."),
        "same": gettext_noop("After a passed-out hand, the same player deals again."),
    },
    applies=lambda rules: not rules[STICK_THE_DEALER],
)
PENALTY_POINTS = Option(
    "penalty_points",
    gettext_noop("Points for a renege"),
    2,
    range(25),
    otherwise=gettext_noop("A renege gives each other side %(value)s, or double on a loner."),
)
OFFENDER_LOSES = Option(
    "offender_loses",
    gettext_noop("Extra cost of a renege"),
    0,
    range(25),
    {0: gettext_noop("A renege costs the offender nothing more.")},
    gettext_noop("A renege also costs the offender's side %(value)s."),
    extra=True,
)
ADJUSTMENTS = switch(
    "adjustments",
    gettext_noop("Adjusting the score"),
    True,
    on=gettext_noop("The scorekeeper may add or take off points between hands."),
    off=gettext_noop("Only hands change the score: it can't be adjusted."),
    extra=True,
)
COMMON = (
    *(TARGET, HANDS, WIN_BY, STICK_THE_DEALER, AFTER_PASS),
    *(PENALTY_POINTS, OFFENDER_LOSES, ADJUSTMENTS),
)
