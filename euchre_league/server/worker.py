"""The Celery worker, as a process or as a thread of the server, and the timer for its sweep."""

import logging
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from celery import bootsteps, signals
from celery.concurrency.thread import TaskPool
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from django.db import close_old_connections
from kombu import Connection

from euchre_league.base.background import Sender
from euchre_league.celery import app
from euchre_league.server.tasks import SWEEP_ALL, SWEEP_SECONDS

logger = logging.getLogger(__name__)

# Two, so that a long import leaves room for standings.
CONCURRENCY = 2
TASKS_A_CONNECTION = 1000


class SweepTimer(bootsteps.StartStopStep):
    """Sends the sweep task regularly while the worker is connected, in place of Celery beat."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def __init__(self, parent: Any, **options: Any) -> None:
        super().__init__(parent, **options)
        self.sender = Sender()
        self.timer: Any = None

    def start(self, parent: Any) -> None:
        self.send_sweep()
        self.timer = parent.timer.call_repeatedly(SWEEP_SECONDS, self.send_sweep)

    def stop(self, parent: Any) -> None:
        if self.timer:
            self.timer.cancel()

    def send_sweep(self) -> None:
        self.sender.send((SWEEP_ALL, ()))


class RetryingConsumer(Consumer):
    """Waits for the broker without end, trying every second.

    Celery's own waits longer and longer, up to half a minute, and exits after 100 tries.
    """

    task_consumer: Any

    def ensure_connected(self, conn: Connection) -> Connection:
        logged = False

        def log_once(error: BaseException, interval: float) -> None:
            nonlocal logged
            if not logged:
                logger.warning("Waiting for the broker: %s", error)
            logged = True

        conn.ensure_connection(
            log_once, interval_start=1, interval_step=0, interval_max=1, callback=maybe_shutdown
        )
        self.first_connection_attempt = False
        return conn

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        # Kombu would hand held messages back over the lost connection, and crash the worker.
        # The sweep finds their work.
        if self.task_consumer:
            self.task_consumer.channel.do_restore = False
        super().on_connection_error_after_connected(exc)


class EmbeddedPool(TaskPool):
    def on_apply(self, *args: Any, **kwargs: Any) -> Any:
        # Python refuses new work once it is ending. The sweep finds it at the next start.
        with suppress(RuntimeError):
            return super().on_apply(*args, **kwargs)


def work(arguments: list[str]) -> None:
    """Run workers until stopped. The arguments are those of `celery worker`."""
    pool = "threads" if os.name == "nt" else "prefork"
    usual = [f"--pool={pool}", f"--concurrency={CONCURRENCY}", "--without-mingle"]
    _keep_connections()
    app.loader.import_default_modules()
    sys.dont_write_bytecode = True  # As in the web process: a full disk would cut a .pyc off.
    print("The worker is running. Ctrl-C stops it.", flush=True)
    app.start(["--quiet", "worker", *usual, "--without-gossip", "--without-heartbeat", *arguments])


def _keep_connections() -> None:
    """Keep database connections between tasks: connecting costs more than a short task does.

    A kept connection is checked before each task, as it is before each request.
    """
    app.conf.update(CELERY_DB_REUSE_MAX=TASKS_A_CONNECTION)
    signals.task_prerun.connect(close_old_connections)


def start_embedded() -> None:
    """Run a worker in a thread of this process, fed by the broker in its memory."""
    app.loader.import_default_modules()
    threading.Thread(target=_work_embedded, name="worker", daemon=True).start()


def _work_embedded() -> None:
    while threading.main_thread().is_alive():
        app.WorkController(
            pool_cls=EmbeddedPool,
            concurrency=CONCURRENCY,
            # Acknowledgements wait up to 2 s in this worker's loop, and so would the next message.
            prefetch_multiplier=0,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        ).start()
        time.sleep(1)  # It returns only after an error, which it has logged.
