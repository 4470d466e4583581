"""Dates. Whether the day or the month comes first is settled from the whole file, or asked."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise

from dateutil import parser

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.findings import Block, Draft, Question, Reading
from scoring.phrases import Phrase, gettext_noop

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS = ("day_first", "month_first", "year_first")
_ORDER_LABELS = {
    DAY_FIRST: gettext_noop("Day first: %(date)s"),
    MONTH_FIRST: gettext_noop("Month first: %(date)s"),
    YEAR_FIRST: gettext_noop("Year first: %(date)s"),
}
_WEEKDAY = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|lun(?:di)?|mardi|mer(?:credi)?|jeu(?:di)?|ven(?:dredi)?|sam(?:edi)?|dim(?:anche)?|le"
    r"|mar(?=\.? [0-9]+(?:er)? [^\W\d]{3}))\b\.?,?",
    re.I,
)
_NUMERIC = re.compile(
    r"([0-9]{1,2}) ?([-/. ]) ?([0-9]{1,2})(?: ?\2 ?([0-9]{4}|[0-9]{2}))?\b\.?(.*)"
)
_YEAR_LEADS = re.compile(r"[0-9]{4}([-/. ] ?[0-9]{1,2}[-/. ] ?[0-9]{1,2}|[0-9]{4}(?![0-9]))")
_SERIAL = re.compile(r"[2-6][0-9]{4}([.,][0-9]+)?")
_FRENCH_TIME = re.compile(r"\b([0-9]{1,2}) ?h ?([0-9]{2})?\b")
_TIME = re.compile(r"[T ]*[0-9]{1,2}:[0-9]{2}.*")
_LEAP_YEAR = 2000  # Any day of a month is in it.
_SHORTEST_TURN = 180  # days that a date falls back by, when the year has turned
_FRENCH_MONTHS = (
    "janv janvier|févr fevr fév fev février fevrier|mars|avr avril|mai|juin|juil juill juillet|"
    "août aout|septembre|octobre|novembre|déc décembre decembre"
)


class _Vocabulary(parser.parserinfo):
    MONTHS = [
        (*english, *french.split())  # type: ignore[misc]
        for english, french in zip(parser.parserinfo.MONTHS, _FRENCH_MONTHS.split("|"), strict=True)
    ]
    JUMP = [*parser.parserinfo.JUMP, "er", "à"]


_VOCABULARY = _Vocabulary()
_PARSER = parser.parser(_VOCABULARY)
MONTH_NAMES = [names[-1] for names in parser.parserinfo.MONTHS]
_MONTH = "(?:" + "|".join(name for names in _Vocabulary.MONTHS for name in names) + r")\b\.?"
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th|er)?\b"
_YEAR = r"(?:19|20)[0-9]{2}\b"
# In "Week 1 March 3", the 1 is no day.
_IN_TEXT = re.compile(
    rf"(?<!week )(?<!round )(?<!semaine )(?<!page )(?<!#)\b(?:"
    rf"(?:{_DAY}(?: of)?[ -]{_MONTH}(?! {_DAY}(?!:| ?[ap]m| h))|{_MONTH}[ -]?{_DAY})"
    rf"(?:,?[ -]{_YEAR}|-[0-9]{{2}}\b)?"
    r"|[0-9]{1,4}([-/._])[0-9]{1,2}\1[0-9]{1,4}\b|[0-9]{1,2}/[0-9]{1,2}\b(?!/))",
    re.I,
)
_NOT_THE_DAY = re.compile(
    r"\b(updated?|printed|revised|as of|since|from|through|until|starts|starting|begins|ends|next"
    r"( \w+)?|due|a jour|imprime\w*|depuis|partir du|jusqu au|prochaine?( \w+)?)( on| is| le)?$"
)
_TITLE_YEAR = re.compile(
    rf"(?i)(?<!since )(?<!est\. )(?<!depuis )\b{_YEAR}(?! ?[-–/] ?[0-9]{{2,4}}\b(?![-/]))"
)
_OFFSET = re.compile(r"\b(?:GMT|UTC) ?([-+])([0-9]{1,2}):?([0-9]{2})?\b(?: \(.*\))?", re.I)
_MOST_UNDATED = 50


def day_part(text: str) -> str:
    return _TIME.sub("", text)


def looks_like_date(text: str) -> bool:
    return not _SERIAL.fullmatch(text) and is_whole(text)


def is_whole(text: str) -> bool:
    return any(read(text, order) for order in ORDERS)


def lacks_year(text: str) -> bool:
    return not is_whole(text) and any(read(text, order, _LEAP_YEAR) for order in ORDERS)


def with_year(text: str, year: int) -> str:
    """Completes "14 March" or "3/14", and leaves the order of day and month to be settled."""
    text = _tidied(text)
    if numeric := _NUMERIC.fullmatch(text):
        return f"{numeric[1]}/{numeric[3]}/{year}{numeric[5]}"
    day = day_part(text)
    return f"{day} {year}{text.removeprefix(day)}"


def month_called(word: str) -> int | None:
    return _VOCABULARY.month(word)


@cells.remembered
def named_in(title: str) -> str:
    """The day of "Euchre night, 14 March 2024", as text for `read`, if a title names just one."""
    title = cells.name(title[:500])
    found = {
        each[0].replace("_", "-")
        for each in _IN_TEXT.finditer(title)
        if not _NOT_THE_DAY.search(cells.words(_WEEKDAY.sub("", title[: each.start()])))
    }
    text = (
        title
        if len(found) < 2 and looks_like_date(title)
        else found.pop()
        if len(found) == 1
        else ""
    )
    return text if is_whole(text) or lacks_year(text) else ""


@lru_cache(maxsize=16384)
def read(text: str, order: str, year: int | None = None) -> date | datetime | None:
    """The date in a cell, with its time if it has one. `year` completes a date that has none."""
    if len(text) > 80:
        return None
    try:
        moment = _moment(_tidied(text), order, year)
    except (ValueError, ArithmeticError):
        return None
    if moment is None or not 1900 < moment.year < 3000:
        return None
    return moment if moment.tzinfo or moment.hour or moment.minute else moment.date()


def _tidied(text: str) -> str:
    text = _WEEKDAY.sub(
        "", cells.name(text).lstrip("'").replace("–", "-").replace("−", "-")
    ).strip()
    # dateutil would take "GMT-4" for four hours ahead of UTC.
    text = _OFFSET.sub(lambda found: f"{found[1]}{found[2]:0>2}:{found[3] or '00'}", text)
    return _FRENCH_TIME.sub(lambda found: f"{found[1]}:{found[2] or '00'}", text)


def _moment(text: str, order: str, year: int | None) -> datetime | None:
    if _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        return datetime.fromisoformat("1899-12-30") + timedelta(seconds=seconds)
    if numeric := _NUMERIC.fullmatch(text):
        first, _, second, last, rest = numeric.groups()
        if order == YEAR_FIRST:
            first, second, last = (second, last, first) if len(last or "") == 2 else ("0",) * 3
        day, month = (first, second) if order == DAY_FIRST else (second, first)
        text = f"{full_year(last) if last else year or 0:04}-{month:0>2}-{day:0>2} {rest}".strip()
    elif not _YEAR_LEADS.match(text) and not re.search(r"[^\W\d]{3}", text):
        return None
    if _YEAR_LEADS.match(text):
        return _in_year_order(text)
    # What the text leaves out comes from the default, so two defaults show what it really says.
    one, other = (
        _PARSER.parse(text, datetime.fromisoformat(each), tzinfos=_zone, dayfirst=True)
        for each in (f"{year or 1904}-01-01", f"{year or 1908}-03-02")
    )
    return one if one == other else None


def _in_year_order(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = _PARSER.parse(text, tzinfos=_zone, yearfirst=True)
        # Given a thirteenth month, the parser would swap it with the day.
        if int(re.findall("[0-9]{1,2}", text[4:])[0]) != moment.month:
            return None
    moment.utcoffset()  # Refuses an offset of a day or more.
    return moment


def _zone(name: str | None, offset: int | None) -> int | None:
    """A zone's name alone is ambiguous, so such a time is taken as the league's."""
    return offset if offset is None or abs(offset) < 86400 else None


def full_year(digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    year = 2000 + int(digits)
    return year if year <= datetime.now(UTC).year + 1 else year - 100


def settle(drafts: list[Draft], reading: Reading) -> list[Draft]:
    """Gives each game its date, and leaves out those whose date can't be read or is to come."""
    choices = reading.choices
    titled = [draft for draft in drafts if draft.titled]
    overruled = bool(choices.day) and len({draft.title.day for draft in titled}) == 1
    for draft in titled:
        if given := choices.dates.get(draft.title.key):
            time = _TIME.search(_tidied(draft.when))
            draft.when = f"{given}{time[0] if time else ''}"
        elif overruled and len({read(draft.when, order) for order in ORDERS[:2]} - {None}) != 1:
            draft.when = ""
    year = choices.day.year if choices.day else _year_in_titles(drafts)
    order, question = _order(dict.fromkeys(draft.when for draft in drafts), year)
    if question:
        reading.questions.append(question._replace(required=not choices.date_order))
    order = choices.date_order or order
    orders = [order] if order else ORDERS
    years = _years(drafts, orders, year, reading) if year else {}
    if years and not choices.day:  # "Winter 2026" doesn't say which side of New Year it names.
        year, years = None, {}
    today = choices.today or datetime.now(UTC).date() + timedelta(days=1)
    kept = []
    for draft in drafts:
        # While the order is in question, a date that either order can read is not yet a fault.
        draft.played = _in_any(draft.when, orders, years.get(draft.when, year))
        draft.overruled = overruled and draft.titled and draft.title.key not in choices.dates
        if not draft.when or draft.overruled or (draft.played and _day_of(draft.played) <= today):
            kept.append(draft)
            continue
        reading.leave_out(
            draft.place,
            "bad_date",
            gettext_noop("“%(text)s” is in the future.")
            if draft.played
            else gettext_noop("“%(text)s” has no year. Give the first game's date for the import.")
            if not year and lacks_year(draft.when)
            else gettext_noop("“%(text)s” is not a date."),
            text=cells.brief(draft.when),
        )
    _list_blocks(titled, any(draft.when for draft in drafts), reading)
    return kept


