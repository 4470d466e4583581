"""Tells the background worker that there is work.

Owed work lives in the database, so a message only says "look now". One that is lost costs a few
seconds: the worker also runs every task whose name ends in ".sweep", at start and from then on.
Tasks may run twice, and at the same time.
"""

import logging
import os
import threading
import time
from collections import Counter
from functools import partial

from django.conf import settings
from django.db import transaction
from kombu import Connection

from euchre_league.celery import app

logger = logging.getLogger(__name__)

Message = tuple[str, tuple[str | int, ...]]
MOST_WAITING = 10_000
# By task: the seconds for which a message that was just sent holds back its repeats. Games that
# end together are then counted together, for little more than the cost of one.
PACES = {"standings.catch_up": 0.4}
# A message that was asked for this often while it waited holds back its repeats for longer, so
# that recording hands gets the processor first.
RUSH, RUSH_PACE = 4, 4


def wake(task_name: str, *args: str | int) -> None:
    """Enqueue a task once the current transaction commits. Never raises, and never waits."""
    transaction.on_commit(partial(outbox.put, (task_name, args)), robust=True)


def connect() -> Connection:
    """A connection to the broker that gives up quickly, where Celery's own would retry."""
    impatient = {"max_retries": 0, "socket_timeout": 0.5, "socket_connect_timeout": 0.5}
    options = settings.CELERY_BROKER_TRANSPORT_OPTIONS | impatient
    return app.connection_for_write(transport_options=options)


class Sender:
    """Sends messages for one thread, and says once, not every time, that the broker is away."""

    def __init__(self) -> None:
        self.connection: Connection | None = None
        self.failing = False

    def send(self, message: Message) -> bool:
        # A kept connection may have gone stale, so its failure earns a try on a new one.
        for last_try in (False, True) if self.connection else (True,):
            try:
                self.connection = self.connection or connect()
                app.send_task(*message, connection=self.connection, retry=False)
            except Exception as error:
                self.close()
                if last_try and not self.failing:
                    logger.warning("Background work waits for the broker: %s", error)
                    self.failing = True
            else:
                self.failing = False
                return True
        return False

    def close(self) -> None:
        if self.connection:
            self.connection.collect()  # Unlike close(), it asks nothing of a broker that is gone.
            self.connection = None


class Outbox:
    """Messages on their way out, sent by a thread so that no request waits for the broker."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.waiting: Counter[Message] = Counter()  # In order, and each sent once.
        self.held: dict[Message, float] = {}  # Until when.
        self.changed = threading.Condition()
        self.thread: threading.Thread | None = None

    def put(self, message: Message) -> None:
        with self.changed:
            if len(self.waiting) < MOST_WAITING:
                self.waiting[message] += 1
            if self.thread is None or not self.thread.is_alive():
                self.thread = threading.Thread(target=self._send, name="outbox", daemon=True)
                self.thread.start()
            self.changed.notify()

    def _send(self) -> None:
        sender = Sender()
        while True:
            for message in self._take_due():
                if not sender.send(message):
                    break  # The rest would fail too. The sweep finds their work.

    def _take_due(self) -> list[Message]:
        with self.changed:
            while True:
                now = time.monotonic()
                self.held = {each: until for each, until in self.held.items() if until > now}
                if due := [each for each in self.waiting if each not in self.held]:
                    break
                self.changed.wait(min(self.held.values()) - now if self.waiting else None)
            for message in due:
                slower = RUSH_PACE if self.waiting.pop(message) >= RUSH else 1
                self.held[message] = now + slower * PACES.get(message[0], 0)
            return due


outbox = Outbox()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=outbox.reset)  # A fork copies the lock but not the thread.
