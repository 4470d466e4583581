"""Winners move up a table, and partners split."""

from collections.abc import Mapping, Sequence
from itertools import chain

from scoring.phrases import gettext_noop
from scoring.seating.attendance import Attendance
from scoring.seating.exceptions import SeatingError, check_rounds
from scoring.seating.rounds import Player, Round, from_line


def move_up(
    played: Sequence[Round[Player]],
    scores: Sequence[Sequence[float]],
    present: Sequence[Player],
    *,
    pins: Mapping[Player, int] | None = None,
    three_handed: bool = False,
) -> Round[Player]:
    """The next round, from the `scores` of the last: a pair for each table, seat 0's side first.

    Winners go up towards table 1 and losers stay. At table 1 the winners stay, and the losers go
    to the last table. In a tie, seat 0's side counts as the winners. Where each seat is a side,
    give four scores: the two highest are the winners, and a tie goes to the earlier seat.
    """
    check_rounds(len(played) + 1)
    attendance = Attendance(played, present, pins, three_handed)
    last = played[-1] if played else Round(())
    climbed = attendance.line_of([*_climbed(last, scores), *last.left_over])
    line = attendance.with_left_over(climbed, attendance.turns, unplanned=range(attendance.size))
    before = {frozenset(attendance.places.get(p) for p in side) for side in last.partners()}
    tables = [
        _split(attendance, table, before) for table in _tables(attendance, line[: attendance.seats])
    ]
    return attendance.seated(
        [*(place for table in tables for place in table), *line[attendance.seats :]]
    )


def _climbed(last: Round[Player], scores: Sequence[Sequence[float]]) -> list[Player]:
    """Everyone who was at a table of four, in the order of the tables that they have earned."""
    winners, losers = [], []
    for at, table in enumerate(last.tables):
        if len(table) == 4:
            score = scores[at] if at < len(scores) else None
            if not score or len(score) not in (2, 4) or None in score:
                template = gettext_noop("Table %(table)s needs a score before anyone can move.")
                raise SeatingError("scores_needed", "scores", template, table=at + 1)
            of_seat = {who: score[seat % len(score)] for seat, who in enumerate(table)}
            sides = [table[side :: len(score)] for side in range(len(score))]
            order = sorted(chain(*sides), key=of_seat.__getitem__, reverse=True)
            winners.append(order[:2])
            losers.append(order[2:])
    staying, arriving = winners[:1] + losers[1:], winners[1:] + losers[:1]
    return [p for stay, come in zip(staying, arriving, strict=True) for p in (*stay, *come)]


def _tables(attendance: Attendance[Player], order: list[int]) -> list[list[int]]:
    """Seat the pinned players at their tables, and the others around them in order."""
    tables: list[list[int]] = [[] for _ in range(attendance.seats // 4)]
    for place in order:
        if place in attendance.pins:
            tables[attendance.pins[place]].append(place)
    moving = (place for place in order if place not in attendance.pins)
    return [table + [next(moving) for _ in range(4 - len(table))] for table in tables]


def _split(
    attendance: Attendance[Player], table: list[int], before: set[frozenset[int | None]]
) -> list[int]:
    """Split a table into the sides that part the last partners and repeat the least."""

    def repeats(seats: list[int]) -> tuple[int, int, int]:
        seating = from_line(seats)
        return (
            sum(frozenset(side) in before for side in seating.partners()),
            sum(attendance.past.partners[a][b] for a, b in seating.partners()),
            sum(attendance.past.opponents[a][b] for a, b in seating.opponents()),
        )

    a, b, c, d = table
    return min([a, b, c, d], [a, b, d, c], [a, c, b, d], key=repeats)
