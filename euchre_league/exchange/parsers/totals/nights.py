"""Reads the sheets of totals in a file as nights."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import count

from euchre_league.exchange.parsers import (
    cells,
    dates,
    detection,
    game_dates,
    limits,
    names,
    rosters,
    titles,
)
from euchre_league.exchange.parsers.results import (
    Card,
    Column,
    Draft,
    Grid,
    ParsedNight,
    ParseResult,
    UnreadableError,
)
from euchre_league.exchange.parsers.roles import IGNORE, TOTALS
from euchre_league.exchange.parsers.totals import columns, days
from euchre_league.exchange.parsers.totals.cards import DraftNight, nights_of
from euchre_league.exchange.parsers.totals.figures import total_of
from euchre_league.exchange.parsers.totals.headings import (
    COUNT,
    LABEL,
    LONERS,
    NIGHT,
    PLAYER,
    ROUND,
    TEAM,
    is_game,
)
from euchre_league.exchange.parsers.totals.rows import lines_of
from euchre_league.exchange.parsers.totals.tables import Table, plain_table, tables_in
from scoring.phrases import Phrase, gettext_noop

_SEVERAL_NIGHTS = re.compile(
    r"\b(overall|cumul\w*|to date|ytd|so far|(season|league|final) (standings|totals?)"
    r"|(after|through|thru|apres) (\w+ )?(weeks?|nights?|semaines?)|standings (after|through)"
    r"|classement general)\b"
)
_MOST_LISTED, _FIRST_ROWS = 12, 10


def read(grids: list[Grid], known: Mapping[str, str], reading: ParseResult) -> bool:
    """Fill in `reading`, and return whether the file holds totals."""
    reading.shape = TOTALS
    reading.sheets = [grid.name for grid in grids if grid.name]
    tables = _tables(grids, reading)
    used = {table.sheet for table in tables}
    roster = rosters.read(grid for grid in grids if grid.name not in used)
    drafts: list[DraftNight] = []
    for table in tables:
        own = nights_of(table, list(lines_of(table, roster, reading)), reading)
        drafts += _joined_to(drafts[-1], own) if drafts else own
        _check_size(drafts)
    if not (drafts or reading.problems):
        return False
    _describe(tables, [grid.name for grid in grids if grid.name not in used], reading)
    for draft in drafts:
        _add_rounds(draft)
    _settle_names(drafts, known, reading)
    reading.nights = _by_day(days.dated(_without_standings(drafts, reading), reading), reading)
    return True


def only_look_like_games(grid: Grid) -> bool:
    """Whether cards have a column for each game or night, or dated tables stand abreast."""
    tables = list(tables_in(grid._replace(rows=grid.rows[:_FIRST_ROWS])))
    cards = (each for each in tables[:1] if each.having(PLAYER, TEAM))
    if any(len(each.having(NIGHT)) + sum(map(is_game, each.headings)) > 1 for each in cards):
        return True
    plain = (each for each in tables if each.span.stop or each.span.start)
    return len({each.title.day for each in plain if not each.having(IGNORE, LABEL)}) > 1


def _tables(grids: list[Grid], reading: ParseResult) -> list[Table]:
    choices = reading.choices
    grids = [grid for grid in grids if (choices.sheet or grid.name) == grid.name]
    found = [table for grid in grids for table in tables_in(grid)]
    if not choices.columns:
        return list(filter(None, (columns.settled(table, reading) for table in found)))
    # The organiser's roles are for the columns that the preview showed.
    trial = ParseResult(choices=choices)
    shown = [each for each in found if columns.settled(each, trial)]
    if not shown:
        shown = found = [
            plain_table(grid, next(detection.sections(grid))[1].first) for grid in grids
        ]
    main = max(shown, key=lambda table: len(table.rows))
    told = (
        columns.as_told(table, choices.columns)
        if table.headings == main.headings
        else columns.settled(table, reading)
        for table in found
    )
    return list(filter(None, told)) if columns.as_told(main, choices.columns) else []


def _check_size(drafts: list[DraftNight]) -> None:
    if (
        len(drafts) > limits.MOST_NIGHTS
        or sum(len(each.cards) for each in drafts) > limits.MOST_ROWS
    ):
        said = gettext_noop(
            "This file has more than %(nights)s nights or %(totals)s totals. "
            "Split it, and import each part."
        )
        raise UnreadableError("too_large", said, nights=limits.MOST_NIGHTS, totals=limits.MOST_ROWS)


def _describe(tables: list[Table], unused: list[str], reading: ParseResult) -> None:
    main = max(tables, key=lambda table: len(table.rows))
    described = zip(main.headings, columns.shown_roles(main), main.samples(), strict=True)
    reading.columns = [
        Column(cells.brief(heading), role, [cells.brief(text) for text in texts[:3]])
        for heading, role, texts in described
    ]
    unread = {
        cells.brief(heading): None
        for table in tables
        for heading, each in zip(table.headings, table.meanings, strict=True)
        if each.role in (IGNORE, COUNT)
        or (each.role == LONERS and not each.night and table.having(NIGHT))
    }
    if listed := list(filter(None, unread)):
        text = ", ".join(listed[:_MOST_LISTED] + ["…"] * bool(listed[_MOST_LISTED:]))
        reading.note(gettext_noop("These columns are not read: %(names)s."), names=text)
    for name in () if reading.choices.sheet else unused:
        reading.note(gettext_noop("No results were recognised on the sheet “%(name)s”."), name=name)


def _joined_to(before: DraftNight, nights: list[DraftNight]) -> list[DraftNight]:
    """A table with other players and no date or week of its own goes on from the one above."""
    if not nights or nights[0].table.sheet != before.table.sheet or before.table.having(NIGHT):
        return nights
    first = nights[0]
    is_new = first.title.day or first.week or titles.opens_night(first.title.text)
    above = {cells.fold(card.player) for card in before.cards}
    if is_new or any(cells.fold(card.player) in above for card in first.cards):
        return nights
    before.cards += first.cards
    before.rounds += first.rounds
    return nights[1:]


def _add_rounds(night: DraftNight) -> None:
    """Adds up a player's rows where each is another round, and tells visitors apart."""
    listed: dict[str, dict[str, Card]] = defaultdict(dict)
    again = []
    numbers: dict[object, Iterator[int]] = defaultdict(lambda: count(2))
    for card, label in zip(night.cards, night.rounds, strict=True):
        if cells.is_visitor(card.player) and label in listed[cells.fold(card.player)]:
            numbered = (f"{card.player} {number}" for number in numbers[card.player, label])
            card = card._replace(
                player=next(n for n in numbered if label not in listed[cells.fold(n)])
            )
        if listed[cells.fold(card.player)].setdefault(label, card) is not card:
            again.append(card)
    night.cards = [_sum(list(own.values())) for own in listed.values()] + again


