"""The players' table as it stood at the end of a day."""

from datetime import date

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from euchre_league.leagues.periods import Period
from euchre_league.recaps import mentions, words
from euchre_league.recaps.history import night_totals_by_years
from euchre_league.recaps.recap import Line, Mention, Section
from euchre_league.standings import labels
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.selectors.standings import Standing, standings
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables.marks import query_of


class TableThen:
    """The table of the season that a day is in, or else of all time, up to that day."""

    def __init__(self, view: InView, day: date, last_game_on: date) -> None:
        self.view = view
        self.season = view.league.seasons.filter(starts_on__lte=day, ends_on__gte=day).first()
        self.by_nights = ranking_of(view.league, self.season).by_nights
        self.day = day if self.by_nights else last_game_on

    @cached_property
    def sections(self) -> list[Section]:
        view = self._view_then()
        last = view.night_totals.last_day if self.by_nights else view.last_day
        # Otherwise the day changed nothing in it, and the moves would be another day's.
        if last != self.day.toordinal() or not (lines := lines_of(view, standings(view))):
            return []
        title = self.season.name if self.season else _("All time")
        return [Section(title, ranked_by(view), lines, standings_path(view))]

    @property
    def moves(self) -> list[Mention]:
        return [move for table in self.sections for move in mentions.moves(table.lines)]

    def _view_then(self) -> InView:
        season = self.season
        period = Period(season.starts_on, season.ends_on, season) if season else Period()
        whole = self.view.within(period).ranked
        later = {"day__range": (self.day.toordinal() + 1, whole.span.last)}
        nights_after = whole.counted_nights().filter(**later)
        if not (nights_after.exists() or whole.rows().games().filter(**later).exists()):
            return whole  # Its totals are stored.
        then = self.view.within(Period(period.first, self.day, season)).ranked
        if season is None:
            then.night_totals = night_totals_by_years(then)
        return then


def lines_of(view: InView, rows: list[Standing], *, with_movement: bool = True) -> list[Line]:
    metric = view.ranking.metrics[0]
    return [
        Line(
            row.rank,
            row.player.name,
            words.figure(metric, row.figures[metric]),
            row.player,
            row.movement if with_movement else None,
        )
        for row in rows
        if row.rank
    ]


def ranked_by(view: InView) -> str:
    return str(labels.METRICS[view.ranking.metrics[0]])


def standings_path(view: InView) -> str:
    return view.league.get_absolute_url() + query_of(view)
