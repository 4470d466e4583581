"""The games in view: a league's, over a period, in one variant or in all."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.utils.functional import cached_property

from euchre_league.base.text import alphabetical
from euchre_league.leagues.models import League, Player, Season
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY, Period
from euchre_league.standings import packing
from euchre_league.standings.choices import Ranking, ranking_of
from euchre_league.standings.compute.adding import is_stored, whole_of
from euchre_league.standings.compute.steps import is_fresh
from euchre_league.standings.models import Book, Progress, Trail
from euchre_league.standings.spans import Shelf, parts_of
from euchre_league.standings.summing import Players
from euchre_league.standings.terms import LAYOUT
from scoring import VARIANTS
from scoring.ratings import Rating
from scoring.stats.stats import Stats, most_played
from scoring.stats.totals import Total


class InView:
    def __init__(
        self, league: League, period: Period | None = None, variant: str | None = None
    ) -> None:
        self.league, self.period, self.variant = league, period or Period(), variant or ""
        first, last = self.period.first or FIRST_DAY, self.period.last or LAST_DAY
        self.span = whole_of(first.toordinal(), last.toordinal())

    def within(self, period: Period | None = None, variant: str | None = None) -> "InView":
        """Another view of the same book, with this period or variant in place of its own."""
        other = InView(self.league, period or self.period, variant or self.variant)
        other._progress, other.roster = self._progress, self.roster
        return other

    @property
    def whole_season(self) -> Season | None:
        """The season in view, unless days narrow it."""
        period, season = self.period, self.period.season
        return (
            season
            if season and period == Period(season.starts_on, season.ends_on, season)
            else None
        )

    @cached_property
    def _progress(self) -> Progress | None:
        return Progress.objects.select_related("book").filter(pk=self.league.pk).first()

    @property
    def book(self) -> Book | None:
        book = self._progress.book if self._progress else None
        return book if book and book.layout == LAYOUT else None

    @property
    def up_to_date(self) -> bool:
        if self._progress is None or not self.league.revision:
            return not self.league.revision
        return is_fresh(self._progress, self.league)

    @cached_property
    def roster(self) -> dict[int, Player]:
        """By name. A book that is behind may hold merged duplicates, and players who are gone."""
        players = sorted(self.league.players.all(), key=lambda player: alphabetical(player.name))
        return {player.pk: player for player in players}

    def shelf(self, players: Players = None) -> Shelf:
        return Shelf(self.book.pk if self.book else 0, self.variant, players)

    def add_up(self, players: Players = None, *, company: bool = False) -> dict[int, Total]:
        """Totals by player. Partners and opponents are complete only with `company`."""
        if self.book is None:
            return {}
        stored = is_stored(self.book, self.span, self.variant)
        return self.shelf(players).add_up([self.span] if stored else parts_of(self.span), company)

    @cached_property
    def totals(self) -> dict[int, Total]:
        return self._by_name(self.add_up())

    @cached_property
    def with_company(self) -> dict[int, Total]:
        totals = self._by_name(self.add_up(company=True))
        self.__dict__.setdefault("totals", totals)
        return totals

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.league, self.period.season)

    @cached_property
    def games_by_variant(self) -> dict[str, float]:
        seated = Stats(sum(total.tally for total in self.totals.values())).games_by_variant
        return {name: count / VARIANTS[name].seats for name, count in seated.items()}

    @property
    def variants(self) -> list[str]:
        return list(self.games_by_variant)

    @property
    def mixed(self) -> bool:
        return len(self.variants) > 1

    @cached_property
    def points_variant(self) -> str | None:
        """The variant whose points count, since those of different variants can't be added up."""
        return most_played(self.games_by_variant)

    @cached_property
    def scored(self) -> dict[int, Total]:
        """Totals by player, of the games whose points count."""
        return (self.within(variant=self.points_variant) if self.mixed else self).totals

    @cached_property
    def last_day(self) -> int | None:
        return max((total.last_day for total in self.totals.values()), default=None)

    @cached_property
    def ratings(self) -> dict[int, Rating]:
        """As they stood at the end of the period, for those who played in it."""
        since = min((total.last_day for total in self.totals.values()), default=None)
        return {} if since is None else self.ratings_after(self.span.last, since=since)

    def ratings_after(
        self, day: int, players: Players = None, since: int | None = None
    ) -> dict[int, Rating]:
        """Of those who have played by that day. It may leave out who last did before `since`."""
        if self.book is None:
            return {}
        end = self.moment_of(day + 1)
        trails = Trail.objects.filter(book=self.book, variant=self.variant)
        if players is not None:
            trails = trails.filter(player__in=players)
        ended = trails.filter(moment__lt=end)
        if since is not None:
            ended = ended.filter(moment__gte=self.moment_of(since))
        rows = sorted(ended.values_list("moment", "player", "mu", "sigma"))
        ratings = {player: Rating(mu, sigma) for _moment, player, mu, sigma in rows}
        running = trails.filter(moment__gte=end, year=packing.time_of(end).year)
        for player, points in running.values_list("player", "points"):
            if rating := packing.Points(bytes(points)).last_before((end, 0)):
                ratings[player] = rating
        return ratings

    def moment_of(self, day: int) -> int:
        """When a day starts, in the time zone that the book was made in."""
        zone = ZoneInfo(self.book.terms["time_zone"]) if self.book else self.league.zone
        return packing.moment_of(datetime.combine(date.fromordinal(day), time.min, zone))

    def _by_name(self, totals: dict[int, Total]) -> dict[int, Total]:
        return {player: totals[player] for player in self.roster if player in totals}
