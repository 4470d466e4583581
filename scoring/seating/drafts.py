"""Turns rough lines into rounds that keep a room's rules, and then makes them fairer."""

import random
from collections.abc import Container, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from scoring.seating.history import History
from scoring.seating.measure import Faults, faults
from scoring.seating.room import Room
from scoring.seating.rounds import from_line
from scoring.seating.search import Search

STEPS = 900_000
# A small night settles long before STEPS, so it gets this many for each seat.
STEPS_A_SEAT = 6_000
# In a small room few moves keep partners new, so the steps go to several starts with other byes.
SMALL_ROOM, STARTS = 11, 12


@dataclass(frozen=True)
class Draft:
    lines: list[list[int]]
    faults: Faults


def drafted(
    room: Room[Any], lines: Iterable[Sequence[int]], unplanned: Container[int] = ()
) -> Draft:
    """These lines, changed only where byes and pins demand it."""
    turns, kept = deepcopy(room.turns), []
    for rough in lines:
        line = _with_pins(room, room.with_left_over(rough, turns, unplanned))
        turns.add(line[room.seats :], line)
        kept.append(line)
    return _measured(room, kept)


def shuffled(room: Room[Any], rounds: int, dice: random.Random, any_byes: bool = False) -> Draft:
    """Random seats. Byes go to the longest wait, or with `any_byes` to anyone who is due one."""
    lines = (dice.sample(range(room.size), room.size) for _ in range(rounds))
    return drafted(room, lines, room.late if any_byes else range(room.size))


def improved(room: Room[Any], start: Draft, dice: random.Random) -> Draft:
    """A draft at least as fair as `start`."""
    rounds = len(start.lines)
    steps = min(STEPS, STEPS_A_SEAT * room.seats * rounds)
    if not rounds or room.size * rounds * 20 > STEPS:
        return start
    best, already = start, faults(room.past)
    tries = STARTS if room.size <= SMALL_ROOM and rounds <= 2 * room.size else 1
    for attempt in range(tries):
        draft = shuffled(room, rounds, dice, any_byes=True) if attempt else start
        share = steps // tries
        # Opponents get in the way of the search for new partners, so that goes first, alone.
        if draft.faults.partner_repeats > already.partner_repeats:
            share //= 2
            draft = _searched(room, draft, dice, share, partners_only=True)
        settled = _searched(room, draft, dice, share, partners_only=False)
        best = min(best, settled, key=lambda each: each.faults)
    return best


def _searched(
    room: Room[Any], start: Draft, dice: random.Random, steps: int, partners_only: bool
) -> Draft:
    search = Search(start.lines, _counts(room, start.lines), room.pins, dice, partners_only)
    return _measured(room, search.run(steps))


def _counts(room: Room[Any], lines: list[list[int]]) -> History:
    return room.past.after(from_line(line, room.three_handed) for line in lines)


def _measured(room: Room[Any], lines: list[list[int]]) -> Draft:
    return Draft(lines, faults(_counts(room, lines)))


def _with_pins(room: Room[Any], line: list[int]) -> list[int]:
    """Bring each pinned player to their table, with their whole table if that is possible."""
    settled: set[int] = set()
    seat_of = {place: at for at, place in enumerate(line)} if room.pins else {}
    for place, table in room.pins.items():
        at, first = seat_of[place], table * 4
        if at >= room.seats:
            continue
        if not {at // 4, table} & settled:
            swaps = [(at // 4 * 4 + seat, first + seat) for seat in range(4)]
        elif at // 4 != table:
            swaps = [(at, to) for to in range(first, first + 4) if room.pins.get(line[to]) != table]
            del swaps[1:]
        else:
            swaps = []
        for a, b in swaps:
            line[a], line[b] = line[b], line[a]
            seat_of[line[a]], seat_of[line[b]] = a, b
        settled.add(table)
    return line
