"""A round of a night: who sits where, and who sits out."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from typing import Generic, TypeVar

from scoring.phrases import gettext_noop
from scoring.seating.exceptions import SeatingError

Player = TypeVar("Player", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)


@dataclass(frozen=True)
class Round(Generic[Player]):
    """Tables in order from table 1, each with its seats clockwise.

    Seats 0 and 2 play seats 1 and 3. At a table of three, each plays alone.
    """

    tables: tuple[tuple[Player, ...], ...]
    byes: tuple[Player, ...] = ()

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(chain(*self.tables, self.byes))

    @property
    def left_over(self) -> tuple[Player, ...]:
        """Those who are not at a table of four: they sit out, or play three-handed."""
        return (*(p for table in self.tables if len(table) == 3 for p in table), *self.byes)

    def partners(self) -> Iterator[tuple[Player, Player]]:
        for table in self.tables:
            if len(table) == 4:
                yield table[0], table[2]
                yield table[1], table[3]

    def opponents(self) -> Iterator[tuple[Player, Player]]:
        for table in self.tables:
            if len(table) == 4:
                a, b, c, d = table
                yield from ((a, b), (b, c), (c, d), (d, a))
            else:
                yield from combinations(table, 2)

    def place_of(self, player: Player) -> tuple[int, int] | None:
        """The player's table, from 1, and seat. None for a bye, or someone not in the round."""
        for number, table in enumerate(self.tables, 1):
            if player in table:
                return number, table.index(player)
        return None

    def renamed(self, name: Callable[[Player], Other]) -> "Round[Other]":
        tables = tuple(tuple(map(name, table)) for table in self.tables)
        return Round(tables, tuple(map(name, self.byes)))

    def swapped(self, one: Player, other: Player) -> "Round[Player]":
        """The same round with two people in each other's place, at a table or on a bye."""
        for who in one, other:
            if who not in self.players:
                template = gettext_noop("%(who)s is not in this round.")
                raise SeatingError("not_in_round", "players", template, who=who)
        return self.renamed(lambda player: {one: other, other: one}.get(player, player))


def from_line(line: Sequence[int], three_handed: bool = False) -> Round[int]:
    """Seat a line of players four to a table; the last few are left over."""
    seated = len(line) // 4 * 4
    tables = tuple(tuple(line[at : at + 4]) for at in range(0, seated, 4))
    rest = tuple(line[seated:])
    return Round((*tables, rest)) if three_handed and len(rest) == 3 else Round(tables, rest)


def cycle_length(players: int) -> int:
    """The rounds in a full cycle, after which all have sat out equally often."""
    return players if players % 4 else players - 1


def most_rounds_without_repeat(players: int) -> int:
    """The rounds that can be played before two people must be partners again."""
    return players * (players - 1) // 2 // (players // 4 * 2) if players >= 4 else 0
