"""Checking, finding and storing the players in a game's seats."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name, match_form
from euchre_league.games.models import Game, Seat, unnamed
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.roster import Who, find_or_add_players, find_players

MOST_SUBSTITUTIONS = 50


def check_seats(rules: scoring.Rules, wanted: Sequence[Who]) -> None:
    """Check the players as far as is possible without the roster. A name may be empty."""
    if len(wanted) != rules.seats:
        detail = _("This game takes %(seats)s players, not %(count)s.")
        detail %= {"seats": rules.seats, "count": len(wanted)}
        raise invalid("players", detail, "bad_players")
    names = [clean_name(who, "players") for who in wanted if who and isinstance(who, str)]
    _check_distinct([match_form(name) for name in names], names)


def check_substitutes(said: scoring.Game, wanted: Sequence[Who]) -> None:
    if len(wanted) != len(said.substitutions):
        raise invalid("substitutions", _("Each substitution needs a player."), "bad_players")
    if len(wanted) > MOST_SUBSTITUTIONS:
        detail = _("A game holds %(most)s substitutions at most.") % {"most": MOST_SUBSTITUTIONS}
        raise invalid("substitutions", detail, "bad_substitution")
    for who in wanted:
        if isinstance(who, str):
            clean_name(who, "player")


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
    sitters = game.players if actor.narrow else everyone_in(game)
    seated = {form(player.name): player.pk for player in sitters if player.name}
    known = [seated.get(form(who), who) if isinstance(who, str) else who for who in wanted]
    # An unnamed player whose seat is left unnamed is the same player.
    for seat, player in enumerate(game.players):
        if known[seat] == player.name == "" and player.pk not in known:
            known[seat] = player.pk
    if actor.narrow and not set(known) <= set(seated.values()):
        detail = _("Your link can change who sits where, but not who plays. Ask the organiser.")
        raise Problem(403, "forbidden", detail, field="players")
    return known


def names_of(league: League | None, wanted: Sequence[Who]) -> list[str]:
    """The players' names for a refusal's sentence, before anyone is stored."""
    known = find_players(league, wanted) if league else {}
    return [
        known[who].name if who in known else str(who).strip() or unnamed(seat)
        for seat, who in enumerate(wanted)
    ]


def quick_game_players(wanted: Sequence[Who], seated: Sequence[Player] = ()) -> list[Player]:
    """Players for a quick game, which has no roster. An id means one who is already `seated`."""
    known: dict[Who, Player] = {player.pk: player for player in seated}
    if any(isinstance(who, int) and who not in known for who in wanted):
        detail = _("A game outside a league takes its players by name.")
        raise invalid("players", detail, "unknown_player")
    return [
        known.get(who) or Player.objects.create(name=who and clean_name(str(who), "players"))
        for who in wanted
    ]


def everyone_in(game: Game) -> list[Player]:
    return list(dict.fromkeys([*game.players, *game.substitutes]))


def find_seated_players(
    league: League | None,
    players: Sequence[Who],
    substitutes: Sequence[Who],
    seated: Sequence[Player] = (),
) -> tuple[list[Player], list[Player]]:
    """Find or add the players whom these names and ids mean. A league must be locked."""
    if league:
        starters = find_or_add_players(league, players)
        return starters, find_or_add_players(league, substitutes, "player") if substitutes else []
    starters = quick_game_players(players, seated)
    found: list[Player] = []
    for who in substitutes:
        named = {match_form(each.name): each.pk for each in [*found, *starters] if each.name}
        known = named.get(match_form(who), who) if isinstance(who, str) else who
        found += quick_game_players([known], [*starters, *found, *seated])
    return starters, found


def seats_for(game: Game, players: Sequence[Player], substitutes: Sequence[Player]) -> list[Seat]:
    """Seat these players in the game, and return its `Seat` rows. Nothing is saved."""
    rows = [
        Seat(game=game, number=number, player=player, played_at=game.played_at)
        for number, player in enumerate(players)
    ]
    for index, (change, player) in enumerate(
        zip(game.said.substitutions, substitutes, strict=True)
    ):
        row = next((r for r in rows if (r.number, r.player) == (change.seat, player)), None)
        if row is None:
            row = Seat(game=game, number=change.seat, player=player, played_at=game.played_at)
            row.substitute = True
            rows.append(row)
        row.comes_in_at.append(index)
    # An old name and a new one can turn out to be one player only here.
    _check_distinct([row.player.pk for row in rows], [row.player.name for row in rows])
    game.players, game.substitutes = list(players), list(substitutes)
    return rows


def reseat(old: Game, new: Game, players: Sequence[Who], substitutes: Sequence[Who]) -> None:
    """Replace a stored game's seats, inside the change that makes `old` into `new`."""
    seated = everyone_in(old)
    rows = seats_for(new, *find_seated_players(new.league, players, substitutes, seated))
    new.seats.all().delete()
    Seat.objects.bulk_create(rows)
    left = [player.pk for player in seated if player not in everyone_in(new)]
    Player.objects.filter(pk__in=left, league=None).delete()


def _check_distinct(keys: Sequence[object], names: Sequence[str]) -> None:
    for index, key in enumerate(keys):
        if key in keys[:index]:
            detail = _("%(name)s can't sit in two seats.") % {"name": names[index]}
            raise invalid("players", detail, "bad_players")
