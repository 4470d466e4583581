"""A turn of work on a league's imports. They go one at a time, so each sees what the last added."""

import logging
import time
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from euchre_league.base.problems import Problem
from euchre_league.exchange.importing import storing, undoing
from euchre_league.exchange.importing.wording import freeze
from euchre_league.exchange.models import OWED, Import, Stage
from euchre_league.exchange.reading.findings import UnreadableError
from scoring.phrases import Phrase, gettext_noop

logger = logging.getLogger(__name__)

TURN_SECONDS = 1.0
# Where getting ready is slow, as with a large export, a turn lasts this many times as long.
WORTH_IT = 10
LEASE = timedelta(seconds=10)


def owed() -> QuerySet[Import]:
    return Import.objects.filter(stage__in=OWED).order_by("started_at", "id")


def take_turn(league_id: int) -> bool:
    """Work on the league's oldest unfinished import for a moment. True if there may be more."""
    made = owed().filter(league=league_id).select_related("league").first()
    if made is None:
        return False
    row, now = Import.objects.filter(pk=made.pk), timezone.now()
    if not row.filter(busy_until__lte=now).update(busy_until=now + LEASE):
        return False
    try:
        _work(made)
    except storing.OvertakenError:
        pass
    except (OperationalError, InterfaceError):
        raise  # The database is away or full. The sweep comes back to this.
    except Exception as error:
        if made.stage == Stage.UNDOING:
            raise
        fault = freeze(_reason(error))
        row.filter(stage=Stage.RUNNING).update(stage=Stage.UNDOING, fault=fault)
    row.update(busy_until=timezone.now())
    return True


def _work(made: Import) -> None:
    started = time.monotonic()
    turn = None
    for _ in (storing if made.stage == Stage.RUNNING else undoing).steps(made):
        spent = time.monotonic() - started
        turn = max(TURN_SECONDS, WORTH_IT * spent) if turn is None else turn
        if spent > turn:
            return
        if made.busy_until - timezone.now() < LEASE / 2:
            made.busy_until = timezone.now() + LEASE
            made.save(update_fields=["busy_until"])


def _reason(error: Exception) -> Phrase:
    if isinstance(error, UnreadableError):
        return error.phrase
    if isinstance(error, Problem):
        return Phrase("%(fault)s", fault=error.detail)
    logger.error("An import failed, and is being undone", exc_info=error)
    return Phrase(gettext_noop("Something went wrong on the server. Tell whoever runs it."))
