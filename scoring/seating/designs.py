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
        return self.order * len(self.bases)

    def rounds(self) -> list[Round[int]]:
        lines = [[*base, *sorted(set(range(self.players)) - set(base))] for base in self.bases]
        turns = [[self._turned(p, by) for p in range(self.players)] for by in self._shifts()]
        return [from_line([turn[p] for p in line]) for line in lines for turn in turns]

    def _turned(self, player: int, by: int) -> int:
        if player >= self.players - self.fixed:
            return player
        at, inner = player % self.order, self.inner
        return player - at + (at // inner + by // inner) % self.outer * inner + (at + by) % inner

    def _shifts(self) -> list[int]:
        # In a single block the byes are neighbours. Striding over them keeps byes within one
        # after every round, so a night can stop anywhere.
        stride = max(1, self.players % 4) if self.order == self.players else 1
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
