"""Dates every game. The order of day and month is settled from the whole file, or asked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from euchre_league.exchange.parsers import cells, dates, titles
from euchre_league.exchange.parsers.dates import DAY_FIRST, MONTH_FIRST, ORDERS, YEAR_FIRST
from euchre_league.exchange.parsers.results import Block, Draft, ParseResult, Question
from scoring.phrases import Phrase, gettext_noop

_ORDER_LABELS = {
    DAY_FIRST: gettext_noop("Day first: %(date)s"),
    MONTH_FIRST: gettext_noop("Month first: %(date)s"),
    YEAR_FIRST: gettext_noop("Year first: %(date)s"),
}
_SHORTEST_TURN = 180  # days that a date falls back by, when the year has turned
_MOST_UNDATED = 50


def settle(drafts: list[Draft], reading: ParseResult) -> list[Draft]:
    """Gives each game its date, and leaves out those whose date can't be read or is to come."""
    choices = reading.choices
    titled = [draft for draft in drafts if draft.titled]
    overruled = bool(choices.day) and len({draft.title.day for draft in titled}) == 1
    for draft in titled:
        if given := choices.dates.get(draft.title.key):
            written = dates.tidied(draft.when)
            draft.when = given + written.removeprefix(dates.day_part(written))
        elif (
            overruled and len({dates.read(draft.when, order) for order in ORDERS[:2]} - {None}) != 1
        ):
            draft.when = ""
    year = choices.day.year if choices.day else titles.year_in({draft.title for draft in drafts})
    order, question = order_of(dict.fromkeys(draft.when for draft in drafts), year)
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
        draft.played = in_any_order(draft.when, orders, years.get(draft.when, year))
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
            if not year and dates.lacks_year(draft.when)
            else gettext_noop("“%(text)s” is not a date."),
            text=cells.brief(draft.when),
        )
    _list_blocks(titled, any(draft.when for draft in drafts), reading)
    return kept


def _day_of(played: date | datetime) -> date:
    return played.date() if isinstance(played, datetime) else played


def _list_blocks(titled: list[Draft], some_dated: bool, reading: ParseResult) -> None:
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


def in_any_order(text: str, orders: Iterable[str], year: int | None) -> date | datetime | None:
    return next(filter(None, (dates.read(text, order, year) for order in orders)), None)


def after_new_year(texts: Iterable[str], orders: Sequence[str]) -> set[str]:
    """The dates with no year that fall after New Year, in a season listed in either direction."""
    days = {
        text: day.timetuple().tm_yday
        for text in dict.fromkeys(texts)
        if not in_any_order(text, orders, None)
        and (day := in_any_order(text, orders, dates.LEAP_YEAR))
    }
    onward = sum((b - a) % 366 for a, b in pairwise(days.values()))
    backward = sum((a - b) % 366 for a, b in pairwise(days.values()))
    newest_first = backward < onward / 2 or backward < 366 <= onward
    # A row out of order looks like a gap of most of a year.
    listed = list(days.values())[:: -1 if newest_first else 1]
    if not days or any(0 < a - b < _SHORTEST_TURN for a, b in pairwise(listed)):
        return set()
    if (backward if newest_first else onward) >= 366:
        return set()
    return {text for text, day in days.items() if day < listed[0]}


def _years(
    drafts: list[Draft], orders: Sequence[str], year: int, reading: ParseResult
) -> dict[str, int]:
    later = dict.fromkeys(after_new_year((draft.when for draft in drafts), orders), year + 1)
    if later:
        reading.note(
            gettext_noop("Dates with no year are taken to run from %(first)s into %(next)s."),
            first=str(year),
            next=str(year + 1),
        )
    return later


def order_of(texts: Iterable[str], year: int | None) -> tuple[str | None, Question | None]:
    numeric = [text for text in texts if dates.is_numeric(text)]
    # Only 24-03-06 is written year first with two digits; 24/03/06 is not.
    orders = ORDERS if any("-" in text for text in numeric) else ORDERS[:2]
    readings = {text: [dates.read(text, order, year) for order in orders] for text in numeric}
    readings = {text: days for text, days in readings.items() if any(days)}
    fitting = [i for i in range(len(orders)) if all(days[i] for days in readings.values())]
    open_orders = fitting or range(len(orders))
    for text, days in readings.items():
        meanings = {orders[i]: days[i] for i in open_orders if days[i]}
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
