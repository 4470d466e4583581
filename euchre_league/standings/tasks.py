"""The tasks that keep standings up with the games."""

import time
from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db import Error
from django.db.models import Q
from django.utils import timezone

from euchre_league.base.background import wake
from euchre_league.leagues.revisions import CATCH_UP
from euchre_league.standings.health import leagues_behind
from euchre_league.standings.keeping import steps
from euchre_league.standings.keeping.writes import OvertakenError
from euchre_league.standings.models import Progress

CLEAR = "standings.clear"
# After this long, a league goes to the back of the queue.
TURN_SECONDS = 0.3
# A league that took a step this lately has a worker on it.
AT_WORK = timedelta(seconds=2)
LONGEST_WAIT_SECONDS = 300


@shared_task(name=CATCH_UP)
def catch_up(league_id: int) -> None:
    deadline = time.monotonic() + TURN_SECONDS
    stepped = False
    while (progress := steps.progress_of(league_id)) and _is_due(progress):
        try:
            if steps.is_fresh(progress, progress.league):
                return
            if stepped and time.monotonic() > deadline:
                wake(CATCH_UP, league_id)
                return
            steps.step(progress)
        except OvertakenError:
            return
        except Exception as error:
            _back_off(progress, error)
            raise
        stepped = True


@shared_task(name="standings.sweep")
def sweep() -> None:
    now = timezone.now()
    resting = Q(progress__retry_at__gt=now)
    at_work = Q(progress__behind_since__isnull=False, progress__stepped_at__gt=now - AT_WORK)
    for league_id in leagues_behind().exclude(resting | at_work).values_list("pk", flat=True):
        wake(CATCH_UP, league_id)
    clear()


@shared_task(name=CLEAR)
def clear() -> None:
    if steps.clear_some():
        wake(CLEAR)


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
