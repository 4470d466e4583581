"""The tasks that keep standings up with the games."""

import time
from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db import Error
from django.utils import timezone

from euchre_league.base.background import wake
from euchre_league.leagues.revisions import CATCH_UP
from euchre_league.standings.health import leagues_behind
from euchre_league.standings.keeping import steps
from euchre_league.standings.keeping.writes import OvertakenError
from euchre_league.standings.models import Progress

CARRY_ON, CLEAR = "standings.carry_on", "standings.clear"
# After this long, a league goes to the back of the queue.
TURN_SECONDS = 1.0
# A league that took a step this lately has a worker on it.
AT_WORK = timedelta(seconds=2)
LONGEST_WAIT_SECONDS = 300


@shared_task(name=CATCH_UP)
def catch_up(league_id: int) -> None:
    progress = steps.progress_of(league_id)
    if progress and _is_due(progress):
        if progress.behind_since and timedelta() < timezone.now() - progress.stepped_at < AT_WORK:
            wake(CATCH_UP, league_id)  # That worker may stop short of this change. Ask again soon.
        else:
            _take_a_turn(progress)


@shared_task(name=CARRY_ON)
def carry_on(league_id: int) -> None:
    if progress := steps.progress_of(league_id):
        _take_a_turn(progress)


@shared_task(name="standings.sweep")
def sweep() -> None:
    due = leagues_behind().exclude(progress__retry_at__gt=timezone.now())
    for league_id in due.values_list("pk", flat=True):
        wake(CATCH_UP, league_id)
    clear()


@shared_task(name=CLEAR)
def clear() -> None:
    if steps.clear_some():
        wake(CLEAR)


def _take_a_turn(progress: Progress) -> None:
    """Up to the league's revision as it was read. A later change has sent its own message."""
    try:
        if not steps.is_fresh(progress, progress.league):
            steps.step(progress, until=time.monotonic() + TURN_SECONDS)
        if not steps.is_fresh(progress, progress.league):
            wake(CARRY_ON, progress.pk)
    except OvertakenError:
        wake(CATCH_UP, progress.pk)
    except Exception as error:
        _back_off(progress, error)
        raise


def _is_due(progress: Progress) -> bool:
    return progress.retry_at is None or progress.retry_at <= timezone.now()


def _back_off(progress: Progress, error: Exception) -> None:
    now = timezone.now()
    wait = min(2 ** min(progress.failures + 1, 16), LONGEST_WAIT_SECONDS)
    with suppress(Error):  # With the database away, the league is not at fault.
        Progress.objects.filter(pk=progress.pk, turn=progress.turn).update(
            failures=progress.failures + 1,
            retry_at=now + timedelta(seconds=wait),
            error=type(error).__name__[:100],
            behind_since=progress.behind_since or now,
        )
