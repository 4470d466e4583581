"""A date that is spread over columns: Year, Month and Day, or a Year beside a Date."""

import re
from collections.abc import Callable, Iterator, Sequence

from euchre_league.exchange.parsers import cells, dates
from euchre_league.exchange.parsers.roles import DATE_PARTS, IGNORE

YEAR, MONTH, DAY = DATE_PARTS

_HEADINGS = {
    YEAR: {"year", "yr", "yyyy", "yy", "annee", "an", "aaaa"},
    MONTH: {"month", "mon", "mo", "mth", "mm", "mois"},
    DAY: {"day", "dd", "jour", "jj"},
}
_INITIALS = ({"y": YEAR, "m": MONTH, "d": DAY}, {"a": YEAR, "m": MONTH, "j": DAY})
_FILLER = re.compile(
    r"\(.*?\)|\b(?:(?:of|du)(?: the)? (?:month|mois)|date|game|partie|played|joue|name|nom"
    r"|no|num|number|numero|of|de|du|la)\b"
)
_YEAR = re.compile(r"'?(?:([12])[,. ]?([0-9]{3})|([0-9]{2}))(?:[.,]0*)?")
_DAY = re.compile(r"(?:[a-z]+ )?([0-9]{1,2})(?: (?:st|nd|rd|th|er))?")


def part_headed(heading: str) -> str | None:
    said = _FILLER.sub("", cells.words(_FILLER.sub(" ", heading[:80]))).strip()
    return next((part for part, words in _HEADINGS.items() if said in words), None)


def initials(headings: Sequence[str]) -> dict[int, str]:
    """ "Y", "M" and "D" are a date only side by side: a letter alone may head a team."""
    said = [cells.words(text[:80]) for text in headings]
    return {
        index: letters[said[index]]
        for letters in _INITIALS
        for start in range(len(said) - 2)
        if set(said[start : start + 3]) == letters.keys()
        for index in range(start, start + 3)
    }


def with_parts(
    roles: Sequence[str], headings: Sequence[str], samples: Sequence[Sequence[str]]
) -> list[str]:
    """The roles, with those of the columns that hold a date between them."""

    def holding(indexes: Sequence[int], test: Callable[[str], object]) -> list[int]:
        return [i for i in indexes if 2 * sum(map(bool, map(test, samples[i]))) > len(samples[i])]

    parts = {i: part_headed(text) for i, text in enumerate(headings)} | initials(headings)
    headed = {part: [i for i in parts if parts[i] == part] for part in DATE_PARTS}
    dated = [i for i, role in enumerate(roles) if role == "date"]
    called_date = [i for i in dated if "date" in cells.words(headings[i])]
    if holding(called_date, dates.is_whole):  # The other columns only repeat it.
        return list(roles)
    # One is enough, since a year or a month may be written once, above a totals row.
    years = [i for i in headed[YEAR] if any(map(_year, samples[i]))]
    months = [i for i in headed[MONTH] if any(map(_month, samples[i]))]
    days = holding(called_date, _day) or holding(headed[DAY], _day)
    if months and days and (years or not holding(dated, dates.is_whole)):
        found = dict.fromkeys(dated, IGNORE) | dict.fromkeys(months, MONTH)
        found |= dict.fromkeys(days, DAY)
    elif years and (short := holding(dated or headed[DAY], dates.lacks_year)):
        found = dict.fromkeys(short, "date")
    else:
        return list(roles)
    found |= dict.fromkeys(years, YEAR)
    return [found.get(index, role) for index, role in enumerate(roles)]


class Calendar:
    """Puts each row's date together. A year or a month is often written only when it changes."""

    def __init__(self) -> None:
        self.above = ["", "", ""]

    def date_of(self, written: Sequence[str]) -> str:
        """From a row's year, month and day, as text that `dates.read` takes or refuses."""
        if not any(written):
            return ""
        self.above = list(self._filled(written))
        return _joined(*self.above)

    def _filled(self, written: Sequence[str]) -> Iterator[str]:
        """An empty day is the one above only while the month is too."""
        same = True
        for text, above in zip(written, self.above, strict=True):
            yield text or (above if same else "")
            same = same and text in ("", above)


def are_parts(written: Sequence[str]) -> bool:
    """Whether each of a year, a month and a day is one, or is empty."""
    year, month, day = written
    read = (_year(year), _month(month), _day(day) or dates.lacks_year(day))
    return all(found for found, text in zip(read, written, strict=True) if text)


@cells.cached
def _joined(year: str, month: str, day: str) -> str:
    in_year = _year(year) or _year_beside(month)
    if dates.is_whole(day):
        return day
    if dates.lacks_year(day) and (in_year or not year):
        return dates.with_year(day, in_year) if in_year else day
    in_month, on_day = _month(month), _day(day)
    if in_month and on_day and in_year:
        return f"{in_year}-{in_month:02}-{on_day:02}"
    if in_month and on_day and not year:
        return f"{on_day} {dates.MONTH_NAMES[in_month - 1]}"
    return " | ".join(text or "?" for text in (year, month, day))


def _year(text: str) -> int | None:
    found = _YEAR.fullmatch(" ".join(text.split()))
    return dates.full_year("".join(found.groups(""))) if found else None


def _year_beside(month: str) -> int | None:
    found = re.search(r"\b[0-9]{4}\b", month)
    return int(found[0]) if found else None


def _month(text: str) -> int | None:
    """From "3", "Mar.", "03 - mars" or "March 2024"."""
    number = cells.number(text)
    if number is None:
        said = [word for word in cells.words(text).split() if not _year_beside(word)]
        named = {int(word) if word.isdigit() else dates.month_called(word) for word in said}
        number = named.pop() if len(named) == 1 else None
    return number if number and 1 <= number <= 12 else None


def _day(text: str) -> int | None:
    """From "14", "1er" or "Thu 14th"."""
    number = cells.number(text)
    if number is None and not dates.lacks_year(text):
        found = _DAY.fullmatch(cells.words(text))
        number = int(found[1]) if found else None
    return number if number and 1 <= number <= 31 else None
