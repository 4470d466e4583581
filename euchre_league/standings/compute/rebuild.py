"""Rebuilds a league's standings in this process, and tells whether that changed them."""

import hashlib
import json
import time
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from euchre_league.leagues.revisions import raise_revision
from euchre_league.standings.compute import steps
from euchre_league.standings.compute.writes import OvertakenError
from euchre_league.standings.models import (
    CountedNight,
    NightTotal,
    OutcomeCounts,
    PeriodTotal,
    PlayerGame,
    Progress,
    RatingHistory,
)
from euchre_league.standings.rows import OTHERS_FIELDS, OWN_FIELDS

SECONDS_TO_WAIT = 1


class ChangedMeanwhileError(Exception):
    """The league changed between the two sets of figures, so they can't be compared."""


def finish(league_id: int) -> Progress:
    """Catch up now, even while a failed league waits to be retried. A worker may do some of it."""
    while progress := steps.progress_of(league_id):
        if steps.is_fresh(progress, progress.league):
            return progress
        try:
            steps.step(progress, enough=lambda: False)
        except OvertakenError:
            time.sleep(SECONDS_TO_WAIT)
    raise ChangedMeanwhileError


def rebuild(league_id: int) -> Progress:
    with transaction.atomic():
        raise_revision(league_id, rebuild=True)
    return finish(league_id)


def parts_that_a_rebuild_changes(league_id: int) -> list[str]:
    kept = finish(league_id)
    before = _digests(kept)
    rebuilt = rebuild(league_id)
    after = _digests(rebuilt)
    if finish(league_id).revision != kept.revision + 1:
        raise ChangedMeanwhileError
    return [name for name in before if before[name] != after[name]]


def _digests(progress: Progress) -> dict[str, bytes]:
    digests = {}
    for name, rows in _figures_of(progress.snapshot_id).items():
        digest = hashlib.sha256()
        for row in rows.iterator(chunk_size=200):
            digest.update(json.dumps(row, sort_keys=True).encode())
        digests[name] = digest.digest()
    return digests


def _figures_of(snapshot: int | None) -> dict[str, QuerySet[Any, Any]]:
    """A snapshot's rows in a fixed order, by the name that the command reports."""
    of_game = ("game", "variant", "moment", "day", "summary", "outcomes")
    games = PlayerGame.objects.filter(counted__snapshot=snapshot)
    totals = PeriodTotal.objects.filter(snapshot=snapshot)
    nights = CountedNight.objects.filter(snapshot=snapshot)
    night_totals = NightTotal.objects.filter(snapshot=snapshot)
    ratings = RatingHistory.objects.filter(snapshot=snapshot)
    # An empty row stays when a variant's last game goes, and `for_odds` lags on purpose.
    outcomes = OutcomeCounts.objects.filter(snapshot=snapshot).exclude(counts={})
    span, block = ("kind", "first", "last", "variant", "player"), ("variant", "player", "block")
    return {
        "games": games.order_by("counted__game", "player").values_list(
            *(f"counted__{name}" for name in of_game), "player", "counters"
        ),
        "nights": nights.order_by("night").values_list("night", "variant", "day", "cards"),
        "nights' totals": night_totals.order_by("key").values_list("key", "totals"),
        "totals": totals.order_by(*span).values_list(*span, *OWN_FIELDS, *OTHERS_FIELDS),
        "ratings": ratings.order_by(*block).values_list(*block, "points", "moment", "mu", "sigma"),
        "odds": outcomes.order_by("variant").values_list("variant", "counts"),
    }
