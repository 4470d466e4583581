"""Charts for nights longer than a full cycle."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scoring.seating.designs import stored
from scoring.seating.history import History
from scoring.seating.rounds import Round, from_line


def full_length(players: int) -> list[Round[int]]:
    """The full cycle, and as many more rounds as need no partners to meet again."""
    cycle = stored(players)[-1].rounds()
    return cycle + spare_rounds(cycle)


def continued(night: Sequence[Round[int]], rounds: int) -> Iterator[list[int]]:
    """Yield lines that repeat `night`, giving each repeat's first byes to those who are due."""
    players = range(len(night[0].players))
    queue = list(dict.fromkeys([*(p for each in night for p in each.byes), *players]))
    byes = Counter(player for each in night for player in each.byes)
    taken = [byes[player] for player in players]
    for first in range(0, rounds, len(night)):
        part = dict(zip(queue, sorted(queue, key=taken.__getitem__), strict=True))
        for each in night[: rounds - first]:
            yield [part[player] for player in each.players]
        for player in players:
            taken[part[player]] += byes[player]


def spare_rounds(cycle: Sequence[Round[int]]) -> list[Round[int]]:
    """Rounds made of the partnerships that a full cycle leaves unused.

    With two byes a round, each player has one partner left, which makes one more round. With
    three, each has two left; where those link everyone in one ring, they make two more.
    """
    players = len(cycle[0].players)
    if players % 4 < 2:
        return []
    counts = History.of(cycle, range(players)).partners
    unused = [[b for b, n in enumerate(row) if not n and b != a] for a, row in enumerate(counts)]
    if all(len(others) == 1 for others in unused):
        return [_seated([(a, b) for a, (b,) in enumerate(unused) if a < b][1:], players)]
    if any(len(others) != 2 for others in unused):
        return []
    ring = [0]
    while onward := [other for other in unused[ring[-1]] if other not in ring]:
        ring.append(onward[0])
    if len(ring) < players:
        return []
    # Each round takes every other link of the ring, and the two leave out different players.
    links = [(ring[at], ring[(at + 1) % players]) for at in range(players)]
    return [
        _seated([links[0], *links[4:-2:2]], players),
        _seated([links[2], *links[5:-1:2]], players),
    ]


def _seated(sides: list[tuple[int, int]], players: int) -> Round[int]:
    line = [p for (a, c), (b, d) in zip(sides[::2], sides[1::2], strict=True) for p in (a, b, c, d)]
    return from_line([*line, *sorted(set(range(players)) - set(line))])
