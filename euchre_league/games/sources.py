"""What a night or a fixture says about its own games, on the pages at the table.

A higher app registers in its `AppConfig.ready`, for games whose `source` is "night:…":

    sources.describe("night", lambda game, access: Origin("Round 3, table 2", night_url, table_url))
"""

from collections.abc import Callable
from dataclasses import dataclass

from euchre_league.games.models import Game
from euchre_league.leagues.access import Access


@dataclass(frozen=True)
class Origin:
    """A game that has one offers no rematch."""

    title: str
    # The page of the night or the fixture.
    url: str = ""
    # Shown once the game is over. The page is drawn before that, so give an address that works
    # out where to go when it is opened.
    next_url: str = ""
    # In place of "Next game".
    next_label: str = ""


Describer = Callable[[Game, Access], Origin | None]
_describers: dict[str, Describer] = {}


def describe(kind: str, describer: Describer) -> None:
    _describers[kind] = describer


def origin_of(game: Game, access: Access) -> Origin | None:
    describer = _describers.get(game.source.partition(":")[0])
    return describer(game, access) if describer else None
