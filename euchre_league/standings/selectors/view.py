"""The games and nights in view: a league's, over a period, in one variant or in all."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.db.models import Case, QuerySet, When
from django.utils.functional import cached_property

from euchre_league.base.text import alphabetical
from euchre_league.leagues.models import League, Player, Season
from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY, Period
from euchre_league.standings.choices import Ranking, ranking_of
from euchre_league.standings.compute.steps import is_fresh
from euchre_league.standings.compute.totals import is_stored
from euchre_league.standings.models import CountedNight, NightTotal, Progress, Snapshot
from euchre_league.standings.moments import block_of, moment_of
from euchre_league.standings.nights import NightTotals, key_of, nights_in, weeks_of
from euchre_league.standings.rows import Players, SnapshotRows
from euchre_league.standings.spans import parts_of, whole_of
from euchre_league.standings.validity import VERSION
from scoring import VARIANTS
from scoring.ratings import Rating
from scoring.season import Tally
from scoring.stats.stats import most_played
from scoring.stats.totals import Total

NO_NIGHTS = Tally()


class InView:
    """Reads the figures of one period and variant from a league's snapshot, each only once."""

    def __init__(
        self, league: League, period: Period | None = None, variant: str | None = None
    ) -> None:
        self.league, self.period, self.variant = league, period or Period(), variant or ""
        first, last = self.period.first or FIRST_DAY, self.period.last or LAST_DAY
        self.span = whole_of(first.toordinal(), last.toordinal())

    def within(self, period: Period | None = None, variant: str | None = None) -> "InView":
        """Another view of the same snapshot, with this period or variant in place of its own."""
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
        return Progress.objects.select_related("snapshot").filter(pk=self.league.pk).first()

    @property
    def last_step(self) -> tuple[int, datetime] | None:
        """The number and the time of the background task's last write to the league's figures."""
        return (self._progress.turn, self._progress.stepped_at) if self._progress else None

    @property
    def snapshot(self) -> Snapshot | None:
        snapshot = self._progress.snapshot if self._progress else None
        return snapshot if snapshot and snapshot.version == VERSION else None

    @property
    def up_to_date(self) -> bool:
        if self._progress is None or not self.league.revision:
            return not self.league.revision
        return is_fresh(self._progress, self.league)

    @property
    def upgrading(self) -> bool:
        """Whether the league had figures, and has none until an upgrade's rebuild ends."""
        return self.snapshot is None and bool(self._progress and self._progress.revision)

    @cached_property
    def roster(self) -> dict[int, Player]:
        """The league's players by name, with merged ones, which a late snapshot may still hold."""
        players = sorted(self.league.players.all(), key=lambda player: alphabetical(player.name))
        return {player.pk: player for player in players}

    def rows(self, players: Players = None) -> SnapshotRows:
        return SnapshotRows(self.snapshot.pk if self.snapshot else 0, self.variant, players)

    def add_up(self, players: Players = None, *, with_others: bool = False) -> dict[int, Total]:
        """Totals by player. Partners and opponents are complete only `with_others`."""
        if self.snapshot is None:
            return {}
        stored = is_stored(self.snapshot, self.span)
        parts = [self.span] if stored else parts_of(self.span)
        return self.rows(players).add_up(parts, with_others=with_others)

    @cached_property
    def totals(self) -> dict[int, Total]:
        """The total of each player who sat, in the order of their names."""
        return self._by_name(self.add_up())

    @cached_property
    def totals_with_others(self) -> dict[int, Total]:
        """The same as `totals`, with each player's partners and opponents."""
        totals = self._by_name(self.add_up(with_others=True))
        self.__dict__.setdefault("totals", totals)
        return totals

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_of(self.league, self.period.season)

    @property
    def ranked(self) -> "InView":
        """The view that tables rank: only the ranking's variant, unless another is asked for."""
        return self._in_ranked_variant if self.ranking.variant and not self.variant else self

    @cached_property
    def _in_ranked_variant(self) -> "InView":
        return self.within(variant=self.ranking.variant)

    def counted_nights(self) -> QuerySet[CountedNight]:
        return nights_in(self.rows().snapshot, self.span, self.variant)

    @cached_property
    def _night_digests(self) -> list[str]:
        return list(self.counted_nights().values_list("digest", flat=True))

    @property
    def nights_held(self) -> int:
        return len(self._night_digests)

    @property
    def has_pairs(self) -> bool:
        return any(self.count_by_variant("pair_tables").values())

    @cached_property
    def night_totals(self) -> NightTotals:
        """The finished nights added up. Those of a season and of all time are stored."""
        rules = self.ranking.season_rules
        if not self.nights_held:
            return NightTotals.of_weeks([], rules)
        key = key_of(self._night_digests, rules)
        if stored := NightTotal.objects.filter(snapshot=self.snapshot, key=key).first():
            return NightTotals.from_json(stored.totals)
        return NightTotals.of_weeks(weeks_of(self.counted_nights()), rules)

    @cached_property
    def players(self) -> list[int]:
        """All who have a game or a night in view, in the order of their names."""
        return [who for who in self.roster if who in self.totals or self.tally_of(who).nights]

    def tally_of(self, who: int) -> Tally:
        return self.night_totals.now.get(who, NO_NIGHTS)

    def lone_marches_of(self, who: int) -> int:
        """A player's lone marches, with those on typed cards and those of their stand-ins."""
        own = self.totals[who].record.lone_marches if who in self.totals else 0
        return own + (self.tally_of(who).more_lone_marches or 0)

    def count(self, name: str) -> int:
        """The sum of one counter over all players."""
        return sum(total.counters.get(name, 0) for total in self.totals.values())

    def count_by_variant(self, name: str) -> dict[str, int]:
        return {variant: self.count(f"{name}:{variant}") for variant in VARIANTS}

    @cached_property
    def variants(self) -> list[str]:
        return [name for name, games in self.count_by_variant("tables").items() if games]

    @property
    def mixed(self) -> bool:
        return len(self.variants) > 1

    @cached_property
    def points_variant(self) -> str | None:
        """The variant whose points count, since those of different variants can't be added up."""
        return most_played(self.count_by_variant("tables_scored"), self.count_by_variant("tables"))

    @cached_property
    def scored(self) -> dict[int, Total]:
        """Totals by player, of the games whose points count."""
        return (self.within(variant=self.points_variant) if self.mixed else self).totals

    @cached_property
    def last_day(self) -> int | None:
        return max((total.last_day for total in self.totals.values()), default=None)

    @cached_property
    def ratings(self) -> dict[int, Rating]:
        """Each player's rating at the end of the period."""
        return self.ratings_after(self.span.last) if self.totals else {}

    def ratings_after(self, day: int, players: Players = None) -> dict[int, Rating]:
        """The ratings at the end of a day, of those who had played by then."""
        if self.snapshot is None:
            return {}
        rows, end = self.rows(players), self.start_of(day + 1)
        ratings = rows.ratings_before(self.league.pk, block_of(end))
        latest = rows.rating_history().filter(block=block_of(end))
        # The points are read only where some of them come after the day.
        points_if_needed = Case(When(moment__gte=end, then="points"))
        for player, points, *last in latest.values_list("player", points_if_needed, "mu", "sigma"):
            by_then = [point[2:] for point in points if point[0] < end] if points else [last]
            if by_then:
                ratings[player] = Rating(*by_then[-1])
        return ratings

    def start_of(self, day: int) -> int:
        """The moment at which a day starts, in the time zone that the snapshot was made in."""
        zone = ZoneInfo(self.snapshot.settings["time_zone"]) if self.snapshot else self.league.zone
        return moment_of(datetime.combine(date.fromordinal(day), time.min, zone))

    def _by_name(self, totals: dict[int, Total]) -> dict[int, Total]:
        return {player: totals[player] for player in self.roster if player in totals}
