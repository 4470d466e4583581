"""SQLite keeps no queue: a writer that finds it locked sleeps for up to 100 ms and tries again.

So work done in chunks, one straight after another, would keep a hand waiting until its very end.
Here the threads of one process take turns in order, and SQLite's lock is left for other processes.
"""

import threading
from _thread import LockType
from collections import deque
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base


class Turns:
    """A lock that is handed to whoever has waited longest."""

    def __init__(self) -> None:
        self.guard = threading.Lock()
        self.line: deque[LockType] = deque()  # The first has the turn.

    def join(self) -> LockType:
        """A place in the line, which can be acquired once its turn has come."""
        place = threading.Lock()
        with self.guard:
            if self.line:
                place.acquire()
            self.line.append(place)
        return place

    def leave(self, place: LockType) -> None:
        with self.guard:
            had_the_turn = self.line[0] is place
            self.line.remove(place)
            if had_the_turn and self.line:
                self.line[0].release()


turns: dict[str, Turns] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    transaction_mode: str | None
    _place: tuple[Turns, LockType] | None = None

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
        line = turns.setdefault(str(self.settings_dict["NAME"]), Turns())
        self._place = (line, line.join())
        if not self._place[1].acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")

    def _end_turn(self) -> None:
        if self._place:
            (line, place), self._place = self._place, None
            line.leave(place)
