"""Counts meetings from plain tables and byes, with none of the code that seats them."""

from collections import Counter
from itertools import combinations


class Count:
    def __init__(self, rounds):
        self.partners, self.opponents, self.byes = Counter(), Counter(), Counter()
        for each in rounds:
            self.byes.update(each.byes)
            for table in each.tables:
                for (i, a), (j, b) in combinations(enumerate(table), 2):
                    same_side = len(table) == 4 and j - i == 2
                    (self.partners if same_side else self.opponents)[frozenset((a, b))] += 1

    @property
    def most_partnered(self):
        return max(self.partners.values())

    @property
    def most_opposed(self):
        return max(self.opponents.values())


def assert_seats_everyone_once(seating, present, three_handed=False):
    seated = [player for table in seating.tables for player in table]
    assert Counter([*seated, *seating.byes]) == Counter(present)
    threes = [3] if three_handed and len(present) % 4 == 3 else []
    assert [len(table) for table in seating.tables] == [4] * (len(present) // 4) + threes


def assert_turns_out_stay_even(rounds, players):
    """After every round, byes and three-handed games differ by at most one among `players`."""
    turns = Counter()
    for each in rounds:
        turns.update([*each.byes, *(p for table in each.tables if len(table) == 3 for p in table)])
        assert max(turns[p] for p in players) - min(turns[p] for p in players) <= 1


def table_of(player, seating):
    return next((n for n, table in enumerate(seating.tables, 1) if player in table), None)
