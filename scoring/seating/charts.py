"""A fixed chart for players numbered from 1."""

import random
from dataclasses import dataclass
from functools import lru_cache

from scoring.seating.attendance import Attendance
from scoring.seating.cycles import continued, full_length
from scoring.seating.designs import stored
from scoring.seating.drafts import Draft, drafted, improved
from scoring.seating.exceptions import check_players, check_rounds
from scoring.seating.measure import Fairness, fairness
from scoring.seating.rounds import Round, cycle_length, from_line


@dataclass(frozen=True)
class Chart:
    players: int
    rounds: tuple[Round[int], ...]
    fairness: Fairness


def chart(players: int, rounds: int | None = None, *, three_handed: bool = False) -> Chart:
    """The fairest chart known; without `rounds`, the full cycle. Always the same one."""
    check_players(players)
    rounds = cycle_length(players) if rounds is None else rounds
    check_rounds(rounds)
    return _chart(players, rounds, three_handed and players % 4 == 3)


@lru_cache(maxsize=32)
def _chart(players: int, rounds: int, three_handed: bool) -> Chart:
    if rounds <= cycle_length(players):
        lines = _short(players, rounds, three_handed)
    else:
        lines = [list(each.players) for each in full_length(players)[:rounds]]
    seated = [from_line(line, three_handed) for line in lines]
    if rounds > len(seated):
        attendance = Attendance(seated, range(players), three_handed=three_handed)
        start = drafted(
            attendance, continued([from_line(line) for line in lines], rounds - len(seated))
        )
        seated += map(attendance.seated, improved(attendance, start, random.Random(0)).lines)
    # Round 1 reads 1, 2, 3, 4 at table 1, so that people can sit down as they check in.
    numbers = {place: number for number, place in enumerate(seated[0].players, 1)}
    numbered = tuple(each.renamed(numbers.__getitem__) for each in seated)
    return Chart(players, numbered, fairness(numbered))


def _short(players: int, rounds: int, three_handed: bool) -> list[list[int]]:
    attendance = Attendance([], range(players), three_handed=three_handed)
    drafts: dict[int, Draft] = {
        design.length: drafted(attendance, (each.players for each in design.rounds()[:rounds]))
        for design in stored(players)
        if design.length >= rounds
    }
    best = min(drafts.values(), key=lambda draft: draft.faults)
    # The search that made the designs had far longer than this one has.
    if best is drafts.get(rounds) and not three_handed:
        return best.lines
    return improved(attendance, best, random.Random(0)).lines
