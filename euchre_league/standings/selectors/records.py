"""The league's records, and who holds them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from euchre_league.games.models import Game
from euchre_league.leagues.models import Player
from euchre_league.standings.selectors.player import games_by_id
from euchre_league.standings.selectors.prizes import LONE_MARCHES
from euchre_league.standings.selectors.view import InView
from scoring.stats.games import FEATS
from scoring.stats.totals import Total

OVER_GAMES: dict[str, Callable[[Total], int]] = {
    "winning_streak": lambda total: total.longest("W"),
    "losing_streak": lambda total: total.longest("L"),
    "shutouts": lambda total: total.counters["shutouts"],
    "lone_marches": lambda total: total.record.lone_marches,
    "euchres": lambda total: total.counters["euchres"],
    "games": lambda total: total.record.games,
}


class LeagueRecord(NamedTuple):
    name: str
    size: int
    holders: list[Player]
    # For a record set in one game. Points are never compared across variants.
    variant: str | None = None
    game: Game | None = None


def league_records(view: InView) -> list[LeagueRecord]:
    """The records over many games and then those of one game, less any that nobody has set."""
    held = []
    for name, size_of in OVER_GAMES.items():
        sizes = {view.roster[who]: size_of(total) for who, total in view.totals.items()}
        if name == LONE_MARCHES:  # Nights have some that no game does.
            sizes = {view.roster[who]: view.lone_marches_of(who) for who in view.players}
        if most := max(sizes.values(), default=0):
            held.append(LeagueRecord(name, most, [who for who in sizes if sizes[who] == most]))
    return held + _in_one_game(view)


def _in_one_game(view: InView) -> list[LeagueRecord]:
    """The records set in one game. The first game to reach a size keeps the record."""
    best = {
        (variant, feat): _best(totals, feat)
        for variant in view.variants
        for totals in [(view.within(variant=variant) if view.mixed else view).totals]
        for feat in FEATS
    }
    games = games_by_id(view, [game for _size, by_game in best.values() for game in by_game])
    held = []
    for (variant, feat), (size, by_game) in best.items():
        if found := [games[pk] for pk in by_game if pk in games]:
            first = min(found, key=lambda game: (game.played_at, game.pk))
            holders = [view.roster[who] for who in by_game[first.pk]]
            held.append(LeagueRecord(feat, size, holders, variant, first))
    return held


def _best(totals: Mapping[int, Total], feat: str) -> tuple[int, dict[int, list[int]]]:
    """A feat's greatest size, and the players who reached that, by game."""
    feats = {who: total.feats[feat] for who, total in totals.items() if feat in total.feats}
    most = max((size for size, _game in feats.values()), default=0)
    by_game: dict[int, list[int]] = {}
    for who, (size, game) in feats.items():
        if size == most:
            by_game.setdefault(game, []).append(who)
    return most, by_game
