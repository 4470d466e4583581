"""Background work for tests that run in one process, with no worker."""

import time
from contextlib import suppress

from django.db import OperationalError, connection

from euchre_league.celery import app

MOST_ROUNDS = 2000


class HeldMessages:
    """Stands where the outbox does, and keeps each message until the test asks for it to run."""

    def __init__(self):
        self.waiting = {}

    def put(self, message):
        self.waiting[message] = None

    def take(self):
        """Remove and return the (task name, arguments) woken so far."""
        # A test's own transaction never commits, so what waits for that is run here.
        while connection.run_on_commit:
            _savepoints, callback, robust = connection.run_on_commit.pop(0)
            # A robust one may fail, as SQLite's VACUUM does inside the test's transaction.
            with suppress(*[OperationalError] * robust):
                callback()
        messages, self.waiting = list(self.waiting), {}
        return messages

    def run(self, sweep=True):
        """Run what was woken, then the sweeps, until nothing more is. A task's error is raised."""
        app.loader.import_default_modules()
        sweeps = sorted(name for name in app.tasks if sweep and name.endswith(".sweep"))
        for _ in range(MOST_ROUNDS):
            if not (messages := self.take()):
                for name in sweeps:
                    app.tasks[name]()
                if not (messages := self.take()):
                    return
            for name, arguments in messages:
                app.tasks[name](*arguments)
            time.sleep(0.002)  # The rounds must outlast a task's short wait for another worker.
        raise AssertionError(f"Background work never ends: {messages}")
