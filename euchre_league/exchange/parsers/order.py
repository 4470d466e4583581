"""Puts games in their order of play."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import pairwise

from euchre_league.exchange.parsers.results import ParsedGame

_Key = tuple[tuple[int, ...], ...]


def in_order_of_play(games: Sequence[ParsedGame]) -> list[ParsedGame]:
    """The games by day, time, round and game number, and then from the sheet's oldest end."""
    sheets, nights = defaultdict(list), defaultdict(list)
    for game in games:
        sheets[game.place.sheet].append(game)
    for listed in sheets.values():
        if _is_newest_first(listed):
            listed.sort(key=lambda game: -game.place.row)
        for game in listed:
            nights[_day(game), game.place.sheet, game.block].append(game)
    ordered = [game for night in nights.values() for game in _by_numbers(night)]
    untimed = {_day(game) for game in games if not isinstance(game.played, datetime)}
    return sorted(ordered, key=lambda g: _day(g) if _day(g) in untimed else str(g.played))


def _day(game: ParsedGame) -> str:
    return str(game.played)[:10]


def _numbers(game: ParsedGame) -> _Key:
    """The numbers in the labels of a game's round and of the game itself."""
    return _numbers_in(game.labels[::2])


@lru_cache(maxsize=4096)
def _numbers_in(labels: tuple[str, ...]) -> _Key:
    return tuple(tuple(map(int, re.findall("[0-9]{1,9}", label))) for label in labels)


def _is_newest_first(games: Sequence[ParsedGame]) -> bool:
    """Whether rows run from newest to oldest. Blocks often do alone, and are not compared."""
    steps: Counter[bool] = Counter()
    for one, other in pairwise(games):
        before, after = ((str(each.played), _numbers(each)) for each in (one, other))
        if before != after and one.block == other.block:
            steps[after < before] += 1
    return steps[True] > steps[False]


def _by_numbers(night: list[ParsedGame]) -> list[ParsedGame]:
    """A night's games by round and number, if all have those and no player repeats them."""
    keys = list(map(_numbers, night))
    if len(set(keys)) == 1:
        return night
    rows: dict[tuple[_Key, str], int] = {}
    for key, game in zip(keys, night, strict=True):
        regulars = (name for seat, name in enumerate(game.players) if seat not in game.visitors)
        again = any(rows.setdefault((key, n), game.place.row) != game.place.row for n in regulars)
        if (again and key[1]) or list(map(bool, key)) != list(map(bool, keys[0])):
            return night
    return sorted(night, key=_numbers)
