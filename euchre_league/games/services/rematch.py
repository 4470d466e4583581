"""Starting a rematch: another game for the same table."""

from uuid import UUID

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

import scoring
from euchre_league.games.models import Game, Status
from euchre_league.games.selectors import find_game
from euchre_league.games.services.create import NewGame, game_key, start_game
from euchre_league.games.services.quick import start_quick_game
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


def may_rematch(request: HttpRequest, game: Game) -> bool:
    return _access_for_rematch(request, game).can_score


def start_rematch(request: HttpRequest, game: Game, *, rotate: bool) -> Game:
    """Start a rematch. Two phones that ask for the same one get one game, while it is in play."""
    access = _access_for_rematch(request, game)
    access.require(Role.SCOREKEEPER)
    order = new_partners(game.said.rules) if rotate else range(len(game.players))
    # Signed, or whoever watched this game could work out the next one's address and take it.
    uuid = UUID(bytes=salted_hmac("rematch", f"{game.uuid}{list(order)}").digest()[:16], version=4)
    with transaction.atomic():
        known = find_game(uuid)
        if known and _still_open(known, game):
            rematch = known
        else:
            new = _next_game(game, list(order), None if known else uuid)
            if game.league:
                return start_game(game.league, new, access.actor)[0]
            rematch = start_quick_game(request, new)[0]
        if rematch.league is None:
            keyring.hold(request, game_key(rematch, Role.SCOREKEEPER, access.key))
    return rematch


def new_partners(rules: scoring.Rules) -> list[int]:
    """For each seat, the one whose player takes it. The first stays and the others move round.

    Sides of two go through every partnership in turn. Where nobody has a partner, nobody moves.
    """
    seats, sides = rules.seats, rules.sides
    if seats == sides:
        return list(range(seats))
    ring = list(range(seats - 1, 0, -1))
    if seats == 2 * sides:  # The circle method of round robins.
        ring = [*range(1, sides), *range(seats - 1, sides - 1, -1)]
    came_from = {seat: ring[at - 1] for at, seat in enumerate(ring)}
    return [came_from.get(seat, seat) for seat in range(seats)]


def _access_for_rematch(request: HttpRequest, game: Game) -> Access:
    """The access that starts the rematch. A key to one game of a league starts no others."""
    return Access(request, game.league, *(() if game.league else game.scopes))


def _still_open(rematch: Game, game: Game) -> bool:
    in_play = rematch.status == Status.PLAYING and not rematch.deleted_at
    return in_play and rematch.league_id == game.league_id


def _next_game(game: Game, order: list[int], uuid: UUID | None) -> NewGame:
    """A new game with the same rules and players, in which the deal carries on round the table."""
    seated = [game.current_players[seat] for seat in order]
    said = scoring.Game(game.said.rules, first_dealer=game.sheet.next_dealer)
    players = [each.pk if game.league else each.name for each in seated]
    return NewGame(said, players, uuid=uuid, time_zone=game.time_zone)
