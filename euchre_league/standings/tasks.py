"""The tasks that keep standings up with the games."""

import time
from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db import Error
from django.db.models import QuerySet
from django.utils import timezone

from euchre_league.base.background import wake
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import CATCH_UP
from euchre_league.standings.compute import cleanup, steps
from euchre_league.standings.compute.writes import OvertakenError
from euchre_league.standings.health import leagues_behind
from euchre_league.standings.models import Progress

CARRY_ON, CLEAR = "standings.carry_on", "standings.clear"
# After this long, a league goes to the back of the queue.
TURN_SECONDS = 0.25
# With no other league behind, a league takes several turns in a row, to skip the queue's delay.
MOST_TURNS = 20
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
    for league_id in _leagues_due().values_list("pk", flat=True):
        wake(CATCH_UP, league_id)
    clear()


@shared_task(name=CLEAR)
def clear() -> None:
    if cleanup.clear_some():
        wake(CLEAR)


def _take_a_turn(progress: Progress) -> None:
    """Work toward the league's revision as it was read. A later change sends its own message."""
    try:
        if not steps.is_fresh(progress, progress.league):
            steps.step(progress, _Turns(progress.pk).are_over)
        if not steps.is_fresh(progress, progress.league):
            wake(CARRY_ON, progress.pk)
    except OvertakenError:
        wake(CATCH_UP, progress.pk)
    except Exception as error:
        _back_off(progress, error)
        raise


class _Turns:
    def __init__(self, league_id: int) -> None:
        self.league_id, self.taken, self.began = league_id, 0, time.monotonic()

    def are_over(self) -> bool:
        if time.monotonic() - self.began < TURN_SECONDS:
            return False
        self.taken, self.began = self.taken + 1, time.monotonic()
        return self.taken >= MOST_TURNS or _leagues_due().exclude(pk=self.league_id).exists()


def _leagues_due() -> QuerySet[League]:
    return leagues_behind().exclude(progress__retry_at__gt=timezone.now())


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
