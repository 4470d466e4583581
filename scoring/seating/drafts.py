"""Makes draft rounds that respect byes and pins, and searches for fairer ones."""

import random
from collections.abc import Container, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from scoring.seating.attendance import Attendance
from scoring.seating.history import History
from scoring.seating.measure import Faults, faults
from scoring.seating.rounds import from_line
from scoring.seating.search import Search

STEPS = 900_000
# A small night settles long before STEPS, so it gets this many for each seat.
STEPS_A_SEAT = 6_000
# With few players few moves keep partners new, so the steps go to several starts with other byes.
SMALL_NIGHT, STARTS = 11, 12


@dataclass(frozen=True)
class Draft:
    lines: list[list[int]]
    faults: Faults


def drafted(
    attendance: Attendance[Any], lines: Iterable[Sequence[int]], unplanned: Container[int] = ()
) -> Draft:
    """Return these lines as a draft, changed only where byes and pins require it."""
    turns, kept = deepcopy(attendance.turns), []
    for rough in lines:
        line = _with_pins(attendance, attendance.with_left_over(rough, turns, unplanned))
        turns.add(line[attendance.seats :], line)
        kept.append(line)
    return _measured(attendance, kept)


def shuffled(
    attendance: Attendance[Any], rounds: int, rng: random.Random, any_byes: bool = False
) -> Draft:
    """Return a random draft. Byes go to the longest wait, or with `any_byes` to anyone due one."""
    lines = (rng.sample(range(attendance.size), attendance.size) for _ in range(rounds))
    return drafted(attendance, lines, attendance.late if any_byes else range(attendance.size))


def improved(attendance: Attendance[Any], start: Draft, rng: random.Random) -> Draft:
    """A draft at least as fair as `start`."""
    rounds = len(start.lines)
    steps = min(STEPS, STEPS_A_SEAT * attendance.seats * rounds)
    if not rounds or attendance.size * rounds * 20 > STEPS:
        return start
    best, already = start, faults(attendance.past)
    tries = STARTS if attendance.size <= SMALL_NIGHT and rounds <= 2 * attendance.size else 1
    for attempt in range(tries):
        draft = shuffled(attendance, rounds, rng, any_byes=True) if attempt else start
        share = steps // tries
        # Opponents get in the way of the search for new partners, so that goes first, alone.
        if draft.faults.partner_repeats > already.partner_repeats:
            share //= 2
            draft = _searched(attendance, draft, rng, share, partners_only=True)
        settled = _searched(attendance, draft, rng, share, partners_only=False)
        best = min(best, settled, key=lambda each: each.faults)
    return best


def _searched(
    attendance: Attendance[Any], start: Draft, rng: random.Random, steps: int, partners_only: bool
) -> Draft:
    search = Search(
        start.lines, _counts(attendance, start.lines), attendance.pins, rng, partners_only
    )
    return _measured(attendance, search.run(steps))


def _counts(attendance: Attendance[Any], lines: list[list[int]]) -> History:
    return attendance.past.after(from_line(line, attendance.three_handed) for line in lines)


def _measured(attendance: Attendance[Any], lines: list[list[int]]) -> Draft:
    return Draft(lines, faults(_counts(attendance, lines)))


def _with_pins(attendance: Attendance[Any], line: list[int]) -> list[int]:
    """Bring each pinned player to their table, with their whole table if that is possible."""
    settled: set[int] = set()
    seat_of = {place: at for at, place in enumerate(line)} if attendance.pins else {}
    for place, table in attendance.pins.items():
        at, first = seat_of[place], table * 4
        if at >= attendance.seats:
            continue
        if not {at // 4, table} & settled:
            swaps = [(at // 4 * 4 + seat, first + seat) for seat in range(4)]
        elif at // 4 != table:
            swaps = [
                (at, to) for to in range(first, first + 4) if attendance.pins.get(line[to]) != table
            ]
            del swaps[1:]
        else:
            swaps = []
        for a, b in swaps:
            line[a], line[b] = line[b], line[a]
            seat_of[line[a]], seat_of[line[b]] = a, b
        settled.add(table)
    return line