def _day_of(played: date | datetime) -> date:
    return played.date() if isinstance(played, datetime) else played


def _year_in_titles(drafts: list[Draft]) -> int | None:
    """The year of "Fall league 2025", for dates that have none, if the titles name just one."""
    titles = {draft.title for draft in drafts}
    years = {y for each in titles for y in _TITLE_YEAR.findall(f"{each.text} {each.heading}")}
    return int(years.pop()) if len(years) == 1 else None


def _list_blocks(titled: list[Draft], some_dated: bool, reading: Reading) -> None:
    """Among dated games, a block with no date is asked about: it is unlikely to be today's."""
    counts = Counter(draft.title.key for draft in titled)
    undated = []
    for key, draft in {draft.title.key: draft for draft in titled}.items():
        day = _day_of(draft.played) if draft.played and not draft.overruled else None
        reading.blocks.append(Block(key, cells.name(draft.title.text)[:100], day, counts[key]))
        if day and key not in reading.choices.dates:
            reading.note(gettext_noop("Games with no date of their own take that of the title."))
        elif not draft.when and some_dated and not reading.choices.day:
            undated.append(reading.blocks[-1])
    for block in undated[:_MOST_UNDATED]:
        asked = gettext_noop("Some games have a date, but not those under “%(text)s”. Give theirs.")
        phrase = Phrase(asked, text=block.title or block.key)
        reading.questions.append(Question("dates", phrase, required=True, about=block.key))


