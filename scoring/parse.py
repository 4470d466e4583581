"""Reads hands and games from JSON values. It checks their shape; the rules come afterwards."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from scoring.exceptions import MalformedError, RuleError
from scoring.game import MOST_HANDS, Game, too_many_hands
from scoring.hands import KINDS, REASONS, RESULTS, SUITS, TRUMPS, Bid, Farmer, Hand
from scoring.phrases import gettext_noop, one_of
from scoring.variants import rules_for

LARGEST_NUMBER = 9999

Reader = Callable[[str, Any], Any]


def read_hand(body: object) -> Hand:
    return Hand(**_fields("hand", body, _HAND))


def read_game(body: object) -> Game:
    """Read a game's `variant`, `rules`, `first_dealer`, `start`, and `hands` or `final`."""
    fields = _fields("game", body, _GAME)
    return Game(rules_for(fields.pop("variant", "standard"), fields.pop("rules", None)), **fields)


@contextmanager
def about_hand(number: int) -> Iterator[None]:
    """Say which hand any refusal inside the block concerns."""
    try:
        yield
    except RuleError as error:
        error.hand = number
        raise


def _fields(field: str, body: object, readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Read an object's known fields. A null is the same as a field left out."""
    if not isinstance(body, dict):
        raise MalformedError(field, gettext_noop("“%(name)s” must be an object."))
    for name in body:
        if name not in readers:
            raise MalformedError(
                name, gettext_noop("There is no field “%(name)s” here."), "unknown_field"
            )
    return {name: readers[name](name, value) for name, value in body.items() if value is not None}


def _number(field: str, value: object) -> int:
    if type(value) is not int:
        raise MalformedError(field, gettext_noop("“%(name)s” must be a whole number."))
    if abs(value) > LARGEST_NUMBER:
        raise MalformedError(
            field, gettext_noop("“%(name)s” must be a whole number of four digits at most.")
        )
    return value


def _flag(field: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(field, gettext_noop("“%(name)s” must be true or false."))
    return value


def _list(field: str, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise MalformedError(field, gettext_noop("“%(name)s” must be a list."))
    return value


def _numbers(field: str, value: object) -> tuple[int, ...]:
    return tuple(_number(field, each) for each in _list(field, value))


def _word(words: Collection[str], code: str = "invalid") -> Reader:
    def read(field: str, value: object) -> str:
        if not isinstance(value, str) or value not in words:
            raise MalformedError(
                field,
                gettext_noop("“%(name)s” must be %(allowed)s."),
                code,
                allowed=one_of(list(words)),
            )
        return value

    return read


def _record(field: str, value: object, readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Read an object inside a hand, whose first field is required."""
    try:
        fields = _fields(field, value, readers)
    except MalformedError as error:
        error.field = field
        raise
    needed = next(iter(readers))
    if needed not in fields:
        raise MalformedError(field, gettext_noop("“%(name)s” needs a “%(part)s”."), part=needed)
    return fields


def _farmer(field: str, value: object) -> Farmer:
    return Farmer(**_record(field, value, {"seat": _number, "nines": _number}))


def _auction(field: str, value: object) -> tuple[Bid | None, ...]:
    return tuple(
        None if call is None else Bid(**_record(field, call, {"bid": _number, "alone": _flag}))
        for call in _list(field, value)
    )


def _hands(field: str, value: object) -> tuple[Hand, ...]:
    bodies = _list(field, value)
    if len(bodies) > MOST_HANDS:
        raise too_many_hands()
    hands: list[Hand] = []
    for number, body in enumerate(bodies, start=1):
        with about_hand(number):
            hands.append(read_hand(body))
    return tuple(hands)


def _as_given(field: str, value: object) -> object:
    return value


_HAND: dict[str, Reader] = {
    **dict.fromkeys(("dealer", "maker", "lone_defender", "offender"), _number),
    **dict.fromkeys(("round", "bid", "tricks"), _number),
    **dict.fromkeys(("alone", "stuck", "dealer_override"), _flag),
    "kind": _word(KINDS),
    "reason": _word(REASONS),
    "result": _word(RESULTS, "bad_tricks"),
    "trump": _word(TRUMPS, "bad_trump"),
    "upcard": _word(SUITS, "bad_trump"),
    "tricks_by_seat": _numbers,
    "points": _numbers,
    "farmer": _farmer,
    "auction": _auction,
}
_GAME: dict[str, Reader] = {
    "variant": _as_given,
    "rules": _as_given,
    "first_dealer": _number,
    "chosen_dealer": _number,
    "start": _numbers,
    "hands": _hands,
    "time_called": _flag,
    "no_ties": _flag,
    "final": _numbers,
    "winner": _number,
    "lone_marches": _numbers,
}
