"""What a snapshot's figures depend on besides the games. If any of it changes, it is rebuilt."""

import hashlib
import json
from typing import Any

from django.db.models import Q

from euchre_league.leagues.models import League
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.models import Snapshot
from scoring import ratings
from scoring.ranking import LeaguePoints
from scoring.stats.totals import BestNights

# Raise this when a counter is added or counts differently. Every league then rebuilds by itself.
COUNTING_VERSION = 3


def code_version() -> str:
    """A hash of COUNTING_VERSION and of sample ratings, which a new openskill may change."""
    sides = [[ratings.Rating(1600, 70), ratings.Rating()], [ratings.Rating(1450, 60)] * 2]
    samples = [ratings.rate(sides, results) for results in (("loss", "win"), ("tie", "tie"))]
    moved = [round(n, 4) for after in samples for side in after for each in side for n in each]
    return hashlib.sha256(repr((COUNTING_VERSION, moved)).encode()).hexdigest()[:16]


VERSION = code_version()


def settings_for_snapshot(league: League) -> dict[str, Any]:
    """The league's settings, with the ways in which its seasons choose best nights."""
    others = league.seasons.filter(Q(ranking__isnull=False) | Q(kept_ranking__isnull=False))
    rankings = sorted({ranking_of(league, season).nights for season in others})
    return _settings_of(league) | {"seasons_best_nights": rankings}


def is_valid(snapshot: Snapshot | None, league: League) -> bool:
    """Whether a snapshot can be kept up, or else the league needs a rebuild."""
    return (
        snapshot is not None
        and snapshot.begun_at_revision >= league.rebuild_revision
        and snapshot.version == VERSION
        and all(snapshot.settings[name] == value for name, value in _settings_of(league).items())
    )


def leagues_best_nights(snapshot: Snapshot) -> BestNights:
    """The league's way of choosing best nights, as it was when the snapshot began."""
    return _best_nights(*snapshot.settings["best_nights"])


def kept_best_nights(snapshot: Snapshot) -> set[BestNights]:
    """Every way of choosing best nights that the snapshot's totals keep the nights for."""
    seasons = (_best_nights(*each) for each in snapshot.settings["seasons_best_nights"])
    return {each for each in (leagues_best_nights(snapshot), *seasons) if each.number}


def _settings_of(league: League) -> dict[str, Any]:
    as_stored = json.loads(json.dumps(ranking_of(league).nights))
    return {"time_zone": league.time_zone, "best_nights": as_stored}


def _best_nights(number: int, metrics: list[str], points: list[int]) -> BestNights:
    return BestNights(number, tuple(metrics), LeaguePoints(*points))
