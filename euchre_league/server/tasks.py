"""The sweep, which finds the work that a lost message left behind."""

import logging
import math
import time

from celery import shared_task
from django.db import InterfaceError, OperationalError, connection

from euchre_league.celery import app
from euchre_league.server.models import Heartbeat
from euchre_league.server.outage import in_one_line

logger = logging.getLogger(__name__)

SWEEP_ALL = "server.sweep_all"
SWEEP_SECONDS = 3
HEARTBEAT_SECONDS = 20

_last_sweep = -math.inf


@shared_task(name=SWEEP_ALL)
def sweep_all() -> None:
    global _last_sweep
    # Requests to sweep pile up behind long work, and one answers them all.
    if time.monotonic() - _last_sweep < SWEEP_SECONDS / 2:
        return
    _last_sweep = time.monotonic()
    try:
        run_sweeps()
        Heartbeat.beat(Heartbeat.WORKER, every=HEARTBEAT_SECONDS)
    except (OperationalError, InterfaceError) as error:
        logger.warning("The sweep waits for the database: %s", in_one_line(error))


def run_sweeps() -> None:
    connection.ensure_connection()
    for name in sorted(app.tasks):
        if name.endswith(".sweep"):
            try:
                app.tasks[name]()
            except Exception:  # One app's failure must not keep the others from their work.
                logger.exception("%s failed", name)