def _sum(cards: list[Card]) -> Card:
    loners = [each.lone_marches for each in cards if each.lone_marches is not None]
    points = total_of(each.points for each in cards)
    return cards[0]._replace(points=points, lone_marches=sum(loners) if loners else None)


def _settle_names(nights: list[DraftNight], known: Mapping[str, str], reading: ParseResult) -> None:
    # Two names at one night are two people, as they are at one table.
    together = [
        Draft(night.cards[0].place, tuple(name for card in night.cards for name in card.names), 0)
        for night in nights
    ]
    places = {
        cells.fold(name): card.place
        for n in nights[::-1]
        for card in n.cards[::-1]
        for name in card.names
    }
    spelling = names.settle(together, known, reading, places)
    spelling[""] = ""
    for night in nights:
        night.cards = [
            card._replace(
                player=spelling[cells.fold(card.player)],
                plays_for=spelling[cells.fold(card.plays_for)],
            )
            for card in night.cards
        ]


def _without_standings(nights: list[DraftNight], reading: ParseResult) -> list[DraftNight]:
    """Leaves out a table that adds up several nights. One that only may do so is asked about."""
    sums: dict[str, float] = defaultdict(float)
    # A night may be listed twice, as on its own tab and on the season's.
    once = {(_day_key(night), c.player): c.points for night in nights for c in night.cards}
    for (_day, player), points in once.items():
        sums[player] += points
    kept = []
    for night in nights:
        name = cells.brief(night.title.text or night.table.sheet)
        doubled = sum(round(sums[c.player] - 2 * c.points, 2) == 0 for c in night.cards)
        is_sum = not night.title.day and not night.week and 2 * doubled > len(night.cards)
        if is_sum and (len(nights) > 2 or any(each.title.day for each in nights)):
            reading.note(gettext_noop("“%(name)s” adds up the nights, and is not read."), name=name)
        elif not _may_be_standings(night, len(nights), reading) or _is_a_night(night, reading):
            kept.append(night)
        else:
            said = gettext_noop("Standings over several nights can't be split into nights.")
            reading.leave_out(night.cards[0].place, "standings", said)
    return kept


