"""Reading games: one that a request may open, or a page of a league's."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Action, Change, Game, Seat
from euchre_league.games.recent import keep_game, recent_game
from euchre_league.games.sources import LINKS, game_not_found
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import League, Player, Role
from euchre_league.leagues.periods import Period

PAGE = 50
# Games asked for by id come on one page.
MOST_IDS = 100
# A page of very long games ends early, as each of its hands is replayed.
HANDS_A_PAGE = 3000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


def find_game(uuid: UUID) -> Game | None:
    try:
        return Game.objects.select_related("league").get(uuid=uuid)
    except Game.DoesNotExist:
        return None


def find_recent_game(uuid: UUID) -> Game | None:
    """`find_game` for polls and new hands, which ask for the same games over and over."""
    if game := recent_game(uuid):
        return game
    if game := find_game(uuid):
        keep_game(game)
    return game


def open_game(
    request: HttpRequest,
    uuid: UUID,
    role: Role,
    *,
    even_deleted: bool = False,
    recent: bool = False,
) -> tuple[Game, Access]:
    """The game and the request's access, which must reach `role`.

    Only whoever may delete a game reaches a deleted one, and only with `even_deleted`.
    """
    game = find_recent_game(uuid) if recent else find_game(uuid)
    if game is None:
        raise game_not_found(request, uuid)
    access = Access(request, game.league, *game.scopes)
    if game.deleted_at and not (even_deleted and access.allows(role_to_delete(game))):
        raise game_not_found(request, uuid)
    access.require(role)
    return game, access


def id_of_copy(uuid: UUID, league: League) -> UUID:
    """The id under which a league imports a game whose own id belongs elsewhere."""
    return uuid5(uuid, league.slug)


def role_to_delete(game: Game) -> Role:
    """A quick game has no organiser, so its scorekeeper may delete it."""
    return Role.ORGANISER if game.league_id else Role.SCOREKEEPER


def with_players(games: Iterable[Game]) -> list[Game]:
    """Fill in `players` and `substitutes` for all of the games with one query."""
    by_id = {game.pk: game for game in games}
    seats: dict[int, list[Seat]] = {pk: [] for pk in by_id}
    for seat in Seat.objects.filter(game__in=by_id).select_related("player").order_by("number"):
        seats[seat.game_id].append(seat)
    for pk, game in by_id.items():
        game.players = [seat.player for seat in seats[pk] if not seat.substitute]
        game.substitutes = game.substitutes_in(seats[pk])
    return list(by_id.values())


def history_of(game: Game) -> QuerySet[Change]:
    changes = game.changes.exclude(action=Action.RECEIVED)
    return changes.select_related("key", "user").order_by("id")


@dataclass(frozen=True)
class GameFilter:
    period: Period = field(default_factory=Period)
    player: Player | None = None
    variant: str | None = None
    status: str | None = None
    deleted: bool = False
    # The ids of a night and of a match, as the API gives them.
    night: int | None = None
    match: int | None = None
    ids: tuple[UUID, ...] = ()


def page_of_games(
    league: League, wanted: GameFilter, cursor: str | None = None, size: int = PAGE
) -> tuple[list[Game], str | None]:
    """A page of games from `cursor`, latest first, and the next page's cursor if there is one."""
    # For one player, the seats' index has the order.
    at, serial = ("seats__played_at", "seats__game") if wanted.player else ("played_at", "id")
    tests: dict[str, Any] = {"deleted_at__isnull": not wanted.deleted}
    tests |= {"seats__player": wanted.player, "variant": wanted.variant, "status": wanted.status}
    tests |= {LINKS["night"]: wanted.night, LINKS["match"]: wanted.match}
    if wanted.period.first:
        tests[f"{at}__gte"] = league.start_of(wanted.period.first)
    if wanted.period.last:
        tests[f"{at}__lt"] = league.start_of(wanted.period.last + timedelta(days=1))
    where = Q(**{name: value for name, value in tests.items() if value is not None})
    if cursor:
        moment, last = _read_cursor(cursor)
        where &= Q(**{f"{at}__lte": moment})
        where &= Q(**{f"{at}__lt": moment}) | Q(**{f"{serial}__lt": last})
    if wanted.ids:
        games, size = _by_ids(league, wanted.ids, where), MOST_IDS
    else:
        games = list(league.games.filter(where).order_by(f"-{at}", f"-{serial}")[: size + 1])
    hands_before = accumulate((len(game.hands) for game in games), initial=0)
    size = min(size, sum(count < HANDS_A_PAGE for count in hands_before))
    shown = with_players(games[:size])
    if len(games) <= size:
        return shown, None
    return shown, f"{(shown[-1].played_at - _EPOCH) // _TICK}_{shown[-1].pk}"


def _by_ids(league: League, ids: Iterable[UUID], where: Q) -> list[Game]:
    # Asked for the league too, SQLite would read all of its games.
    found = Game.objects.filter(uuid__in=ids).values_list("pk", "league")
    rows = Game.objects.filter(where, pk__in=[pk for pk, owner in found if owner == league.pk])
    games = sorted(rows, key=lambda game: (game.played_at, game.pk), reverse=True)
    for game in games:
        game.league = league
    return games


def _read_cursor(cursor: str) -> tuple[datetime, int]:
    try:
        ticks, last = map(int, cursor.split("_"))
        return _EPOCH + ticks * _TICK, last % 2**63
    except (ValueError, OverflowError):
        raise invalid("cursor", _("There is no such page. Start again from the first.")) from None
