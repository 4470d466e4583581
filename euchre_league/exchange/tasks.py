from celery import shared_task

from euchre_league.base.background import wake
from euchre_league.exchange.importing import previews, working
from euchre_league.exchange.importing.previews import ADVANCE


@shared_task(name=ADVANCE)
def advance(league_id: int) -> None:
    if working.take_turn(league_id):
        wake(ADVANCE, league_id)  # To the back of the queue, behind other leagues' work.


@shared_task(name="exchange.sweep")
def sweep() -> None:
    for league_id in set(working.owed().values_list("league", flat=True)):
        wake(ADVANCE, league_id)
    previews.discard_old()
