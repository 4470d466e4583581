"""Catching up, a batch at a time: first games, then nights, then totals, then ratings.

Each batch is read and worked out with no lock held, and written in one transaction that also
records what is still to do. So a worker may be killed anywhere, and two may run at once.
"""

from collections.abc import Callable

from django.db import transaction
from django.utils import timezone

from euchre_league.leagues.models import League
from euchre_league.standings.compute import games, nights, ratings, totals
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Progress, Snapshot
from euchre_league.standings.validity import VERSION, is_valid, settings_for_snapshot

_NO_FAILURES = {"failures": 0, "retry_at": None, "error": ""}


def progress_of(league_id: int) -> Progress | None:
    """A league's progress, read with the league and its snapshots. None if the league is gone."""
    rows = Progress.objects.select_related("league", "snapshot", "draft").filter(pk=league_id)
    if found := rows.first():
        return found
    if League.objects.filter(pk=league_id).exists():
        Progress.objects.get_or_create(league_id=league_id)
    return rows.first()


def is_fresh(progress: Progress, league: League) -> bool:
    caught_up = progress.revision >= league.revision and progress.draft_id is None
    return caught_up and is_valid(progress.snapshot, league)


def step(progress: Progress, enough: Callable[[], bool] = lambda: True) -> None:
    """Catch up, but stop after a full batch if that is `enough` for now.

    Raises OvertakenError if another worker wrote first.
    """
    league, snapshot, writes = progress.league, progress.draft or progress.snapshot, Writes()
    if snapshot is None or not is_valid(snapshot, league):
        snapshot = _begin_snapshot(progress)
    while read := games.count_next_games(league, snapshot, writes):
        _commit(progress, snapshot, writes)
        if read < games.GAMES_A_BATCH:
            break
        if enough():
            return
    for _batch in nights.batches(league, snapshot, writes):
        _commit(progress, snapshot, writes)
        if enough():
            return
    totals.follow_seasons(league, snapshot, writes)
    while _has_stale(snapshot):
        next_batch = totals.add_up_next if snapshot.stale_totals else ratings.rate_next
        full = next_batch(snapshot, writes)
        if _has_stale(snapshot):  # The last batch is written below.
            _commit(progress, snapshot, writes, **_NO_FAILURES)
            if full and enough():
                return
    if progress.snapshot and progress.snapshot != snapshot:
        _mark_replaced(progress.snapshot, writes)
    done = {"snapshot": snapshot, "draft": None, "revision": league.revision, "behind_since": None}
    _commit(progress, snapshot, writes, **done, **_NO_FAILURES)


def _has_stale(snapshot: Snapshot) -> bool:
    return bool(snapshot.stale_totals or snapshot.stale_ratings)


@transaction.atomic
def _begin_snapshot(progress: Progress) -> Snapshot:
    league, writes = progress.league, Writes()
    snapshot = Snapshot.objects.create(
        league=league,
        version=VERSION,
        settings=settings_for_snapshot(league),
        begun_at_revision=league.revision,
        cursor=[-1, 0],
    )
    if progress.draft:
        _mark_replaced(progress.draft, writes)
    writes.commit(progress, draft=snapshot, behind_since=progress.behind_since or timezone.now())
    return snapshot


def _mark_replaced(snapshot: Snapshot, writes: Writes) -> None:
    writes.later(lambda: Snapshot.objects.filter(pk=snapshot.pk).update(replaced_at=timezone.now()))


def _commit(progress: Progress, written: Snapshot, writes: Writes, **changes: object) -> None:
    fields = ["cursor", "stale_totals", "stale_ratings", "seasons"]
    writes.later(lambda: written.save(update_fields=fields))
    since = progress.behind_since or timezone.now()
    writes.commit(progress, **{"behind_since": since} | changes)
