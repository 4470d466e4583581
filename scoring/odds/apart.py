"""Working odds out in a process of their own, at low priority.

A first answer can take a second of pure Python. In a thread, that would hold the interpreter's
lock against every other thread, and so slow down whatever else the program does.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from scoring import apart
from scoring.odds.model import Odds, Position, odds_model
from scoring.rules import Rules
from scoring.variants import rules_for

NICENESS = 10


def question(rules: Rules, counts: Mapping[str, int], positions: Sequence[Position]) -> str:
    return json.dumps([rules.variant.name, rules.as_dict(), counts, positions], sort_keys=True)


class Reckoner:
    """For one thread. Its process starts when first asked, and ends when this one does."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[str] | None = None

    def answer(self, question: str) -> list[Odds | None]:
        """Raises OSError if the process dies on it. The next question gets a new process."""
        if self.process is None or self.process.poll() is not None:
            self.close()
            pipe = subprocess.PIPE
            self.process = apart.start(__name__, stdin=pipe, stdout=pipe, text=True)
        assert self.process.stdin and self.process.stdout
        print(question, file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            raise ChildProcessError("The odds' process ended without an answer")
        return [odds and Odds(tuple(odds[0]), odds[1]) for odds in json.loads(line)]

    def close(self) -> None:
        if self.process:
            with suppress(OSError), self.process:  # Leaving closes its pipes, and waits for it.
                self.process.kill()
            self.process = None


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose end ends this.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for line in sys.stdin:
        variant, options, counts, positions = json.loads(line)
        model = odds_model(rules_for(variant, options), counts)
        odds = model.at_each([Position(tuple(scores), *rest) for scores, *rest in positions])
        print(json.dumps(odds), flush=True)


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _serve()
