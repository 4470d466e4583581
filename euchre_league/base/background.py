"""Waking the background worker.

Owed work lives in the database, so a message only says "look now". One that is lost costs a few
seconds: the worker also runs every task whose name ends in ".sweep", at start and from then on.
"""

import logging
from functools import partial

from django.db import transaction

from euchre_league.celery import app

logger = logging.getLogger(__name__)


def wake(task_name: str, *args: str | int) -> None:
    """Enqueue a task once the current transaction commits. Never raises, and never waits."""
    transaction.on_commit(partial(_send, task_name, args))


def _send(task_name: str, args: tuple[str | int, ...]) -> None:
    try:
        app.send_task(task_name, args, retry=False)
    except Exception as error:
        logger.warning("Could not wake %s: %s", task_name, error)
