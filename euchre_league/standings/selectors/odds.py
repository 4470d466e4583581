"""A game's odds, without holding up the threads that record hands."""

import logging
import threading
from collections import OrderedDict
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import suppress
from typing import NamedTuple

from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.standings.models import OutcomeCounts, Progress
from scoring.odds import worker
from scoring.odds.coverage import can_model, is_reliable
from scoring.odds.model import Odds, certain, positions_along

logger = logging.getLogger(__name__)

MOST_KEPT = 256
MOST_WAITING = 32

Answer = list[Odds | None]


class GameOdds(NamedTuple):
    # None where there are no odds: they are pending, they can't be relied on under the game's
    # rules, or the game is too long to work out.
    odds: Answer
    pending: bool = False
    needs_hands: bool = False  # they will be reliable once the league has played more


class OddsCache:
    """Recent answers from the odds' process. Only one thread at a time waits for an answer."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._answers: OrderedDict[str, Future[Answer]] = OrderedDict()
        self._lock, self._one_waits = threading.Lock(), threading.Lock()

    def ask(self, question: str, timeout: float) -> Answer | None:
        """The answer, or None if it isn't in yet. The work goes on, so asking again finds it."""
        if (future := self._future_for(question)) is None:
            return None
        if not future.done() and self._one_waits.acquire(blocking=False):
            try:
                wait([future], timeout)
            finally:
                self._one_waits.release()
        if not future.done():
            return None
        if error := future.exception():
            logger.warning("Odds were not worked out: %s", error)
            with self._lock:
                self._answers.pop(question, None)
            return None
        return future.result()

    def _future_for(self, question: str) -> Future[Answer] | None:
        with self._lock:
            if question not in self._answers:
                if sum(not each.done() for each in self._answers.values()) >= MOST_WAITING:
                    return None
                self._answers[question] = self._submit(question)
                if len(self._answers) > MOST_KEPT:
                    self._answers.popitem(last=False)
            self._answers.move_to_end(question)
            return self._answers[question]

    def _submit(self, question: str) -> Future[Answer]:
        """Send a question to the pool, starting one if there is none or its process has died."""
        if self._pool is not None:
            with suppress(BrokenExecutor):
                return self._pool.submit(worker.answer, question)
        self._pool = worker.start_pool()
        return self._pool.submit(worker.answer, question)


_cache = OddsCache()


def odds_of(game: Game, timeout: float, *, along: bool = False) -> GameOdds:
    """A game's odds now, or `along` it: before the first hand, and after each line."""
    sheet = game.sheet
    ending: Answer = []
    if sheet.results:
        ending = [certain(sheet.results) if has_result(game) else None]
    positions = positions_along(sheet)
    if not along:
        positions = [] if ending else positions[-1:]
    if not positions:
        return GameOdds([*ending])
    counts = _league_counts(game)
    if not is_reliable(sheet.rules, counts):
        return GameOdds([*[None] * len(positions), *ending], needs_hands=can_model(sheet.rules))
    answer = _cache.ask(worker.question(sheet.rules, counts, positions), timeout)
    found = [*(answer or [None] * len(positions)), *ending]
    if sheet.no_ties:
        found = [odds and odds.played_off() for odds in found]
    if game.status == Status.ABANDONED:
        found[-1] = None
    return GameOdds(found, pending=answer is None)


def _league_counts(game: Game) -> dict[str, int]:
    if game.league_id is None:
        return {}
    snapshot = Progress.objects.filter(pk=game.league_id).values("snapshot")
    counts = OutcomeCounts.objects.filter(snapshot__in=snapshot, variant=game.variant)
    return counts.values_list("for_odds", flat=True).first() or {}
