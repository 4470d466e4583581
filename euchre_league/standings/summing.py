"""Totals from rows that have been read. It needs no Django, so `sharing` can do it apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from euchre_league.standings import packing
from scoring.stats.totals import BestNights, Played, Total

Players = Collection[int] | None  # None is everyone
Rows = dict[int, tuple[Any, ...]]  # packed totals, by player
Unpack = Callable[[tuple[Any, ...]], Played]


class Source(NamedTuple):
    """A stretch of days, in the order of play: its games, or else its players' packed totals."""

    games: Sequence[tuple[Any, ...]] = ()
    sums: Sequence[tuple[int, tuple[Any, ...]]] = ()

    @property
    def players(self) -> set[int]:
        seated = {seat for game in self.games for seat in game[2:6] if seat}
        return seated | {player for player, _row in self.sums}

    def within(self, variant: str) -> "Source":
        """Its games of one variant, or of all."""
        return Source([game for game in self.games if game[-1] == variant]) if variant else self


def totals_of(
    sources: Sequence[Source], players: Players, unpack: Unpack = packing.unpack_played
) -> dict[int, Total]:
    totals: dict[int, Total] = defaultdict(Total)
    for source in sources:
        for played in map(unpack, source.games):
            for seat, player in enumerate(played.players):
                if players is None or player in players:
                    totals[player].add_game(played, seat)
        for player, row in source.sums:
            if players is None or player in players:
                totals[player].add(packing.unpack_total(row))
    return dict(totals)


class Recipe(NamedTuple):
    """What some players' totals over one span are made from."""

    sources: Sequence[Source]
    players: set[int]
    mixed: bool


def packed_totals(recipes: Sequence[Recipe], best: BestNights) -> list[Rows]:
    # Games are added up twice in a row: all together, and by variant.
    unpack = lru_cache(maxsize=4096)(packing.unpack_played)
    return [_made(recipe, best, unpack) for recipe in recipes]


def _made(recipe: Recipe, best: BestNights, unpack: Unpack) -> Rows:
    sources, players, mixed = recipe
    parts = Counter(player for source in sources for player, _row in source.sums)
    # A total of one part, as of a season that is a year, is that part.
    alone = {player for player, count in parts.items() if count == 1}
    alone.difference_update(*(source.players for source in sources if source.games and alone))
    rows = {player: row for source in sources for player, row in source.sums if player in alone}
    totals = totals_of(sources, players - alone, unpack)
    return rows | {player: packed(total, best, mixed) for player, total in totals.items()}


def packed(
    total: Total, best: BestNights, mixed: bool, company: Sequence[bytes] = ()
) -> tuple[Any, ...]:
    total.trim(best, mixed)
    return packing.pack_total(total, company)
