"""The shape of a single or double knock-out: where each match's two teams come from."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.seating.brackets import MatchKey, seed_order
from scoring.seating.exceptions import check_teams

# The parts of a bracket. All of a single knock-out is in the first.
PARTS = WINNERS, LOSERS, FINAL, SECOND_FINAL = ("winners", "losers", "final", "second_final")


class Outcome(NamedTuple):
    """The winner of an earlier match, or its loser."""

    match: MatchKey
    won: bool = True


# Where a team comes from: a seed, from 1, or an earlier match.
Source = int | Outcome


@dataclass(frozen=True)
class Place:
    """A place in a bracket. With two sources it is a match, and with fewer a bye."""

    round: int
    number: int
    part: str
    sources: tuple[Source, ...]

    @property
    def key(self) -> MatchKey:
        return self.round, self.number

    @property
    def is_match(self) -> bool:
        return len(self.sources) == 2

    @property
    def winner(self) -> Source | None:
        """Who goes on from here. From a bye, that is whoever came to it."""
        return Outcome(self.key) if self.is_match else next(iter(self.sources), None)

    @property
    def loser(self) -> Source | None:
        return Outcome(self.key, won=False) if self.is_match else None


def knockout_layout(teams: int, *, double: bool = False) -> list[Place]:
    """Return a knock-out's places in the order of play. No team plays twice in a round.

    A double knock-out ends with a final, in which the unbeaten team comes first, and a second
    final, which is played only if that team loses the first.
    """
    check_teams(range(teams))
    places: list[Place] = []
    numbers: Counter[int] = Counter()

    def pair_off(number: int, part: str, field: Sequence[Source | None]) -> list[Place]:
        for pair in zip(field[::2], field[1::2], strict=True):
            numbers[number] += 1
            sources = tuple(each for each in pair if each is not None)
            places.append(Place(number, numbers[number], part, sources))
        return places[-(len(field) // 2) :]

    unbeaten: list[Source | None] = [s + 1 if s < teams else None for s in seed_order(teams)]
    losers: list[list[Source | None]] = []
    while len(unbeaten) > 1:
        played = pair_off(len(losers) + 1, WINNERS, unbeaten)
        unbeaten = [each.winner for each in played]
        losers.append([each.loser for each in played])
    if double:
        beaten = losers[0]
        for turn, dropping in enumerate(losers[1:], 1):
            beaten = [each.winner for each in pair_off(2 * turn, LOSERS, beaten)]
            # Every other round drops in upside down, which puts off meeting the same team again.
            pairs = zip(dropping[::-1] if turn % 2 else dropping, beaten, strict=True)
            field = [each for pair in pairs for each in pair]
            beaten = [each.winner for each in pair_off(2 * turn + 1, LOSERS, field)]
        (final,) = pair_off(2 * len(losers), FINAL, [*unbeaten, *beaten])
        pair_off(final.round + 1, SECOND_FINAL, [final.loser, final.winner])
    return sorted(places, key=lambda place: place.key)