def _day_key(night: DraftNight) -> object:
    day = game_dates.in_any_order(night.title.day, dates.ORDERS, dates.LEAP_YEAR)
    return (day.month, day.day) if day else night.title.key


def _may_be_standings(night: DraftNight, nights: int, reading: ParseResult) -> bool:
    choices, title, table = reading.choices, night.title, night.table
    if night.has_own_date or night.week or table.having(NIGHT, ROUND) or any(night.rounds):
        return False
    if title.key in choices.dates or (choices.day and nights == 1):
        return False
    if table.having(COUNT) or _SEVERAL_NIGHTS.search(cells.words(title.text)):
        return True
    return not (title.day or titles.opens_night(title.text))


def _is_a_night(night: DraftNight, reading: ParseResult) -> bool:
    card = night.cards[0]
    asked = Phrase(
        gettext_noop("%(name)s has %(points)s points. Are those from one night, or from several?"),
        name=card.player,
        points=f"{card.points:g}",
    )
    options = {
        "night": Phrase(gettext_noop("From one night")),
        "standings": Phrase(gettext_noop("From several: leave that table out")),
    }
    return reading.ask(f"night:{night.title.key}", asked, options) == "night"


def _by_day(dated: list[tuple[DraftNight, date | None]], reading: ParseResult) -> list[ParsedNight]:
    """One night for each day, unless two tables give its players other totals."""
    by_day: dict[object, list[dict[str, Card]]] = defaultdict(list)
    for draft, day in dated:
        others = by_day[day or draft.title.key]
        night = next((each for each in others if _agrees(each, draft.cards)), None)
        if night is None:
            others.append(night := {})
        _add_cards(night, draft.cards, reading)
    nights = [
        ParsedNight(day if isinstance(day, date) else None, list(_that_fit(cards, reading)))
        for day, own in by_day.items()
        for cards in own
    ]
    return sorted((each for each in nights if each.cards), key=lambda each: each.day or date.max)


def _agrees(night: Mapping[str, Card], cards: Sequence[Card]) -> bool:
    same = Counter(night[c.player].points == c.points for c in cards if c.player in night)
    return same[True] >= same[False]


def _add_cards(night: dict[str, Card], cards: Sequence[Card], reading: ParseResult) -> None:
    elsewhere = set(night)
    for card in cards:
        first = night.setdefault(card.player, card)
        if card.player in elsewhere and first.points == card.points:
            night[card.player] = card if first.lone_marches is None else first
        elif first is not card:
            said = gettext_noop("%(name)s already has a total for this night, in row %(row)s.")
            reading.leave_out(
                card.place, "listed_twice", said, name=card.player, row=first.place.row
            )


def _that_fit(night: Mapping[str, Card], reading: ParseResult) -> Iterator[Card]:
    claims = Counter(name for card in night.values() for name in card.names)
    for at, card in enumerate(night.values()):
        if at >= limits.MOST_AT_A_NIGHT:
            said = gettext_noop("A night holds %(most)s players at most.")
            reading.leave_out(card.place, "too_many_players", said, most=limits.MOST_AT_A_NIGHT)
        elif (
            abs(card.points) > limits.MOST_POINTS
            or (card.lone_marches or 0) > limits.MOST_LONE_MARCHES
        ):
            said = gettext_noop("The rounds of %(name)s add up to more than a night can hold.")
            reading.leave_out(card.place, "bad_number", said, name=card.player)
        elif claims[card.plays_for] > 1:
            said = gettext_noop(
                "%(member)s has another total that night, so %(name)s keeps this one."
            )
            reading.report(card.place, "not_absent", said, member=card.plays_for, name=card.player)
            yield card._replace(plays_for="")
        else:
            yield card
