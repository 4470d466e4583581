"""Seats the rounds not yet played, for the players who are present."""

import random
from collections.abc import Mapping, Sequence

from scoring.seating.attendance import Attendance
from scoring.seating.charts import chart
from scoring.seating.drafts import Draft, drafted, improved, shuffled
from scoring.seating.exceptions import check_rounds
from scoring.seating.history import check_played
from scoring.seating.rounds import Player, Round, from_line


def reseat(
    played: Sequence[Round[Player]],
    present: Sequence[Player],
    rounds: int,
    *,
    planned: Sequence[Round[Player]] = (),
    pins: Mapping[Player, int] | None = None,
    three_handed: bool = False,
) -> tuple[Round[Player], ...]:
    """Seat `present` for `rounds` more rounds, as fairly as can be found after `played`.

    `planned` is the seating announced for those rounds. Arrivals take the leavers' seats in it,
    and it stands unless another has fewer repeats. `pins` keeps players at tables, from 1.
    """
    check_rounds(rounds, least=0)
    check_rounds(len(played) + rounds, least=0)
    check_played(planned)
    attendance = Attendance(played, present, pins, three_handed)
    if not rounds:
        return ()
    rng = random.Random(len(played))
    start = _charted(attendance, rounds) if not played else shuffled(attendance, rounds, rng)
    plan = _planned(attendance, planned, start) if planned else start
    start = min(plan, start, key=lambda draft: draft.faults)
    best = improved(attendance, start, rng) if played or attendance.pins else start
    # Meeting in both ways is too slight a fault to make people change their cards for.
    if planned and plan.faults[:3] <= best.faults[:3]:
        best = plan
    return tuple(map(attendance.seated, best.lines))


def refit(
    planned: Round[Player], present: Sequence[Player], *, three_handed: bool = False
) -> Round[Player]:
    """The same round for `present`, with as few people moved as can be.

    Arrivals take the leavers' seats. Any seat still empty is filled from the byes, then from the
    last table. Other arrivals join the byes, and four of those make a table.
    """
    here, listed = set(present), set(planned.players)
    arrivals = iter([player for player in present if player not in listed])
    line = [player if player in here else next(arrivals, None) for player in planned.players]
    line += arrivals
    while None in line:
        if (last := line.pop()) is not None:
            line[line.index(None)] = last
    people = [player for player in line if player is not None]
    return from_line(range(len(people)), three_handed).renamed(people.__getitem__)


def _charted(attendance: Attendance[Player], rounds: int) -> Draft:
    charted = chart(attendance.size, rounds, three_handed=attendance.three_handed).rounds
    return drafted(attendance, ([number - 1 for number in each.players] for each in charted))


def _planned(
    attendance: Attendance[Player], planned: Sequence[Round[Player]], rest: Draft
) -> Draft:
    # One arrival replaces the same leaver in every round.
    everyone = dict.fromkeys(player for each in planned for player in each.players)
    leavers = [player for player in everyone if player not in attendance.places]
    arrivals = [player for player in attendance.present if player not in everyone]
    stand_in = dict(zip(leavers, arrivals, strict=False))
    lines = [attendance.line_of([stand_in.get(p, p) for p in each.players]) for each in planned]
    # The other arrivals are at the end of each line, but no bye was planned for them.
    extra = attendance.late & {attendance.places[player] for player in arrivals[len(leavers) :]}
    return drafted(attendance, [*lines, *rest.lines[len(lines) :]][: len(rest.lines)], extra)
