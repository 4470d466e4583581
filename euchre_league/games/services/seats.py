"""Who sits in a game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name, match_form
from euchre_league.games.models import Game, Seat, unnamed
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import Who, find_players


def check_seats(rules: scoring.Rules, wanted: Sequence[Who]) -> None:
    """All that can be checked without the roster. An empty name leaves a seat unnamed."""
    if len(wanted) != rules.variant.seats:
        detail = _("This game takes %(seats)s players, not %(count)s.")
        detail %= {"seats": rules.variant.seats, "count": len(wanted)}
        raise invalid("players", detail, "bad_players")
    names = [clean_name(who, "players") for who in wanted if who and isinstance(who, str)]
    _check_apart([match_form(name) for name in names], names)


def identify(game: Game, wanted: Sequence[Who], actor: Actor) -> list[Who]:
    """A game's new seating, with an id in place of each name that is known.

    A narrow key may only move those who sit. Nobody is looked up for it, so that its refusal says
    nothing about the roster.
    """
    check_seats(game.said.rules, wanted)
    if game.league and not actor.narrow:
        found = find_players(game.league, wanted)
        return [found[who].pk if who in found else who for who in wanted]
    # In a quick game, "ana" for "Ana" is a new spelling to store.
    form = match_form if game.league else str.strip
    seated = {form(player.name): player.pk for player in game.players if player.name}
    known = [seated.get(form(who), who) if isinstance(who, str) else who for who in wanted]
    # An unnamed player whose seat is left unnamed is the same player.
    for seat, player in enumerate(game.players):
        if known[seat] == player.name == "" and player.pk not in known:
            known[seat] = player.pk
    if actor.narrow and not set(known) <= set(seated.values()):
        detail = _("This key can change who sits where, but not who plays. Ask the organiser.")
        raise Problem(403, "forbidden", detail, field="players")
    return known


def names_of(league: League | None, wanted: Sequence[Who]) -> list[str]:
    """For a refusal's sentence, before anyone is stored."""
    known = find_players(league, wanted) if league else {}
    return [
        known[who].name if who in known else str(who).strip() or unnamed(seat)
        for seat, who in enumerate(wanted)
    ]


def passers_by(wanted: Sequence[Who], seated: Sequence[Player] = ()) -> list[Player]:
    """Players for a quick game, which has no roster. An id means one who is already `seated`."""
    known: dict[Who, Player] = {player.pk: player for player in seated}
    if any(isinstance(who, int) and who not in known for who in wanted):
        detail = _("A game outside a league takes its players by name.")
        raise invalid("players", detail, "unknown_player")
    return [
        known.get(who) or Player.objects.create(name=who and clean_name(str(who), "players"))
        for who in wanted
    ]


def seats_for(game: Game, players: Sequence[Player]) -> list[Seat]:
    """Not yet saved. An old name and a new one can turn out to be one player only here."""
    _check_apart([player.pk for player in players], [player.name for player in players])
    game.players = list(players)
    return [
        Seat(game=game, number=number, player=player, played_at=game.played_at)
        for number, player in enumerate(players)
    ]


def _check_apart(marks: Sequence[object], names: Sequence[str]) -> None:
    for index, mark in enumerate(marks):
        if mark in marks[:index]:
            detail = _("%(name)s can't sit in two seats.") % {"name": names[index]}
            raise invalid("players", detail, "bad_players")
