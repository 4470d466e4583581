"""A game's one rematch: another game for the same table."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import Problem
from euchre_league.games.evening import rematch_of
from euchre_league.games.models import EVENING_GAMES, Action, Game, unnamed
from euchre_league.games.services import seats
from euchre_league.games.services.changes import Edit, Plan, change, touch_games
from euchre_league.games.services.create import (
    FROM_A_PHONES_FILE,
    NewGame,
    draft_game,
    game_key,
    store_games,
)
from euchre_league.games.sources import origin_of
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access, require_sign_up
from euchre_league.leagues.models import Role
from euchre_league.leagues.roster import Who


@dataclass(frozen=True)
class Rematch:
    """What is asked of a rematch. Whatever is left out carries on from the game before."""

    uuid: UUID | None = None
    players: Sequence[Who] | None = None
    first_dealer: int | None = None
    played_at: datetime | None = None
    # Moves the players round, where `players` is left out.
    new_partners: bool = False


def may_rematch(request: HttpRequest, game: Game) -> bool:
    return _access_to_start(request, game).can_score


def start_rematch(request: HttpRequest, game: Game, asked: Rematch) -> tuple[Game, bool]:
    """Returns the game's rematch, and whether it is new. Of two requests, the first decides it."""
    access = _access_to_start(request, game)
    rematch: Game

    def plan(game: Game) -> Plan | None:
        nonlocal rematch
        if known := rematch_of(game):
            rematch = known
            return None
        _check_may_start(_access_to_start(request, game), game)
        draft = draft_game(game.league, _next_game(game, asked))
        imported = Game.objects.filter(
            uuid=draft.game.uuid, league=game.league, digest=FROM_A_PHONES_FILE
        ).exclude(pk=game.pk)
        # A phone's rematch may have come ahead of it, in a file of waiting hands.
        rematch = next((each for each in imported if not each.earlier_games), draft.game)
        linked = copy(game)
        rematch.earlier_games = [*game.earlier_games, str(game.uuid)][-EVENING_GAMES:]
        linked.rematch = rematch.uuid

        def store() -> None:
            if rematch is draft.game:
                store_games(game.league, [draft], access.actor)
            else:
                imported.update(earlier_games=rematch.earlier_games, version=F("version") + 1)

        return Plan(linked, Action.REMATCHED, also=store)

    try:
        is_new = change(game, Edit(access.actor), plan)[1]
    except IntegrityError:
        raise Problem(409, "conflict", _("Another game already has this id."), field="id") from None
    # The home page lists a quick game by its own key.
    if rematch.league is None and keyring.bearer_token(request) is None:
        with transaction.atomic():
            keyring.hold(request, game_key(rematch, Role.SCOREKEEPER, access.key))
    return rematch, is_new


def unlink(game: Game) -> None:
    """Let the game before a deleted one have another rematch."""
    _set_rematch(game, old=game.uuid, new=None)


def relink(game: Game) -> None:
    """Make a restored game the rematch again, unless another has taken its place."""
    _set_rematch(game, old=None, new=game.uuid)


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


def _access_to_start(request: HttpRequest, game: Game) -> Access:
    """A key to one game of a league follows its rematches, but adds no game to the league."""
    return Access(request, game.league, *(() if game.league else game.scopes))


def _check_may_start(access: Access, game: Game) -> None:
    access.require(Role.SCOREKEEPER)
    if origin_of(game, access):
        raise Problem(409, "conflict", _("A game of a night or a match has no rematch."))
    if game.league is None:
        require_sign_up(access.request, Role.SCOREKEEPER)
        rate_limits.QUICK_GAMES.spend(access.request)


def _next_game(game: Game, asked: Rematch) -> NewGame:
    """A new game with the same rules, in which the deal carries on round the table."""
    rules, now = game.said.rules, timezone.now()
    players = asked.players
    if players is None:
        order = new_partners(rules) if asked.new_partners else range(rules.seats)
        players = [game.current_players[seat].pk for seat in order]
    if game.league is None:
        players = _by_name(game, players)
    dealer = game.sheet.next_dealer if asked.first_dealer is None else asked.first_dealer
    if dealer is not None:
        rules.check_seat("first_dealer", dealer)
    # A phone's clock may be wrong, but a rematch began after its game and before now.
    played_at = min(max(asked.played_at or now, game.played_at), now)
    said = scoring.Game(rules, first_dealer=dealer)
    return NewGame(said, players, played_at, asked.uuid, day_only=False, time_zone=game.time_zone)


def _by_name(game: Game, wanted: Sequence[Who]) -> list[Who]:
    """A quick game's players by name. "Player 2" is still called that in another seat."""
    names: dict[Who, str] = {each.pk: each.name for each in seats.everyone_in(game)}
    names |= {each.pk: name for each, name in zip(game.players, game.names, strict=True)}
    named = [names.get(who, who) for who in wanted]
    return ["" if who == unnamed(seat) else who for seat, who in enumerate(named)]


def _set_rematch(game: Game, old: UUID | None, new: UUID | None) -> None:
    if game.previous is None:
        return
    before = Game.objects.filter(uuid=game.previous, league=game.league, rematch=old)
    if game.league_id:
        touch_games(game.league_id, before, rematch=new)
    else:
        before.update(rematch=new, version=F("version") + 1)
