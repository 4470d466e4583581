"""Sentences kept as a template and values, so that the caller picks the names and language."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass


def gettext_noop(template: str) -> str:
    """Mark a template for the translation catalogue."""
    return template


@dataclass(frozen=True)
class Seat:
    """A value in a phrase that reads as the name of the player in this seat."""

    number: int


class Phrase:
    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def say(self, names: Sequence[str] = (), gettext: Callable[[str], str] = str) -> str:
        """Put the phrase in words. `names` are in seat order; without them, seats are numbered."""

        def word(value: object) -> str:
            if isinstance(value, Seat):
                if names:
                    return names[value.number]
                value = Phrase(gettext_noop("Seat %(seat)s"), seat=value.number + 1)
            if isinstance(value, Phrase):
                return value.say(names, gettext)
            return str(value).replace("-", "−") if isinstance(value, int) else str(value)

        return gettext(self.template) % {key: word(value) for key, value in self.values.items()}


def maker_or_unknown(seat: int | None) -> object:
    """A value for the start of a sentence: the maker's name, if the seat is known."""
    return Phrase(gettext_noop("The maker")) if seat is None else Seat(seat)


def names_in(seats: Iterable[int]) -> object:
    """A value that reads as "Ana and Cy"."""
    return all_of([Seat(seat) for seat in sorted(seats)])


def all_of(items: Sequence[object]) -> object:
    return _joined(items, gettext_noop("%(first)s and %(last)s"))


def one_of(items: Sequence[object]) -> object:
    return _joined(items, gettext_noop("%(first)s or %(last)s"))


def score_line(scores: Sequence[int]) -> object:
    """A value that reads as "10 to 7"."""
    if len(scores) == 1:
        return scores[0]
    return Phrase(
        gettext_noop("%(first)s to %(last)s"), first=scores[0], last=score_line(scores[1:])
    )


def _joined(items: Sequence[object], template: str) -> object:
    first = items[0]
    for item in items[1:-1]:
        first = Phrase("%(first)s, %(next)s", first=first, next=item)
    return Phrase(template, first=first, last=items[-1]) if len(items) > 1 else first
