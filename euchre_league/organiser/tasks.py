"""The tasks that remove deleted leagues once they can no longer be restored."""

from celery import shared_task

from euchre_league.base.background import wake
from euchre_league.organiser.services import purge

PURGE = "organiser.purge"


@shared_task(name=PURGE)
def purge_league(league_id: int) -> None:
    purge.purge_some(league_id)


@shared_task(name="organiser.sweep")
def sweep() -> None:
    # Nobody waits for a purge, so one league gets one turn a sweep.
    if league := purge.leagues_due().order_by("deleted_at").first():
        wake(PURGE, league.pk)
