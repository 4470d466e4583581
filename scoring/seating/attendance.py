"""The players present, their pinned tables, and whose turn it is to be left over."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from heapq import nsmallest
from typing import Generic

from scoring.phrases import gettext_noop
from scoring.seating.exceptions import (
    MAX_PLAYERS,
    SeatingError,
    check_distinct,
    check_players,
    within,
)
from scoring.seating.history import History, check_played
from scoring.seating.rounds import Player, Round, from_line


class Attendance(Generic[Player]):
    """The players to seat, each known by their index in `present`. Tables count from 0.

    A line is a round as a list of places: four for each table, then those left over.
    """

    def __init__(
        self,
        played: Sequence[Round[Player]],
        present: Sequence[Player],
        pins: Mapping[Player, int] | None = None,
        three_handed: bool = False,
    ) -> None:
        check_players(len(present))
        check_distinct(present)
        check_played(played)
        self.present = tuple(present)
        self.size = len(present)
        self.seats = self.size // 4 * 4
        self.three_handed = three_handed and self.size % 4 == 3
        self.places = {player: place for place, player in enumerate(present)}
        self.past = History.of(played, self.present)
        self.pins = self._pinned(pins or {})
        self.turns = Turns(self.size)
        # Those who missed a round.
        self.late: set[int] = set()
        for each in played:
            self.turns.add(self._here(each.left_over), self._here(each.players))
            self.late |= self.turns.away

    def seated(self, line: Sequence[int]) -> Round[Player]:
        return from_line(line, self.three_handed).renamed(self.present.__getitem__)

    def line_of(self, order: Sequence[Player]) -> list[int]:
        """Return `order` as a line. Arrivals take the places of leavers, or join the end."""
        listed = set(order)
        arrivals = (place for player, place in self.places.items() if player not in listed)
        line = [self.places[p] if p in self.places else next(arrivals, -1) for p in order]
        return [*(place for place in line if place >= 0), *arrivals]

    def with_left_over(
        self, line: Sequence[int], turns: "Turns", unplanned: Container[int] = ()
    ) -> list[int]:
        """Move those whose turn it is to be left over to the end of the line, with few changes.

        Among equals, whoever is there already stays there, except for the `unplanned`.
        """
        out = line[self.seats :]
        # Three-handed play has its own table, so a pin decides whether someone goes there.
        pins = self.pins if self.three_handed else {}
        pull = {place: -1 if table * 4 == self.seats else 1 for place, table in pins.items()}
        favoured = [place for place in out if place not in unplanned and place not in turns.away]
        # Where all else is equal, the last tables give up their players first.
        due = nsmallest(
            len(out), line[::-1], key=lambda p: (pull.get(p, 0), *turns.claim(p, p in favoured))
        )
        back = (place for place in out if place not in due)
        seats = [next(back) if place in due else place for place in line[: self.seats]]
        return [*seats, *(out if set(out) == set(due) else due)]

    def _here(self, players: Iterable[Player]) -> list[int]:
        return [self.places[player] for player in players if player in self.places]

    def _pinned(self, pins: Mapping[Player, int]) -> dict[int, int]:
        """Return each pinned player's table.

        A pin to an unused table goes to the last with room.
        """
        _check_pins(pins)
        full = self.seats // 4
        free = [4] * full + [3] * self.three_handed
        wanted = sorted((pins[p] - 1, place) for p, place in self.places.items() if p in pins)
        pinned = {}
        for table, place in wanted:
            choices = [table, *reversed(range(full)), full]
            for choice in [at for at in choices if at < len(free) and free[at]][:1]:
                pinned[place] = choice
                free[choice] -= 1
        return pinned


class Turns:
    """How often each player has been left over, and how lately."""

    def __init__(self, size: int) -> None:
        self.taken = [0] * size
        self.latest = [0] * size
        self.away: set[int] = set()
        self.rounds = 0

    def add(self, left_over: Sequence[int], attending: Sequence[int]) -> None:
        self.rounds += 1
        for place in left_over:
            self.taken[place] += 1
            self.latest[place] = self.rounds
        self.away = set(range(len(self.taken))).difference(attending)
        if self.away:
            # Someone who was away owes no byes for that time, and joins the back of the queue.
            least = min((self.taken[place] for place in attending), default=0)
            for place in self.away:
                self.taken[place] = max(self.taken[place], least)
                self.latest[place] = self.rounds

    def claim(self, place: int, planned: bool) -> tuple[int, bool, int]:
        """Return a sort key for who is left over next: by turns, then plan, then wait."""
        return self.taken[place], not planned, self.latest[place]


def _check_pins(pins: Mapping[Player, int]) -> None:
    most = MAX_PLAYERS // 4
    for table in pins.values():
        if not within(table, 1, most):
            template = gettext_noop("Tables are numbered from 1 to %(most)s, not %(table)s.")
            raise SeatingError("no_such_table", "pins", template, table=table, most=most)
    for table, count in Counter(pins.values()).items():
        if count > 4:
            template = gettext_noop("Table %(table)s seats 4, so %(count)s cannot stay there.")
            raise SeatingError("table_full", "pins", template, table=table, count=count)
