"""Shares the arithmetic of long work with a second process, and so with a second core.

That process holds no state and never opens the database. If it fails, its share is done here.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BufferedReader
from typing import IO, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

IDLE_SECONDS = 5
FEWEST_ITEMS = 20
# Room for a whole share, so that neither side waits for the other to read. Linux alone heeds it.
PIPE_SIZE = 2**20
# Waiting this long for its answer means that it was given too much.
A_WAIT = 0.005


class Partner:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None
        self.timer: threading.Timer | None = None
        self.share = 0.5

    def map(
        self, work: Callable[[Sequence[T]], list[R]], items: Sequence[T], long: bool
    ) -> list[R]:
        """`work(items)`, which must pickle. Only `long` work is worth starting the process for."""
        wanted = (long or self.process is not None) and len(items) >= FEWEST_ITEMS
        if not wanted or not self.lock.acquire(blocking=False):
            return work(items)
        try:
            return self._split(work, items)
        except BaseException:
            self._end()  # It may still owe an answer, which must not pass for the next one.
            raise
        finally:
            self._end_when_idle()
            self.lock.release()

    def _split(self, work: Callable[[Sequence[T]], list[R]], items: Sequence[T]) -> list[R]:
        cut = round(len(items) * (1 - self.share))
        try:
            self.process = self.process or _start()
            assert self.process.stdin and self.process.stdout
            _send((work, items[cut:]), self.process.stdin)
            own, done = work(items[:cut]), time.monotonic()
            cast("BufferedReader", self.process.stdout).peek(1)
            waited = time.monotonic() - done
            theirs: list[R] = pickle.load(self.process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end()
            return work(items)
        move = -0.02 if waited > A_WAIT else 0.02
        self.share = min(max(self.share + move, 0.2), 0.8)
        return own + theirs

    def _end_when_idle(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = threading.Timer(IDLE_SECONDS, self.end)
        self.timer.daemon = True
        self.timer.start()

    def end(self) -> None:
        with self.lock:
            self._end()

    def _end(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start() -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-P", "-m", __name__]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, pipesize=PIPE_SIZE)


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its pipes close.
    gc.set_threshold(50_000)  # A share makes many small objects, and no cycles.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            work, items = pickle.load(sys.stdin.buffer)
            _send(work(items), sys.stdout.buffer)


partner = Partner()

if __name__ == "__main__":
    _serve()
