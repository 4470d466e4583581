"""Shares the arithmetic of long work with a second process, and so with a second core.

That process works ahead while this one reads and writes. It holds no state and never opens the
database. If it fails, its share is done here.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import chain, pairwise
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

from scoring import apart

IDLE_SECONDS = 5
# Enough to go on with while this process works on a piece of its own, and writes.
MOST_GIVEN = 4
MOST_AHEAD = 7
# Room for a whole piece, so that neither side waits for the other to read. Linux alone heeds it.
PIPE_SIZE = 2**20
_LENGTH_BYTES = 8


class Piece(NamedTuple):
    """Work whose input has been read. Nothing changes until `keep` is given its result."""

    work: Callable[[], Any]  # It must pickle, and need no Django.
    keep: Callable[[Any], None]
    full: bool  # As large as a piece may be, so more are likely to follow.


def worked_out(pieces: Iterable[Piece]) -> Iterator[tuple[Piece, Any]]:
    """Each piece with its result, in order. Later ones are read before earlier ones are given."""
    begun: deque[tuple[Piece, Future[bytes] | None, Any]] = deque()
    for piece, following in pairwise(chain(pieces, [None])):
        assert piece
        # With little else to keep, this process would only wait for the last one. So short work
        # starts no other.
        answer = partner.offer(piece.work) if following or len(begun) > 2 else None
        begun.append((piece, answer, None if answer else piece.work()))
        while begun:
            first, answer, result = begun[0]
            if answer and not answer.done() and following and len(begun) < MOST_AHEAD:
                break
            begun.popleft()
            if answer:
                result = pickle.loads(answer.result()) if answer.result() else first.work()
            yield first, result


class Partner:
    """The second process. It starts when first offered work, and ends when left idle."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None
        self.owed: deque[Future[bytes]] = deque()

    def offer(self, work: Callable[[], object]) -> Future[bytes] | None:
        """None if it has enough to do. The answer is pickled, or empty if the process ended."""
        with self.lock:
            if len(self.owed) >= MOST_GIVEN:
                return None
            with suppress(OSError):
                self.process = self.process or self._start()
                assert self.process.stdin
                answer: Future[bytes] = Future()
                message = pickle.dumps(work)
                self.owed.append(answer)
                _send(message, self.process.stdin)
                return answer
        return None

    def _start(self) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        process = apart.start(__name__, stdin=pipe, stdout=pipe, pipesize=PIPE_SIZE)
        threading.Thread(target=self._listen, args=[process], name="partner", daemon=True).start()
        return process

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        for answer in _received(process.stdout):
            self.owed.popleft().set_result(answer)
        with self.lock:
            while self.owed:
                self.owed.popleft().set_result(b"")
            self.process = None
        with suppress(OSError), process:  # Leaving closes its pipes, and waits for it.
            process.kill()


def _send(message: bytes, pipe: IO[bytes]) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def _received(pipe: IO[bytes]) -> Iterator[bytes]:
    """Until the pipe closes. A message that was cut short is dropped."""
    while length := int.from_bytes(pipe.read(_LENGTH_BYTES)):
        if len(message := pipe.read(length)) < length:
            return
        yield message


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its pipes close.
    gc.set_threshold(50_000)  # A piece makes many small objects, and no cycles.
    inbox: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for message in _received(sys.stdin.buffer):
            inbox.put(message)
        os._exit(0)

    threading.Thread(target=listen).start()
    try:
        while True:
            _send(pickle.dumps(pickle.loads(inbox.get(timeout=IDLE_SECONDS))()), sys.stdout.buffer)
    finally:
        os._exit(0)  # An error here comes again in the first process, which reports it.


partner = Partner()

if __name__ == "__main__":
    _serve()
