"""Best partner, worst partner and nemesis, allowing for small samples."""

from collections.abc import Mapping
from typing import TypeVar

from scoring.ranking import Record

Who = TypeVar("Who")

# Every record starts as if from this many games, half of them won.
EVEN_GAMES = 10


def steadied(record: Record) -> float:
    """The win rate with EVEN_GAMES added: 1 from 1 gives 55%, and 14 from 20 gives 63%."""
    return (record.won + EVEN_GAMES / 2) / (record.wins + record.losses + record.ties + EVEN_GAMES)


def best_first(records: Mapping[Who, Record]) -> list[Who]:
    return sorted(records, key=lambda who: (-steadied(records[who]), -records[who].games))


def best_and_worst(records: Mapping[Who, Record]) -> tuple[Who | None, Who | None]:
    """The best of the winning records and the worst of the losing ones. Either may be None."""
    lead = {who: steadied(record) - 0.5 for who, record in records.items()}
    ahead, behind = ([who for who in records if sign * lead[who] > 0] for sign in (1, -1))
    return (
        max(ahead, key=lambda who: (lead[who], records[who].games), default=None),
        max(behind, key=lambda who: (-lead[who], records[who].games), default=None),
    )