def _in_any(text: str, orders: Iterable[str], year: int | None) -> date | datetime | None:
    return next(filter(None, (read(text, order, year) for order in orders)), None)


def _years(
    drafts: list[Draft], orders: Sequence[str], year: int, reading: Reading
) -> dict[str, int]:
    """The dates with no year that fall after New Year, in a season listed in either direction."""
    days = {
        text: day.timetuple().tm_yday
        for text in dict.fromkeys(draft.when for draft in drafts)
        if not _in_any(text, orders, None) and (day := _in_any(text, orders, _LEAP_YEAR))
    }
    onward = sum((b - a) % 366 for a, b in pairwise(days.values()))
    backward = sum((a - b) % 366 for a, b in pairwise(days.values()))
    newest_first = backward < onward / 2 or backward < 366 <= onward
    # A row out of order looks like a gap of most of a year.
    listed = list(days.values())[:: -1 if newest_first else 1]
    if not days or any(0 < a - b < _SHORTEST_TURN for a, b in pairwise(listed)):
        return {}
    if (backward if newest_first else onward) >= 366:
        return {}
    later = {text: year + 1 for text, day in days.items() if day < listed[0]}
    if later:
        reading.note(
            gettext_noop("Dates with no year are taken to run from %(first)s into %(next)s."),
            first=str(year),
            next=str(year + 1),
        )
    return later


def _order(texts: Iterable[str], year: int | None) -> tuple[str | None, Question | None]:
    numeric = [text for text in texts if _NUMERIC.match(_WEEKDAY.sub("", text).strip("' "))]
    # Only 24-03-06 is written year first with two digits; 24/03/06 is not.
    orders = ORDERS if any("-" in text for text in numeric) else ORDERS[:2]
    readings = {text: [read(text, order, year) for order in orders] for text in numeric}
    readings = {text: dates for text, dates in readings.items() if any(dates)}
    fitting = [i for i in range(len(orders)) if all(dates[i] for dates in readings.values())]
    open_orders = fitting or range(len(orders))
    for text, dates in readings.items():
        meanings = {orders[i]: dates[i] for i in open_orders if dates[i]}
        if len(set(meanings.values())) > 1:
            return None, _question(text, meanings)
    # With no order that fits all, and no date that reads two ways, each is read the way it can be.
    return orders[fitting[0]] if fitting else None, None


def _question(text: str, meanings: dict[str, date | None]) -> Question:
    return Question(
        "date_order",
        Phrase(
            gettext_noop("The dates can be read in more than one way. Which day is “%(text)s”?"),
            text=text,
        ),
        [(order, Phrase(_ORDER_LABELS[order], date=day)) for order, day in meanings.items()],
    )
