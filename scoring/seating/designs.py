"""Charts found ahead of time by tools/find_charts.py, stored as base rounds and a group."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from scoring.seating.rounds import Round, from_line


@dataclass(frozen=True)
class Design:
    """Base rounds, each developed into one round for every element of Z(outer) × Z(inner).

    Players are numbered from 0 in blocks the size of the group, which turns each block
    within itself. The last `fixed` players stay as they are.
    """

    players: int
    outer: int
    inner: int
    fixed: int
    bases: tuple[bytes, ...]

    @property
    def order(self) -> int:
        return self.outer * self.inner

    @property
    def length(self) -> int:
        return self.order * len(self.bases) + len(self.extra_rounds())

    def rounds(self) -> list[Round[int]]:
        lines = [[*base, *sorted(set(range(self.players)) - set(base))] for base in self.bases]
        turns = [[self._turned(p, by) for p in range(self.players)] for by in self._shifts()]
        rounds = [from_line([turn[p] for p in line]) for line in lines for turn in turns]
        for number, extra in enumerate(self.extra_rounds()):
            rounds.insert((number + 1) * self.order // 2 + number, extra)
        return rounds

    def extra_rounds(self) -> list[Round[int]]:
        """With two fixed players beside one block, the two rounds that those two sit out.

        This shape serves 8n + 6 players, for whom no single block has both distinct partners
        and even byes. Neighbours play the neighbours halfway round the block.
        """
        if self.fixed != 2 or self.order != self.players - 2 or self.players % 4 != 2:
            return []
        half = self.order // 2
        table = 0, half, 1, half + 1
        lines = (
            [(first + seat) % self.order for first in range(odd, half, 2) for seat in table]
            for odd in (0, 1)
        )
        return [from_line([*line, self.order, self.order + 1]) for line in lines]

    def _turned(self, player: int, by: int) -> int:
        if player >= self.players - self.fixed:
            return player
        at, inner = player % self.order, self.inner
        return player - at + (at // inner + by // inner) % self.outer * inner + (at + by) % inner

    def _shifts(self) -> list[int]:
        # In a single block the byes are neighbours. Striding over them keeps byes within one
        # after every round, so a night can stop anywhere.
        stride = max(1, self.players % 4) if self.order == self.players - self.fixed else 1
        shifts: list[int] = []
        by = 0
        while len(shifts) < self.order:
            by += by in shifts
            shifts.append(by)
            by = (by + stride) % self.order
        return shifts

    def to_line(self) -> str:
        bases = " ".join(base.hex() for base in self.bases)
        return f"{self.players} {self.outer} {self.inner} {self.fixed} {bases}"

    @classmethod
    def from_line(cls, line: str) -> "Design":
        players, outer, inner, fixed, *bases = line.split()
        seats = tuple(map(bytes.fromhex, bases))
        return cls(int(players), int(outer), int(inner), int(fixed), seats)


@cache
def stored(players: int) -> tuple[Design, ...]:
    """The designs for this many players, shortest first."""
    lines = files(__package__).joinpath("designs.txt").read_text("ascii").splitlines()
    return tuple(Design.from_line(line) for line in lines if line.startswith(f"{players} "))
