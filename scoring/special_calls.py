"""Special calls, such as a moon: a promise of every trick, for a stake that the table names."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from scoring.exceptions import RuleError
from scoring.hands import MARCH, Contract, Facts, Hand
from scoring.options import Option, whole_number
from scoring.phrases import Phrase, gettext_noop, names_in, one_of
from scoring.text import folded, is_one_line

if TYPE_CHECKING:
    from scoring.rules import Rules

MOST_CALLS = 8
LONGEST_NAME = 30
MOST_POINTS = 200


class SpecialCall(NamedTuple):
    name: str
    wins: int
    loses: int = 0
    others: int | None = None  # each other side's points when the makers fall short
    alone: bool = True


Calls = tuple[SpecialCall, ...]


@dataclass(frozen=True, eq=False)
class SpecialCallsOption(Option[Calls]):
    """The table's list of special calls, lowest first."""

    loses_stake: bool = False  # whether a call that doesn't say so loses what it would win

    @property
    def kind(self) -> str:
        return "calls"

    def read(self, value: object) -> Calls:
        if not isinstance(value, list | tuple) or len(value) > MOST_CALLS:
            raise _bad_list(
                gettext_noop("Special calls are a list of %(most)s at most."), most=MOST_CALLS
            )
        calls: dict[str, SpecialCall] = {}
        for call in map(self._read_call, value):
            if folded(call.name) in calls:
                raise _bad_list(
                    gettext_noop("Two special calls are named “%(call)s”."), call=call.name
                )
            calls[folded(call.name)] = call
        return tuple(calls.values())

    def as_json(self, value: Calls) -> object:
        return [call._asdict() for call in value]

    def explain(self, value: Calls) -> Phrase:
        if not value:
            return Phrase(gettext_noop("There are no special calls."))
        first, *rest = [part for call in value for part in _sentences(call)]
        for sentence in rest:
            first = Phrase("%(first)s %(next)s", first=first, next=sentence)
        return first

    def _read_call(self, body: object) -> SpecialCall:
        if isinstance(body, SpecialCall):
            body = body._asdict()
        if not isinstance(body, Mapping) or not body.keys() <= set(SpecialCall._fields):
            raise _bad_list(
                gettext_noop(
                    "A special call has only a name, what it wins and loses, "
                    "what the others score, and whether it is a loner."
                )
            )
        given = {key: value for key, value in body.items() if value is not None}
        name = given.get("name")
        name = name.strip() if isinstance(name, str) else ""
        if not 1 <= len(name) <= LONGEST_NAME or not is_one_line(name):
            raise _bad_list(
                gettext_noop("A special call needs a name of 1 to %(most)s characters."),
                most=LONGEST_NAME,
            )
        wins = _stake(name, given.get("wins"), 1, gettext_noop("“%(call)s” must win %(allowed)s."))
        loses = given.get("loses", wins if self.loses_stake else 0)
        loses = _stake(name, loses, 0, gettext_noop("“%(call)s” must lose %(allowed)s."))
        others, alone = given.get("others"), given.get("alone", True)
        if others is not None:
            _stake(name, others, 0, gettext_noop("“%(call)s” must give the others %(allowed)s."))
        if not isinstance(alone, bool):
            raise _bad_list(gettext_noop("Say whether “%(call)s” is a loner or not."), call=name)
        return SpecialCall(name, wins, loses, others, alone)


SPECIAL_CALLS = SpecialCallsOption(
    "special_calls", gettext_noop("Special calls"), (), (), extra=True
)


def special_contracts(rules: Rules) -> list[Contract]:
    return [
        Contract(alone=call.alone and rules.has_partners, call=call.name)
        for call in rules.special_calls
    ]


def check_call(rules: Rules, hand: Hand) -> Hand:
    """The hand with its special call spelt as the table does, and `alone` as the call has it."""
    if hand.call is None:
        return hand
    call = rules.special_call(hand.call)
    if call is None:
        names = [each.name for each in rules.special_calls]
        raise RuleError(
            "bad_call",
            "call",
            gettext_noop("This table has no such special call. It plays %(calls)s.")
            if names
            else gettext_noop("This table has no special calls."),
            expected=names or None,
            calls=one_of(names) if names else "",
        )
    if hand.alone and not call.alone and rules.has_partners:
        raise RuleError(
            "bad_call",
            "alone",
            gettext_noop("At this table “%(call)s” isn't played alone."),
            call=call.name,
        )
    return hand._replace(call=call.name, alone=call.alone and rules.has_partners)


def tell_special_call(facts: Facts) -> Phrase:
    if facts.conceded:
        template = gettext_noop("“%(call)s” by %(who)s, and the others gave up")
    elif facts.result == MARCH:
        template = gettext_noop("“%(call)s” by %(who)s, made")
    else:
        template = gettext_noop("“%(call)s” by %(who)s, missed")
    callers = (
        facts.maker_seats if facts.maker is None or facts.partner is not None else {facts.maker}
    )
    return Phrase(template, call=facts.call, who=names_in(callers))


def _stake(name: str, value: object, least: int, template: str) -> int:
    allowed = range(least, MOST_POINTS + 1)
    if type(value) is not int or value not in allowed:
        raise _bad_list(template, call=name, allowed=whole_number(allowed))
    return value


def _sentences(call: SpecialCall) -> list[Phrase]:
    templates = [
        gettext_noop("“%(name)s” is a call to take every trick alone, for %(wins)s.")
        if call.alone
        else gettext_noop("“%(name)s” is a call to take every trick, for %(wins)s.")
    ]
    if call.loses:
        templates.append(gettext_noop("Falling short costs %(loses)s."))
    if call.others is not None:
        templates.append(gettext_noop("If it fails, each other side scores %(others)s."))
    return [Phrase(template, **call._asdict()) for template in templates]


def _bad_list(template: str, **values: object) -> RuleError:
    return RuleError("bad_rules", "special_calls", template, expected=None, **values)
