"""Who sits in a game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.problems import invalid
from euchre_league.base.text import clean_name, match_form
from euchre_league.games.models import Game, Seat, unnamed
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
