"""Dates each night of a sheet of totals, from its own date or by a question."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

from euchre_league.exchange.parsers import cells, dates, game_dates, titles
from euchre_league.exchange.parsers.results import Block, ParseResult, Question
from euchre_league.exchange.parsers.totals.cards import DraftNight
from scoring.phrases import Phrase, gettext_noop

_SEASON = re.compile(r"\b(20[0-9]{2}) ?[-–/] ?(?:20)?([0-9]{2})\b(?![-/])")
_AUTUMN = re.compile(r"\b(fall|autumn|automne)\b")
_SEASON_STARTS = 7  # In "2025–26", July and later months are in 2025.
_YEARS_OFFERED = 6
_MOST_ASKED = 60


def dated(nights: list[DraftNight], reading: ParseResult) -> list[tuple[DraftNight, date | None]]:
    """Each night with its day, which is None only where the file is one night with no date."""
    choices = reading.choices
    today = choices.today or datetime.now(UTC).date() + timedelta(days=1)
    written = (each.title.day for each in nights if each.title.key not in choices.dates)
    order, question = game_dates.order_of(dict.fromkeys(written), dates.LEAP_YEAR)
    if question:
        reading.questions.append(question._replace(required=not choices.date_order))
    orders = [order] if (order := choices.date_order or order) else dates.ORDERS
    days = _written_days(nights, orders, today, reading)
    if len(nights) == 1 and choices.day and not nights[0].has_own_date:
        days = [choices.day]
    for at, night in enumerate(nights):
        if given := choices.dates.get(night.title.key):
            days[at] = date.fromisoformat(given)
    _fill_weeks(nights, days, reading)
    kept = []
    for night, day in zip(nights, days, strict=True):
        title = night.title
        if not night.has_own_date:
            reading.blocks.append(
                Block(title.key, cells.name(title.text)[:100], day, len(night.cards))
            )
        if day and day > today:
            _leave_out(
                night, gettext_noop("“%(text)s” is in the future."), title.day or str(day), reading
            )
        elif not day and night.has_own_date:
            _leave_out(night, gettext_noop("“%(text)s” is not a date."), title.day, reading)
        else:
            kept.append((night, day))
    undated = [night for night, day in kept if not day]
    for night in undated[:_MOST_ASKED] if len(nights) > 1 else ():
        asked = gettext_noop("The totals under “%(text)s” have no date. Give theirs.")
        if night.week:
            asked = gettext_noop(
                "“%(text)s” has no date. Give each night's, or the first night's if they are a "
                "week apart."
            )
        phrase = Phrase(asked, text=cells.brief(night.title.text) or night.title.key)
        reading.questions.append(Question("dates", phrase, required=True, about=night.title.key))
    return kept


def _leave_out(night: DraftNight, template: str, text: str, reading: ParseResult) -> None:
    for card in night.cards:
        reading.leave_out(card.place, "bad_date", template, text=cells.brief(text))


def _read(text: str, orders: Sequence[str], year: int | None = None) -> date | None:
    moment = game_dates.in_any_order(text, orders, year)
    return moment.date() if isinstance(moment, datetime) else moment


def _written_days(
    nights: list[DraftNight], orders: Sequence[str], today: date, reading: ParseResult
) -> list[date | None]:
    """The days as written. Those with no year take it from their titles, or from the file's."""
    days = [_read(each.title.day, orders) for each in nights]
    whole_file = _years_named(frozenset(map(_context, nights)))
    by_years = defaultdict(list)
    for at, night in enumerate(nights):
        is_given = night.title.key in reading.choices.dates
        if not days[at] and not is_given and _read(night.title.day, orders, dates.LEAP_YEAR):
            by_years[_years_named(frozenset([_context(night)])) or whole_file].append(at)
    for named, indexes in by_years.items():
        texts = [nights[at].title.day for at in indexes]
        later = game_dates.after_new_year(texts, orders)
        is_autumn = bool(_AUTUMN.search(cells.words(_context(nights[indexes[0]]))))
        leap_days = (_read(text, orders, dates.LEAP_YEAR) for text in texts if text not in later)
        first = min(filter(None, leap_days))
        if len(named) == 2:
            year = named[0] if later or first.month >= _SEASON_STARTS else named[1]
        elif named and (is_autumn or not later):
            year = named[0]
        else:
            latest = today.year - bool(later or first > today.replace(year=dates.LEAP_YEAR))
            year = _ask_year(texts[0] if texts[0] not in later else texts[-1], latest, reading)
        for at, text in zip(indexes, texts, strict=True):
            days[at] = _read(text, orders, year + (text in later))
    return days


def _context(night: DraftNight) -> str:
    return f"{night.title.text} | {night.title.heading}"


@cells.cached
def _years_named(texts: frozenset[str]) -> tuple[int, ...]:
    """The one year that titles name, or the two of a season such as "2025–26"."""
    spans = {int(a) for a, b in _SEASON.findall(" | ".join(texts)) if (int(a) + 1) % 100 == int(b)}
    if len(spans) == 1:
        return (year := spans.pop()), year + 1
    years = {year for text in texts for year in titles.years_in(text)}
    return tuple(years) if len(years) == 1 and not spans else ()


def _ask_year(text: str, latest: int, reading: ParseResult) -> int:
    if reading.choices.day:
        return reading.choices.day.year
    years = [str(latest - back) for back in range(_YEARS_OFFERED)]
    answer = reading.choices.answers.get("year", "")
    years += [answer] if re.fullmatch("(19|20)[0-9]{2}", answer) else []
    asked = Phrase(gettext_noop("In which year was “%(text)s”?"), text=cells.brief(text))
    return int(reading.ask("year", asked, {each: Phrase("%(text)s", text=each) for each in years}))


def _fill_weeks(nights: list[DraftNight], days: list[date | None], reading: ParseResult) -> None:
    """Numbered weeks follow the first night's date, where the organiser gives that."""
    first = reading.choices.day
    weeks = {at: each.week for at, each in enumerate(nights) if each.week and not each.title.day}
    if not first or len(set(weeks.values())) < len(weeks):
        return
    for at, week in weeks.items():
        if not days[at]:
            days[at] = first + timedelta(weeks=week - min(weeks.values()))
            reading.note(gettext_noop("Numbered weeks are taken to be seven days apart."))
