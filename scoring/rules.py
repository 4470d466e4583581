"""A table's rules: a variant, a value for each of its options, and the table that they set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from scoring.exceptions import MalformedError, RuleError
from scoring.hands import Contract, Points
from scoring.labels import label_of
from scoring.options import HANDS, TARGET, Option
from scoring.phrases import Phrase, gettext_noop, names_in
from scoring.special_calls import SPECIAL_CALLS, SpecialCall
from scoring.text import folded

if TYPE_CHECKING:
    from scoring.variant import Variant

T = TypeVar("T")
MOST_SIDES_WITH_ODDS = 3


class Rules:
    """A game's rules, checked when made and never changed. `rules[TARGET]` reads an option."""

    def __init__(self, variant: Variant, options: object = None) -> None:
        self.variant = variant
        self._values = _read_options(variant, {} if options is None else options)
        self._identity = (variant.name, *self._values.values())
        self._hash = hash(self._identity)
        self.seats: int = self._values.get("seats", variant.seats)
        usual_sides = self.seats if variant.each_for_themselves else variant.sides
        self.sides: int = self._values.get("sides", usual_sides)
        self.tricks: int = self._values.get("tricks", variant.tricks)
        self.special_calls = self.get(SPECIAL_CALLS)
        self._calls = {folded(call.name): call for call in self.special_calls}
        variant.check_rules(self)
        self.fields = variant.fields_at(self)
        self.has_partners = self.seats > self.sides or "partner" in self.fields
        self.ending = variant.ending(self)
        self.low_wins = self.ending.low_wins
        self.start: Points = ((self[TARGET] or 0) if self.low_wins else 0,) * self.sides

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self._values[option.name]
        return value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"Rules({self.variant.name!r}, {self._values!r})"

    def get(self, option: Option[T]) -> T:
        """The option's value, or its default where the variant doesn't have it."""
        value: T = self._values.get(option.name, option.default)
        return value

    def as_dict(self) -> dict[str, Any]:
        """Every option as JSON, which `rules_for` takes back."""
        return {option.name: option.as_json(self[option]) for option in self.variant.options}

    def changed(self) -> dict[str, Any]:
        """The fewest options from which `rules_for` makes these rules again."""
        usual = {option.name: option.as_json(option.default) for option in self.variant.options}
        if self[HANDS] is not None:
            usual[TARGET.name] = None
        return {name: value for name, value in self.as_dict().items() if value != usual[name]}

    def explain(self) -> dict[str, Phrase]:
        """Each option as a plain sentence, by the option's name."""
        return {option.name: option.explain(self[option]) for option in self.variant.options}

    def in_force(self) -> dict[str, Phrase]:
        """The sentences of `explain` that bear on a game at this table."""
        options = [option for option in self.variant.options if option.in_force(self)]
        return {option.name: option.explain(self[option]) for option in options}

    @property
    def contracts(self) -> Sequence[Contract]:
        return self.variant.contracts(self)

    @property
    def steps(self) -> tuple[str, ...]:
        return self.variant.steps(self)

    @property
    def has_loners(self) -> bool:
        return any(contract.alone for contract in self.contracts)

    @property
    def can_lose_points(self) -> bool:
        return self.variant.can_lose_points(self)

    @property
    def has_odds(self) -> bool:
        """Whether a hand is simple enough for odds: one side's call against the rest."""
        too_varied = self.fields & {"tricks_by_side", "partner"}
        return self.sides <= MOST_SIDES_WITH_ODDS and not too_varied and not self.low_wins

    def special_call(self, name: str | None) -> SpecialCall | None:
        if name is None:
            return None
        return self._calls.get(folded(name))

    def best(self, scores: Points) -> int:
        return min(scores) if self.low_wins else max(scores)

    def points_of(self, scores: Points) -> Points:
        """Each side's points, where more is better: if low wins, how far its score came down."""
        return tuple(self.start[0] - score for score in scores) if self.low_wins else scores

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)

    def maker_seats(self, maker: int | None, partner: int | None = None) -> frozenset[int]:
        """The seats that score as makers: the maker's side, and a called partner."""
        named = (seat for seat in (maker, partner) if seat is not None)
        return frozenset(each for seat in named for each in self.seats_of(self.side_of(seat)))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def names_of(self, side: int) -> object:
        """A value for a phrase, which reads as "Ana and Cy"."""
        return names_in(self.seats_of(side))

    def share(self, side: int, theirs: int, others: int) -> Points:
        """Points of `theirs` for this side, and `others` for each of the rest."""
        return tuple(theirs if each == side else others for each in range(self.sides))

    def check_seat(self, field: str, seat: int | None, code: str = "bad_seat") -> None:
        if seat is not None and not 0 <= seat < self.seats:
            raise RuleError(
                code,
                field,
                gettext_noop("“%(name)s” must be one of the %(seats)s seats at this table."),
                name=label_of(field),
                seats=self.seats,
            )

    def check_sides(self, field: str, values: Sequence[object] | None, code: str) -> None:
        if values is not None and len(values) != self.sides:
            raise RuleError(
                code,
                field,
                gettext_noop("“%(name)s” needs one number for each of the %(sides)s sides."),
                name=label_of(field),
                sides=self.sides,
            )


def _read_options(variant: Variant, given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise MalformedError("rules", gettext_noop("“%(name)s” must be an object."))
    options = {option.name: option for option in variant.options}
    values = {name: option.default for name, option in options.items()}
    for name, value in given.items():
        if name not in options:
            raise no_such_option(variant, name, name)
        values[name] = options[name].read(value)
    if values[HANDS.name] is not None and TARGET.name not in given:
        values[TARGET.name] = None
    if values[HANDS.name] is None and values[TARGET.name] is None:
        raise RuleError(
            "bad_rules",
            TARGET.name,
            gettext_noop("A game needs points to win or a number of hands, or it never ends."),
        )
    return values


def no_such_option(variant: Variant, name: str, label: object) -> RuleError:
    return RuleError(
        "bad_rules",
        name,
        gettext_noop("%(variant)s has no option “%(name)s”."),
        variant=Phrase(variant.title),
        name=label,
    )
