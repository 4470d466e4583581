"""How the organiser has chosen to rank the league."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid, not_found
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Season
from euchre_league.leagues.revisions import lock_league, raise_revision
from scoring import VARIANTS
from scoring.ranking import METRICS, NIGHT_METRICS, USUAL_METRICS, USUAL_POINTS, LeaguePoints
from scoring.season import SeasonRules
from scoring.stats.totals import BestNights

LEAGUE_POINTS = range(-100, 101)
MIN_GAMES = range(10_001)
BEST_NIGHTS = range(1, 101)
DROP_WORST = range(101)
PLACE_POINTS = range(1001)
MOST_PLACES = 200
# More nights than any league has.
EVERY_NIGHT = 10**6


@dataclass(frozen=True)
class Ranking:
    metrics: tuple[str, ...] = USUAL_METRICS
    points: LeaguePoints = USUAL_POINTS
    min_games: int = 0
    best_nights: int | None = None
    drop_worst: int | None = None
    places: tuple[int, ...] = ()
    attendance_points: int = 0
    variant: str | None = None

    def as_dict(self) -> dict[str, Any]:
        lists = {"metrics": list(self.metrics), "places": list(self.places)}
        return {**vars(self), **lists, "points": self.points._asdict()}

    def with_changes(self, changes: Mapping[str, Any]) -> "Ranking":
        """This ranking with some choices changed. One way of dropping nights replaces the other."""
        ways = ("best_nights", "drop_worst")
        replaced = dict.fromkeys(ways) if any(map(changes.get, ways)) else {}
        return read_ranking(self.as_dict() | replaced | dict(changes))

    @property
    def by_nights(self) -> bool:
        """Whether it ranks first by finished nights, and not by games."""
        return self.metrics[0] in NIGHT_METRICS

    @property
    def needs_games(self) -> bool:
        """Whether it can't rank a player whose nights were all typed in as totals."""
        return self.metrics[0] != "lone_marches" and {*self.metrics}.isdisjoint(NIGHT_METRICS)

    @property
    def season_rules(self) -> SeasonRules:
        """How finished nights add up. All are kept unless the first metric is theirs."""
        rules = SeasonRules(places=self.places, attendance_points=self.attendance_points)
        if not self.by_nights:
            return rules
        return rules._replace(
            metric=self.metrics[0], best_nights=self.best_nights, drop_worst=self.drop_worst
        )

    @property
    def nights(self) -> BestNights:
        """How the best days of games are chosen: by these metrics, and then by the usual ones."""
        if self.by_nights or not (self.best_nights or self.drop_worst):
            return BestNights()
        number = self.best_nights or EVERY_NIGHT  # Which are the worst changes with each one held.
        return BestNights(number, (*self.metrics, *USUAL_METRICS), self.points)


def ranking_of(league: League, season: Season | None = None) -> Ranking:
    """A season's own ranking, or the one that it ended with, or else the league's."""
    return read_ranking((season and (season.ranking or season.kept_ranking)) or league.ranking)


def has_ended(league: League, season: Season) -> bool:
    return season.ends_on < league.day_of(timezone.now())


def read_ranking(given: Mapping[str, Any]) -> Ranking:
    """Check choices in the form of `Ranking.as_dict`. Those left out are the usual ones."""
    chosen = Ranking().as_dict()
    for name in given:
        if name not in chosen:
            raise invalid(name, _("There is no such field."), "unknown_field")
    chosen |= given
    nights, dropped = chosen["best_nights"], chosen["drop_worst"]
    if nights and dropped:
        raise invalid("drop_worst", _("Keep the best nights or drop the worst, but not both."))
    return Ranking(
        _metrics(chosen["metrics"]),
        _points(chosen["points"]),
        _whole(chosen["min_games"], MIN_GAMES, "min_games"),
        None if nights is None else _whole(nights, BEST_NIGHTS, "best_nights"),
        None if dropped is None else _whole(dropped, DROP_WORST, "drop_worst"),
        _places(chosen["places"]),
        _whole(chosen["attendance_points"], PLACE_POINTS, "attendance_points"),
        _variant(chosen["variant"]),
    )


