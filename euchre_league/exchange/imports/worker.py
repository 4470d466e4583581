"""Advances a league's imports. They run one at a time, so each sees what the last added."""

import logging
import time
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from euchre_league.base.exceptions import Problem
from euchre_league.exchange import parts
from euchre_league.exchange.imports import selectors, services, store, summary, undo
from euchre_league.exchange.imports.describe import phrase_to_json
from euchre_league.exchange.imports.totals import store as totals_store
from euchre_league.exchange.models import OWED, Import, Part, Stage
from euchre_league.exchange.parsers.limits import MOST_SECONDS
from euchre_league.exchange.parsers.results import UnreadableError
from euchre_league.exchange.parsers.roles import TOTALS
from euchre_league.leagues.access import Actor
from scoring.phrases import Phrase, gettext_noop

logger = logging.getLogger(__name__)

TURN_SECONDS = 1.0
# Where getting ready is slow, as with a large export, a turn lasts this many times as long.
WORTH_IT = 10
LEASE = timedelta(seconds=10)


def owed() -> QuerySet[Import]:
    unfinished = Import.objects.filter(stage__in=OWED, league__being_purged=False)
    return unfinished.order_by("started_at", "id")


class _Lease:
    """A lock on an import, which expires unless its task renews it."""

    def __init__(self, made: Import) -> None:
        self.row = Import.objects.filter(pk=made.pk)
        self.length = 3 * LEASE if made.stage == Stage.READING else LEASE
        self.until = timezone.now() + self.length

    def take(self) -> bool:
        return bool(self.row.filter(busy_until__lte=timezone.now()).update(busy_until=self.until))

    def renew(self) -> None:
        until = timezone.now() + self.length
        if until - self.until > LEASE / 3 and not self._move(until):
            raise store.OvertakenError

    def release(self) -> None:
        self._move(timezone.now())

    def _move(self, until: datetime) -> bool:
        held, self.until = self.row.filter(busy_until=self.until), until
        return bool(held.update(busy_until=until))


def take_turn(league_id: int) -> bool:
    """Work on the league's oldest unfinished import for a moment. True if there may be more."""
    made = owed().filter(league=league_id).select_related("league").first()
    if made is None:
        return False
    # A reading holds a worker throughout, so two at once would leave none for standings.
    readings = Import.objects.filter(stage=Stage.READING, busy_until__gt=timezone.now())
    stage, lease = made.stage, _Lease(made)
    if (stage == Stage.READING and readings.exists()) or not lease.take():
        return False
    try:
        (_read if stage == Stage.READING else _work)(made, lease)
    except store.OvertakenError:
        pass
    except (OperationalError, InterfaceError):
        raise  # The database is away or full. The sweep comes back to this.
    except Exception as error:
        if stage == Stage.UNDOING:
            raise
        lease.row.filter(stage=stage).update(
            stage=Stage.UNDOING, fault=phrase_to_json(_reason(error))
        )
    lease.release()
    return True


def _read(made: Import, lease: _Lease) -> None:
    try:
        analysis = summary.analyse(made, parts.file_of(made), MOST_SECONDS, lease.renew)
    except UnreadableError as error:
        if error.code == "rate_limited":
            return
        raise
    lease.renew()
    made.parts.exclude(kind=Part.Kind.FILE).delete()  # What a task that was cut off left.
    analysis.keep(made)
    with store.step(made):
        made.stage = Stage.PREVIEW
        made.save(update_fields=["stage", "summary", "problem_count", "games_found"])
        made.refresh_from_db(fields=["actor"])
        if made.actor and not selectors.refusal(made):
            started = services.start(made, Actor(**made.actor))
            made.stage, made.games_skipped = started.stage, started.games_skipped


def _work(made: Import, lease: _Lease) -> None:
    started = time.monotonic()
    turn = None
    storing = totals_store if made.summary.get("shape") == TOTALS else store
    for _ in (storing if made.stage == Stage.RUNNING else undo).steps(made):
        spent = time.monotonic() - started
        turn = max(TURN_SECONDS, WORTH_IT * spent) if turn is None else turn
        if spent > turn:
            return
        lease.renew()


def _reason(error: Exception) -> Phrase:
    if isinstance(error, UnreadableError):
        return error.phrase
    if isinstance(error, Problem):
        return Phrase("%(fault)s", fault=error.detail)
    logger.error("An import failed, and is being undone", exc_info=error)
    return Phrase(gettext_noop("Something went wrong on the server. Tell whoever runs it."))
