"""Django's SQLite backend, with writers served in order.

SQLite keeps no queue: a writer that finds it locked sleeps for up to 100 ms and tries again.
So work done in chunks, one straight after another, would keep a hand waiting until its very end.
Here the threads of one process take turns in order, and SQLite's lock is left for other processes.
"""

from __future__ import annotations

import threading
from collections import deque
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base


class WriteQueue:
    """A lock that is handed to whoever has waited longest."""

    def __init__(self) -> None:
        self.guard = threading.Lock()
        self.waiting: deque[threading.Lock] = deque()  # The first has the turn.

    def join(self) -> threading.Lock:
        """A place in the queue, which can be acquired once its turn has come."""
        place = threading.Lock()
        with self.guard:
            if self.waiting:
                place.acquire()
            self.waiting.append(place)
        return place

    def leave(self, place: threading.Lock) -> None:
        with self.guard:
            had_the_turn = self.waiting[0] is place
            self.waiting.remove(place)
            if had_the_turn and self.waiting:
                self.waiting[0].release()


queues: dict[str, WriteQueue] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    transaction_mode: str | None
    _place: tuple[WriteQueue, threading.Lock] | None = None

    def _start_transaction_under_autocommit(self) -> None:
        try:
            if self.transaction_mode == "IMMEDIATE":
                self._wait_for_turn()
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._end_turn()
            raise

    def _commit(self) -> Any:
        super()._commit()  # type: ignore[misc]
        self._end_turn()  # A commit that fails is followed by a rollback.

    def _rollback(self) -> Any:
        super()._rollback()  # type: ignore[misc]
        self._end_turn()  # A rollback that fails is followed by a close.

    def _close(self) -> Any:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._end_turn()

    def _wait_for_turn(self) -> None:
        self._end_turn()  # The last transaction may have been ended in SQL.
        queue = queues.setdefault(str(self.settings_dict["NAME"]), WriteQueue())
        self._place = (queue, queue.join())
        if not self._place[1].acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")

    def _end_turn(self) -> None:
        if self._place:
            (queue, place), self._place = self._place, None
            queue.leave(place)
