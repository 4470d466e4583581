"""Reads a file in a process of its own, at low priority and with bounded memory.

A long reading then doesn't hold Python's lock against the threads that record hands, and a
workbook that ends its reader doesn't end the server.
"""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from functools import partial
from tempfile import TemporaryFile
from typing import TypeVar

import django
from django.utils import translation

from euchre_league.exchange.parsers import files, limits, workbooks
from euchre_league.exchange.parsers.parse import read_here, too_slow
from euchre_league.exchange.parsers.results import Choices, ParseResult, UnreadableError
from scoring.phrases import gettext_noop

T = TypeVar("T")

SMALL = 64 * 1024  # Text of this size is read in less time than a process takes to start.
_OUT_OF_MEMORY, _OUT_OF_TIME = 3, 4
_PATIENCE = 4  # Seconds by the clock for each of CPU, since the process gives way to all others.
# Each reading keeps a thread waiting, and the tables need the others.
_readers = threading.BoundedSemaphore(2)


def read(
    data: bytes,
    choices: Choices,
    known: Mapping[str, str],
    seconds: int = limits.MOST_SECONDS,
    meanwhile: Callable[[], None] = lambda: None,
) -> ParseResult:
    """Read any file but our own export, in so many seconds of CPU.

    `known` maps the league's names to those now in use. `meanwhile` is called every second.
    """
    files.check(data)
    job = partial(read_here, data, choices, known, seconds)
    is_small = len(data) <= SMALL and not workbooks.is_workbook(data)
    return job() if is_small else run(job, seconds, meanwhile)


def run(
    job: Callable[[], T], seconds: int, meanwhile: Callable[[], None], *, with_django: bool = False
) -> T:
    """Call `job` in the other process. One that imports models needs `with_django`."""
    language = (translation.get_language() or "en") if with_django else None
    if not _readers.acquire(timeout=3):
        raise UnreadableError(
            "rate_limited", gettext_noop("Other files are being read. Try again in a moment.")
        )
    try:
        status, output = _run([(seconds, language), job], _PATIENCE * seconds, meanwhile)
    finally:
        _readers.release()
    if status == 1:
        raise RuntimeError("The reader failed, and has logged why.")
    if status == _OUT_OF_TIME:
        raise too_slow()
    if status:
        raise UnreadableError(
            "too_large",
            gettext_noop(
                "This file is damaged, or takes too much memory to open, as when one cell lies "
                "far from the others. Copy the results alone into a new sheet."
            ),
        )
    answer: T | UnreadableError = pickle.loads(output)
    if isinstance(answer, UnreadableError):
        raise answer
    return answer


def _run(inputs: list[object], seconds: int, meanwhile: Callable[[], None]) -> tuple[int, bytes]:
    with TemporaryFile() as given, TemporaryFile() as answer:
        for each in inputs:
            pickle.dump(each, given)
        given.seek(0)
        # The child imports from where this process does, and not from the current folder.
        env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        command = [sys.executable, "-P", "-m", __name__]
        with subprocess.Popen(command, env=env, stdin=given, stdout=answer) as child:
            try:
                for _second in range(seconds):
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        status = child.wait(1)
                        answer.seek(0)
                        return status, answer.read()
                    meanwhile()
            finally:
                child.kill()
    return _OUT_OF_TIME, b""


def _serve() -> None:
    seconds, language = pickle.load(sys.stdin.buffer)
    if language:
        django.setup()
        translation.activate(language)
    job = pickle.load(sys.stdin.buffer)
    # Not every system has these limits; the other bounds hold without them.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        os.nice(5)
        signal.signal(signal.SIGXCPU, lambda *_: os._exit(_OUT_OF_TIME))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + limits.MOST_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (limits.MOST_MEMORY, limits.MOST_MEMORY))
    gc.disable()  # A reading keeps nearly all that it makes.
    try:
        answer = job()
    except UnreadableError as error:
        answer = error
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
