"""How a game's pages learn about the night or the match that it belongs to.

A higher app registers in its `AppConfig.ready`, for games whose `source` is "night:…":

    sources.describe("night", lambda game, access: Origin("Round 3, table 2", night_url, table_url))
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.http import HttpRequest

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.games.models import Game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@dataclass(frozen=True)
class Origin:
    """The round or match that a game belongs to. A game that has one offers no rematch."""

    title: str
    # The page of the night or the fixture.
    url: str = ""
    # Shown once the game is over. The page is drawn before that, so give an address that works
    # out where to go when it is opened.
    next_url: str = ""
    # In place of "Next game".
    next_label: str = ""


# The lookups from a game to the night or the match that it belongs to, by the API's name for each.
LINKS = {"night": "night_table__round__night", "match": "leg__match"}

Describer = Callable[[Game, Access], Origin | None]
_describers: dict[str, Describer] = {}
SuccessorFinder = Callable[[UUID], Game | None]
_successor_finders: list[SuccessorFinder] = []


def describe(kind: str, describer: Describer) -> None:
    _describers[kind] = describer


def origin_of(game: Game, access: Access) -> Origin | None:
    describer = _describers.get(game.source.partition(":")[0])
    return describer(game, access) if describer else None


def links_of(games: Sequence[Game]) -> dict[int, dict[str, int | None]]:
    """The ids of each game's night and match, by the game's `pk`."""
    links: dict[int, dict[str, int | None]] = {game.pk: dict.fromkeys(LINKS) for game in games}
    rows = Game.objects.filter(pk__in=[game.pk for game in games if game.source])
    for pk, *ids in rows.values_list("pk", *LINKS.values()):
        links[pk] = dict(zip(LINKS, ids, strict=True))
    return links


def register_successor(finder: SuccessorFinder) -> None:
    """`finder(uuid)` returns the game that took the place of one that has gone, if any has."""
    _successor_finders.append(finder)


def game_not_found(request: HttpRequest, uuid: UUID) -> Problem:
    """A game's 404, which names its successor in `moved_to` if the request may open that."""
    problem = not_found()
    for finder in _successor_finders:
        game = finder(uuid)
        if game and Access(request, game.league, *game.scopes).allows(Role.WATCHER):
            problem.more["moved_to"] = str(game.uuid)
    return problem
