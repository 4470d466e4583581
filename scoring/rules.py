"""A table's rules: a variant, and a value for each of its options."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from scoring.ending import Ending
from scoring.exceptions import MalformedError, RuleError
from scoring.options import HANDS, TARGET, Option
from scoring.phrases import Phrase, gettext_noop, one_of

if TYPE_CHECKING:
    from scoring.variant import Variant

T = TypeVar("T")


class Rules:
    """Checked when made, and never changed. `rules[TARGET]` reads an option."""

    def __init__(self, variant: Variant, options: object = None) -> None:
        self.variant = variant
        self._values = _filled_in(variant, {} if options is None else options)
        self._identity = (variant.name, *self._values.values())
        self._hash = hash(self._identity)
        self.seats, self.sides, self.tricks = variant.seats, variant.sides, variant.tricks
        self.side_of, self.seats_of, self.left_of = (
            variant.side_of,
            variant.seats_of,
            variant.left_of,
        )
        self.names_of, self.fields = variant.names_of, variant.fields
        self.check_seat, self.check_sides = variant.check_seat, variant.check_sides
        self.low_wins, self.has_odds = False, True
        self.has_loners = self.seats > self.sides
        self.start = (0,) * self.sides
        self.steps = ("maker", "bid", "tricks") if "bid" in self.fields else ("maker", "result")
        values = self._values
        self.ending = Ending(
            self[TARGET],
            self[HANDS],
            values["win_by"],
            makers_win_if_out=values.get("both_out") == "bidder",
            must_win_hand=values.get("must_bid_to_win", False),
        )

    def best(self, scores: tuple[int, ...]) -> int:
        return max(scores)

    def points_of(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return scores

    def get(self, option: Option[T]) -> T:
        value: T = self._values.get(option.name, option.default)
        return value

    def in_force(self) -> dict[str, Phrase]:
        return self.explain()

    def changed(self) -> dict[str, Any]:
        usual = Rules(self.variant).as_dict()
        length = {"target", "hands"} if self[HANDS] else set()
        return {k: v for k, v in self.as_dict().items() if v != usual[k] or k in length}

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self._values[option.name]
        return value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Rules({self.variant.name!r}, {self._values!r})"

    def as_dict(self) -> dict[str, Any]:
        return dict(self._values)

    def explain(self) -> dict[str, Phrase]:
        """Each option as a plain sentence, by the option's name."""
        return {option.name: option.explain(self[option]) for option in self.variant.options}


def _filled_in(variant: Variant, given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise MalformedError("rules", gettext_noop("“%(name)s” must be an object."))
    options = {option.name: option for option in variant.options}
    for name, value in given.items():
        if name not in options:
            raise RuleError(
                "bad_rules",
                name,
                gettext_noop("%(variant)s has no option “%(name)s”."),
                variant=Phrase(variant.title),
                name=name,
            )
        _check_value(options[name], value)
    values = {name: given.get(name, option.default) for name, option in options.items()}
    if values[HANDS.name] is not None and TARGET.name not in given:
        values[TARGET.name] = None
    if values[HANDS.name] is None and values[TARGET.name] is None:
        raise RuleError(
            "bad_rules",
            TARGET.name,
            gettext_noop("A game needs points to win or a number of hands, or it never ends."),
        )
    return values


def _check_value(option: Option[Any], value: object) -> None:
    if option.allows(value):
        return
    allowed: object
    if isinstance(option.values, range):
        allowed = Phrase(
            gettext_noop("a whole number from %(least)s to %(most)s"),
            least=option.values[0],
            most=option.values[-1],
        )
    else:
        allowed = one_of([str(each).lower() for each in option.values])
    raise RuleError(
        "bad_rules",
        option.name,
        gettext_noop("“%(label)s” (%(name)s) must be %(allowed)s."),
        label=Phrase(option.label),
        name=option.name,
        allowed=allowed,
    )
