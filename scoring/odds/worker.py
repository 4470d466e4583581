"""A process that works odds out at low priority, away from the threads that record hands."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext
from typing import Any

from scoring.odds.model import Odds, Position, odds_model
from scoring.rules import Rules
from scoring.variants import rules_for

NICENESS = 10


class _DaemonContext(SpawnContext):
    """Starts daemon processes. A web process would wait for any other kind before it exits."""

    def Process(self, **options: Any) -> Any:  # type: ignore[override]
        return SpawnContext.Process(daemon=True, **options)


def start_pool() -> ProcessPoolExecutor:
    """A pool of one process, for `answer`. It ends when this process does, even if killed."""
    return ProcessPoolExecutor(1, _DaemonContext(), initializer=_set_up)


def question(rules: Rules, counts: Mapping[str, int], positions: Sequence[Position]) -> str:
    """The argument of `answer`. Equal questions are equal text, so it serves as a cache key."""
    return json.dumps([rules.variant.name, rules.as_dict(), counts, positions], sort_keys=True)


def answer(question: str) -> list[Odds | None]:
    """The odds at each of a question's positions."""
    variant, options, counts, positions = json.loads(question)
    model = odds_model(rules_for(variant, options), counts)
    return model.at_each([Position(tuple(scores), *rest) for scores, *rest in positions])


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, whose exit ends this.
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
