"""How often each pair has met, and each player has been left over."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scoring.phrases import gettext_noop
from scoring.seating.exceptions import SeatingError, check_distinct
from scoring.seating.rounds import Player, Round


@dataclass
class History:
    """Counts of partners, opponents, byes and threes, by each player's index in a list."""

    partners: list[list[int]]
    opponents: list[list[int]]
    byes: list[int]
    threes: list[int]

    @classmethod
    def of(cls, rounds: Iterable[Round[Player]], players: Sequence[Player]) -> "History":
        size = len(players)
        partners, opponents = ([[0] * size for _ in players] for _ in range(2))
        history = cls(partners, opponents, [0] * size, [0] * size)
        places = defaultdict(lambda: -1, {player: place for place, player in enumerate(players)})
        for each in rounds:
            history.add(each.renamed(places.__getitem__))
        return history

    def add(self, seating: Round[int]) -> None:
        meetings = (self.partners, seating.partners()), (self.opponents, seating.opponents())
        for counts, pairs in meetings:
            for a, b in pairs:
                if a >= 0 and b >= 0:
                    counts[a][b] += 1
                    counts[b][a] += 1
        threes = [player for table in seating.tables if len(table) == 3 for player in table]
        for tally, players in (self.byes, seating.byes), (self.threes, threes):
            for player in players:
                if player >= 0:
                    tally[player] += 1

    def after(self, rounds: Iterable[Round[int]]) -> "History":
        partners, opponents = [r[:] for r in self.partners], [r[:] for r in self.opponents]
        later = History(partners, opponents, self.byes[:], self.threes[:])
        for each in rounds:
            later.add(each)
        return later


def check_played(rounds: Iterable[Round[Player]]) -> None:
    for number, each in enumerate(rounds, 1):
        check_distinct(each.players)
        for table, seats in enumerate(each.tables, 1):
            if len(seats) not in (3, 4):
                template = gettext_noop("Table %(table)s of round %(round)s needs 3 or 4 players.")
                raise SeatingError("table_size", "tables", template, round=number, table=table)
