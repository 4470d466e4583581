"""Anneals the seats of some rounds, given the past. It counts steps and never reads a clock."""

import math
import random
from collections.abc import Collection, Sequence

from scoring.seating.history import History
from scoring.seating.rounds import from_line

# What a meeting costs. A repeated partner outweighs anything that opponents can add up to.
PARTNER, OPPONENT, BOTH = 10**10, 32, 1
# The most seats that one move looks at.
REACH = 48
HOT, COLD = 0.45 * OPPONENT, 0.11 * OPPONENT

Move = tuple[int, int]


class Search:
    """A simulated annealing search that moves players within one round at a time.

    Who is left over never changes, and the pinned stay at their tables.
    """

    def __init__(
        self,
        lines: Sequence[list[int]],
        counts: History,
        pinned: Collection[int],
        rng: random.Random,
        partners_only: bool = False,
    ) -> None:
        """`counts` holds the past and `lines` together, and is used up."""
        self.lines, self.pinned, self.rng = list(lines), pinned, rng
        self.seats = len(lines[0]) // 4 * 4
        self.partners, self.opponents = counts.partners, counts.opponents
        self.opponent, self.both = (0, 0) if partners_only else (OPPONENT, BOTH)
        rows = [list(zip(*pair, strict=True)) for pair in zip(*self._counts(), strict=True)]
        self.beside = [[PARTNER * p + self.both * o for p, o in row] for row in rows]
        self.against = [[self.opponent * o * o + self.both * p for p, o in row] for row in rows]
        self.cost = self.steps = 0

    def run(self, steps: int) -> list[list[int]]:
        """The best lines seen. Stops early once nobody meets anybody again."""
        best, least, clean = self.lines[:], 0, 0
        visits = 0
        while self.steps < steps and clean < len(self.lines):
            temperature = HOT * (COLD / HOT) ** (self.steps / steps)
            clean = 0 if self._visit(visits % len(self.lines), temperature) else clean + 1
            visits += 1
            if self.cost < least:
                best, least = self.lines[:], self.cost
        return best

    def _counts(self) -> tuple[list[list[int]], list[list[int]]]:
        return self.partners, self.opponents

    def _count(self, line: list[int], change: int) -> None:
        seating = from_line(line)
        meetings = seating.partners(), seating.opponents()
        for counts, pairs in zip(self._counts(), meetings, strict=True):
            for a, b in pairs:
                counts[a][b] = counts[b][a] = counts[a][b] + change
                p, o = self.partners[a][b], self.opponents[a][b]
                self.beside[a][b] = self.beside[b][a] = PARTNER * p + self.both * o
                self.against[a][b] = self.against[b][a] = self.opponent * o * o + self.both * p

    def _seat_cost(self, line: list[int], at: int) -> int:
        against = self.against[line[at]]
        return self.beside[line[at]][line[at ^ 2]] + against[line[at ^ 1]] + against[line[at ^ 3]]

    def _repeats_a_partner(self, line: list[int]) -> bool:
        return any(self.partners[a][b] > 1 for a, b in from_line(line).partners())

    def _visit(self, number: int, temperature: float) -> bool:
        """Offer a move to everyone in this round who meets someone again; say if anyone does."""
        line = self.lines[number] = self.lines[number][:]
        if not self.opponent and not self._repeats_a_partner(line):
            self.steps += self.seats
            return False
        self._count(line, -1)
        costs = [self._seat_cost(line, at) for at in range(self.seats)]
        # Repeats are mended before the lesser fault of meeting in both ways.
        troubled = OPPONENT if max(costs) >= OPPONENT else 1
        for at in self.rng.sample(range(self.seats), self.seats):
            if costs[at] >= troubled:
                self._move(line, costs, at, temperature)
        self._count(line, 1)
        self.steps += 12 * self.seats + 50
        return any(costs)

    def _move(self, line: list[int], costs: list[int], at: int, temperature: float) -> None:
        first = self.rng.randrange(self.seats)
        near = [(first + step) % self.seats for step in range(min(REACH, self.seats))]
        others = [to for to in near if to ^ at > 3 and line[to] not in self.pinned]
        whole_side = self.rng.random() < 0.25
        if whole_side:
            moves = self._side_swaps(line, at, others)
        else:
            moves = self._swaps(line, costs, at, others) + self._turns(line, at)
        self.steps += len(near) + 15
        change, to = min(moves, key=lambda move: move[0], default=(PARTNER, at))
        if change > -temperature * math.log(1 - self.rng.random()):
            return
        for a, b in [(at, to), (at ^ 2, to ^ 2)][: 1 + whole_side]:
            line[a], line[b] = line[b], line[a]
        for seat in (at, at ^ 1, at ^ 2, at ^ 3, to, to ^ 1, to ^ 2, to ^ 3):
            costs[seat] = self._seat_cost(line, seat)
        self.cost += change

    def _swaps(self, line: list[int], costs: list[int], at: int, others: list[int]) -> list[Move]:
        """Change places with someone at another table."""
        if line[at] in self.pinned:
            return []
        beside, against, partner = self.beside[line[at]], self.against[line[at]], line[at ^ 2]
        mate, left, right = self.beside[partner], *(self.against[line[at ^ n]] for n in (1, 3))
        return [
            (
                (beside[line[to ^ 2]] + against[line[to ^ 1]] + against[line[to ^ 3]] - costs[to])
                + (mate[line[to]] + left[line[to]] + right[line[to]] - costs[at]),
                to,
            )
            for to in others
        ]

    def _turns(self, line: list[int], at: int) -> list[Move]:
        """Change places with an opponent."""
        beside, against = self.beside, self.against

        def sides(a: int, b: int, c: int, d: int) -> int:
            return beside[a][b] + beside[c][d] - against[a][b] - against[c][d]

        me, left, partner, right = line[at], line[at ^ 1], line[at ^ 2], line[at ^ 3]
        now = sides(me, partner, left, right)
        return [
            (sides(me, right, left, partner) - now, at ^ 1),
            (sides(me, left, right, partner) - now, at ^ 3),
        ]

    def _side_swaps(self, line: list[int], at: int, others: list[int]) -> list[Move]:
        """Change places, along with one's partner, with a side at another table."""
        if line[at] in self.pinned or line[at ^ 2] in self.pinned:
            return []
        a, b, c, d = (self.against[line[at ^ n]] for n in range(4))
        now = sum(row[line[at ^ 1]] + row[line[at ^ 3]] for row in (a, c))
        moves = []
        for to in others:
            w, x, y, z = line[to], line[to ^ 1], line[to ^ 2], line[to ^ 3]
            if not to & 2 and y not in self.pinned:
                then = a[x] + a[z] + c[x] + c[z] + b[w] + b[y] + d[w] + d[y]
                theirs = self.against[w][x] + self.against[w][z]
                moves.append((then - now - theirs - self.against[y][x] - self.against[y][z], to))
        return moves