@transaction.atomic
def choose_ranking(
    league: League, changes: Mapping[str, Any], actor: Actor, *, past_seasons: bool = False
) -> Ranking:
    """Change some of the choices. Ended seasons keep their ranking, unless `past_seasons`."""
    locked = lock_league(league.pk)
    before = ranking_of(locked)
    after = before.with_changes(changes)
    seasons, changed = locked.seasons, after != before
    if past_seasons:
        changed |= bool(seasons.filter(kept_ranking__isnull=False).update(kept_ranking=None))
    elif changed:
        following = seasons.filter(ranking__isnull=True, kept_ranking__isnull=True)
        ended = [each.pk for each in following if has_ended(locked, each)]
        seasons.filter(pk__in=ended).update(kept_ranking=before.as_dict())
    if changed:
        league.ranking = after.as_dict()
        league.save(update_fields=["ranking"])
        details = {"before": before.as_dict(), "after": league.ranking}
        log.note(league, actor, "ranking_changed", **details, past_seasons=past_seasons)
        if after.nights != before.nights:
            league.revision = raise_revision(league.pk, rebuild=True)
        elif league.nights.filter(finished=True).exists():
            league.revision = raise_revision(league.pk)
    return after


@transaction.atomic
def choose_season_ranking(
    league: League, season: Season, changes: Mapping[str, Any] | None, actor: Actor
) -> Season:
    """Change a season's own ranking, which starts from the usual one. None is the league's."""
    locked = lock_league(league.pk)
    if (found := locked.seasons.filter(pk=season.pk).first()) is None:
        raise not_found()
    before, own = ranking_of(locked, found), None
    if changes is not None:
        own = read_ranking(found.ranking or {}).with_changes(changes).as_dict()
    if own != found.ranking:
        found.ranking, found.kept_ranking = own, None
        found.save(update_fields=["ranking", "kept_ranking"])
        after = ranking_of(locked, found)
        details = {"before": before.as_dict(), "after": after.as_dict()}
        log.note(league, actor, "season_ranking_changed", season=found.pk, **details)
        league.revision = raise_revision(league.pk, rebuild=after.nights != before.nights)
    return found


def _metrics(given: object) -> tuple[str, ...]:
    if not isinstance(given, list) or not given:
        raise invalid("metrics", _("Choose at least one thing to rank by."))
    if not all(name in METRICS for name in given):
        raise invalid("metrics", _("Rank by any of: %(names)s.") % {"names": ", ".join(METRICS)})
    if len(set(given)) < len(given):
        raise invalid("metrics", _("Choose each thing to rank by only once."))
    return tuple(given)


def _points(given: object) -> LeaguePoints:
    if not isinstance(given, dict) or set(given) != set(LeaguePoints._fields):
        raise invalid("points", _("Give the league points for a win, a tie and a loss."))
    points = LeaguePoints(**{name: _whole(n, LEAGUE_POINTS, "points") for name, n in given.items()})
    if not points.win >= points.tie >= points.loss or points.win == points.loss:
        raise invalid("points", _("A win must be worth more than a loss, with a tie between them."))
    return points


def _places(given: object) -> tuple[int, ...]:
    if not isinstance(given, list) or len(given) > MOST_PLACES:
        raise invalid("places", _("Give points for up to %(most)s places.") % {"most": MOST_PLACES})
    places = [_whole(each, PLACE_POINTS, "places") for each in given]
    if places != sorted(places, reverse=True):
        raise invalid("places", _("A place can't be worth more than the one above it."))
    return tuple(places)


def _variant(given: object) -> str | None:
    if given is None or (isinstance(given, str) and given in VARIANTS):
        return given
    raise invalid("variant", _("Choose one of: %(names)s.") % {"names": ", ".join(VARIANTS)})


def _whole(given: object, allowed: range, field: str) -> int:
    if type(given) is not int or given not in allowed:
        detail = _("Give a whole number from %(least)s to %(most)s.")
        raise invalid(field, detail % {"least": allowed[0], "most": allowed[-1]})
    return given
