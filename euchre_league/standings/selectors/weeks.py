"""The sheet by week: a row a player, and a column a night."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from euchre_league.events.models import Attendee
from euchre_league.leagues.models import Player
from euchre_league.standings.nights import weeks_of
from euchre_league.standings.selectors.standings import places
from euchre_league.standings.selectors.view import InView
from scoring.ranking import rank
from scoring.season import Card, Tally, Week, tidy

# More than a year of weekly nights.
NIGHTS_A_PAGE = 54


class SheetNight(NamedTuple):
    id: int
    day: date

    @classmethod
    def of(cls, week: Week) -> "SheetNight":
        return cls(week.night, date.fromordinal(week.day))


class WeekNote(NamedTuple):
    """A night that a stand-in played, or whose points the organiser adjusted."""

    column: int
    night: SheetNight
    player: Player
    stand_in: Player | None
    adjustment: float
    reason: str


@dataclass
class WeekRow:
    player: Player
    rank: int | None
    total: float | None
    # These two have an item for each night on the sheet, which is None if the player missed it.
    cards: list[Card | None]
    by_night: list[float | None]
    dropped: list[int]


class WeekSheet(NamedTuple):
    metric: str
    nights: list[SheetNight]
    rows: list[WeekRow]
    notes: list[WeekNote]


def week_sheet(view: InView, columns: slice | None = None) -> WeekSheet:
    """The sheet, or some of its columns. Ranks and totals are of all nights in view."""
    view = view.ranked
    rules, tallies = view.ranking.season_rules, view.night_totals.now
    weeks = weeks_of(view.counted_nights()[columns or slice(None)])
    rows = {
        who: _empty_row(view.roster[who], place, tallies[who], rules.metric, len(weeks))
        for who, place in _ranks(view).items()
    }
    for column, week in enumerate(weeks):
        for card in week.cards:
            if row := rows.get(card.player):
                merit = rules.merit(week, card)
                row.cards[column], row.by_night[column] = card, tidy(merit[0])
                if tallies[card.player].drops(merit):
                    row.dropped.append(column)
    nights = [SheetNight.of(week) for week in weeks]
    return WeekSheet(rules.metric, nights, list(rows.values()), notes_on(view, weeks))


def _empty_row(player: Player, place: int | None, tally: Tally, metric: str, size: int) -> WeekRow:
    total = getattr(tally, metric)
    return WeekRow(player, place, total, [None] * size, [None] * size, [])


def _ranks(view: InView) -> dict[int, int | None]:
    """The rank of each player who has a night, best first, and then those with none.

    Where the league ranks by games, the sheet ranks by the points that it shows.
    """
    tallies, metrics = view.night_totals.now, [view.ranking.season_rules.metric]
    came = {who: tallies[who].figures() for who in view.roster if view.tally_of(who).nights}
    if view.ranking.by_nights:
        ranked = list(places(view).values())
    else:
        ranked = rank({who: came[who] for who in came if not view.roster[who].guest}, metrics)
    ranks: dict[int, int | None] = {place.who: place.rank for place in ranked if place.who in came}
    return ranks | {place.who: None for place in rank(came, metrics) if place.who not in ranks}


def notes_on(view: InView, weeks: list[Week]) -> list[WeekNote]:
    noted = [
        (column, week, card)
        for column, week in enumerate(weeks)
        for card in week.cards
        if (card.stand_in or card.adjustment) and card.player in view.roster
    ]
    reasons = _reasons({week.night for _column, week, card in noted if card.adjustment})
    return [
        WeekNote(
            column,
            SheetNight.of(week),
            view.roster[card.player],
            view.roster.get(card.stand_in or 0),
            card.adjustment,
            "; ".join(reasons[week.night, card.stand_in or card.player]),
        )
        for column, week, card in noted
    ]


def _reasons(nights: set[int]) -> dict[tuple[int, int], list[str]]:
    """Reasons by night and player. No snapshot holds them, as they may name someone forgotten."""
    adjusted = Attendee.objects.filter(night__in=nights).exclude(adjustment_reason="")
    reasons = defaultdict(list)
    for each in adjusted.select_related("player"):
        reasons[each.night_id, each.person_id].append(each.adjustment_reason)
    return reasons
