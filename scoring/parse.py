"""Reads hands and games from JSON values. It checks their shape; the rules come afterwards."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from scoring.exceptions import MalformedError, RuleError
from scoring.game import MOST_HANDS, Game, Substitution, too_many_hands
from scoring.hands import KINDS, LONGEST_NOTE, REASONS, RESULTS, TRUMPS, UPCARDS, Bid, Farmer, Hand
from scoring.labels import label_of
from scoring.phrases import gettext_noop, one_of
from scoring.text import is_one_line
from scoring.variants import DEFAULT_VARIANT, rules_for

LARGEST_NUMBER = 9999

Reader = Callable[[str, Any], Any]


def read_hand(body: object) -> Hand:
    return Hand(**_fields("hand", body, _HAND))


def read_game(body: object) -> Game:
    """Read a game's `variant`, `rules`, `first_dealer`, `start`, and `hands` or `final`."""
    fields = _fields("game", body, _GAME)
    return Game(
        rules_for(fields.pop("variant", DEFAULT_VARIANT), fields.pop("rules", None)), **fields
    )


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


def _numbers_or_nulls(field: str, value: object) -> tuple[int | None, ...]:
    return tuple(None if each is None else _number(field, each) for each in _list(field, value))


def _text(field: str, value: object) -> str:
    if isinstance(value, str):
        text = " ".join(value.split())
        if len(text) <= LONGEST_NOTE and is_one_line(text):
            return text
    raise MalformedError(
        field,
        gettext_noop("“%(name)s” must be plain text of %(most)s characters at most."),
        most=LONGEST_NOTE,
    )


def _note(field: str, value: object) -> str | None:
    return _text(field, value) or None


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


def _record(
    field: str, value: object, readers: Mapping[str, Reader], *needed: str
) -> dict[str, Any]:
    """Read an object inside a hand or a game. A refusal names the outer field."""
    try:
        fields = _fields(field, value, readers)
    except MalformedError as error:
        error.field = field
        raise
    for part in needed:
        if part not in fields:
            raise MalformedError(
                field, gettext_noop("“%(name)s” needs “%(part)s”."), part=label_of(part)
            )
    return fields


def _farmer(field: str, value: object) -> Farmer:
    return Farmer(**_record(field, value, {"seat": _number, "nines": _number}, "seat"))


def _auction(field: str, value: object) -> tuple[Bid | None, ...]:
    return tuple(None if each is None else _bid(field, each) for each in _list(field, value))


def _bid(field: str, value: object) -> Bid:
    needed = "call" if isinstance(value, dict) and value.get("call") is not None else "bid"
    return Bid(**_record(field, value, {"bid": _number, "alone": _flag, "call": _text}, needed))


def _substitutions(field: str, value: object) -> tuple[Substitution, ...]:
    readers = dict.fromkeys(Substitution._fields, _number)
    return tuple(
        Substitution(**_record(field, each, readers, *readers)) for each in _list(field, value)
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
    **dict.fromkeys(("dealer", "maker", "partner", "lone_defender", "offender"), _number),
    **dict.fromkeys(("round", "bid", "tricks"), _number),
    **dict.fromkeys(("alone", "stuck", "dealer_override", "conceded"), _flag),
    "kind": _word(KINDS),
    "reason": _word(REASONS),
    "result": _word(RESULTS, "bad_tricks"),
    "trump": _word(TRUMPS, "bad_trump"),
    "upcard": _word(UPCARDS, "bad_trump"),
    "tricks_by_seat": _numbers,
    "tricks_by_side": _numbers_or_nulls,
    "call": _text,
    "note": _note,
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
    "unchecked": _flag,
    "substitutions": _substitutions,
}
