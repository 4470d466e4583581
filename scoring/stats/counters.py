"""Named counters, which add up across hands and games. A name that is missing counts 0.

The fields of `Record` are among the names. A name with a colon is split by what follows it, as in
"made:trump:hearts".
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from scoring.ranking import Record

Counters = Counter[str]


def record_in(counters: Mapping[str, int]) -> Record:
    return Record._make([counters.get(name, 0) for name in Record._fields])


def sum_of(many: Iterable[Counters]) -> Counters:
    """The sum of the counters. Counter's own `+` would drop the negative ones."""
    total: Counters = Counter()
    for counters in many:
        total.update(counters)
    return total


def without_zeros(counters: Counters) -> dict[str, int]:
    return {name: count for name, count in counters.items() if count}


def split_of(counters: Counters, name: str) -> Counters:
    """The counters named "name:value", by value."""
    prefix = f"{name}:"
    return Counter(
        {
            key.removeprefix(prefix): count
            for key, count in counters.items()
            if count and key.startswith(prefix)
        }
    )
