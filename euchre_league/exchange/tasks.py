from celery import shared_task

from euchre_league.base.background import wake
from euchre_league.exchange.imports import previews, worker
from euchre_league.exchange.imports.previews import ADVANCE


@shared_task(name=ADVANCE)
def advance(league_id: int) -> None:
    if worker.take_turn(league_id):
        wake(ADVANCE, league_id)  # To the back of the queue, behind other leagues' work.


@shared_task(name="exchange.sweep")
def sweep() -> None:
    for league_id in set(worker.owed().values_list("league", flat=True)):
        wake(ADVANCE, league_id)
    previews.discard_old()
