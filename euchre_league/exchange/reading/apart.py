"""Reads a file in a process of its own, at low priority and with bounded memory.

A long reading then doesn't hold Python's lock against the threads that record hands, and a
workbook that ends its reader doesn't end the server.
"""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Mapping

from euchre_league.exchange.reading import files, limits, workbooks
from euchre_league.exchange.reading.findings import Choices, Reading, UnreadableError
from euchre_league.exchange.reading.whole import read_here, too_slow
from scoring.phrases import gettext_noop

_SMALL = 64 * 1024  # Text of this size is read in less time than a process takes to start.
_OUT_OF_MEMORY = 3
# Each reading keeps a web thread waiting, and the tables need the others.
_readers = threading.BoundedSemaphore(2)


def read(
    data: bytes, choices: Choices | None = None, known: Mapping[str, str] | None = None
) -> Reading:
    """Read any file but our own export. `known` maps the league's names to those now in use."""
    files.check_kind(data)
    files.check_size(len(data))
    job = (data, choices or Choices(), known or {})
    if len(data) <= _SMALL and not workbooks.is_workbook(data):
        return read_here(*job)
    if not _readers.acquire(timeout=3):
        raise UnreadableError(
            "rate_limited", gettext_noop("Other files are being read. Try again in a moment.")
        )
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps(job),
            capture_output=True,
            timeout=limits.MOST_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise too_slow() from None
    finally:
        _readers.release()
    if child.returncode == 1:
        raise RuntimeError(f"The reader failed: {child.stderr.decode(errors='replace')}")
    if child.returncode:
        raise UnreadableError(
            "too_large",
            gettext_noop(
                "This file is damaged, or takes too much memory to open, as when one cell lies "
                "far from the others. Copy the results alone into a new sheet."
            ),
        )
    answer: Reading | UnreadableError = pickle.loads(child.stdout)
    if isinstance(answer, UnreadableError):
        raise answer
    return answer


def _serve() -> None:
    # Not every system has these limits; the other bounds hold without them.
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (limits.MOST_MEMORY, limits.MOST_MEMORY))
    gc.disable()  # A reading keeps nearly all that it makes.
    answer: Reading | UnreadableError
    try:
        answer = read_here(*pickle.load(sys.stdin.buffer))
    except UnreadableError as error:
        answer = error
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
