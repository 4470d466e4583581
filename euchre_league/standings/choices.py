"""How the organiser has chosen to rank the league."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Season
from euchre_league.leagues.revisions import lock_league, raise_revision
from scoring.ranking import METRICS, USUAL_METRICS, USUAL_POINTS, LeaguePoints
from scoring.stats.totals import BestNights

LEAGUE_POINTS = range(-100, 101)
MIN_GAMES = range(10_001)
BEST_NIGHTS = range(1, 101)


@dataclass(frozen=True)
class Ranking:
    metrics: tuple[str, ...] = USUAL_METRICS
    points: LeaguePoints = USUAL_POINTS
    min_games: int = 0
    best_nights: int | None = None

    def as_dict(self) -> dict[str, Any]:
        return {**vars(self), "metrics": list(self.metrics), "points": self.points._asdict()}

    @property
    def nights(self) -> BestNights:
        """How best nights are chosen: by the league's metrics, and then by the usual ones."""
        if not self.best_nights:
            return BestNights()
        return BestNights(self.best_nights, (*self.metrics, *USUAL_METRICS), self.points)


def ranking_of(league: League, season: Season | None = None) -> Ranking:
    """The league's ranking, or the one that an ended season of it has kept."""
    kept = season.kept_ranking if season else None
    return read_ranking(league.ranking if kept is None else kept)


def has_ended(league: League, season: Season) -> bool:
    return season.ends_on < league.day_of(timezone.now())


def read_ranking(given: Mapping[str, Any]) -> Ranking:
    """Check choices in the form of `Ranking.as_dict`. Those left out are the usual ones."""
    chosen = Ranking().as_dict()
    for name in given:
        if name not in chosen:
            raise invalid(name, _("There is no such field."), "unknown_field")
    chosen |= given
    nights = chosen["best_nights"]
    return Ranking(
        _metrics(chosen["metrics"]),
        _points(chosen["points"]),
        _whole(chosen["min_games"], MIN_GAMES, "min_games"),
        None if nights is None else _whole(nights, BEST_NIGHTS, "best_nights"),
    )


@transaction.atomic
def choose_ranking(
    league: League, changes: Mapping[str, Any], actor: Actor, *, past_seasons: bool = False
) -> Ranking:
    """Change some of the choices. Ended seasons keep their ranking, unless `past_seasons`."""
    locked = lock_league(league.pk)
    before = ranking_of(locked)
    after = read_ranking(before.as_dict() | dict(changes))
    seasons, changed = locked.seasons, after != before
    if past_seasons:
        changed |= bool(seasons.filter(kept_ranking__isnull=False).update(kept_ranking=None))
    elif changed:
        ended = [
            each.pk for each in seasons.filter(kept_ranking__isnull=True) if has_ended(locked, each)
        ]
        seasons.filter(pk__in=ended).update(kept_ranking=before.as_dict())
    if changed:
        league.ranking = after.as_dict()
        league.save(update_fields=["ranking"])
        details = {"before": before.as_dict(), "after": league.ranking}
        log.note(league, actor, "ranking_changed", **details, past_seasons=past_seasons)
        if after.nights != before.nights:
            league.revision = raise_revision(league.pk, rebuild=True)
    return after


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


def _whole(given: object, allowed: range, field: str) -> int:
    if type(given) is not int or given not in allowed:
        detail = _("Give a whole number from %(least)s to %(most)s.")
        raise invalid(field, detail % {"least": allowed[0], "most": allowed[-1]})
    return given
