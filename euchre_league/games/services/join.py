"""Moving a quick game, or a whole evening of them, into a league."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import match_form
from euchre_league.games.evening import is_unnamed
from euchre_league.games.models import Action, Game
from euchre_league.games.selectors import id_of_copy
from euchre_league.games.services import dates, seats
from euchre_league.games.services.changes import Edit, Plan, change, rescored
from euchre_league.leagues.keys import hand_out
from euchre_league.leagues.models import Key, League
from euchre_league.leagues.roster import Who


@transaction.atomic
def join_league(
    game: Game,
    league: League,
    players: Sequence[Who],
    edit: Edit,
    others: Mapping[str, Who] | None = None,
    evening: Sequence[Game] = (),
) -> Game:
    """Move a quick game into a league, with the other games of its `evening`, or move none.

    `players` says who started this game, and `others` who anyone else is, by the name that they
    played under. Those it leaves out keep that name.
    """
    if game.league_id:
        return _join(game, league, {}, edit)
    seats.check_seats(game.said.rules, players)
    named = {match_form(name): who for name, who in (others or {}).items()}
    named |= {match_form(name): who for name, who in zip(game.names, players, strict=True)}
    for each in evening:
        if each != game:
            _join(each, league, named, Edit(edit.actor))
    return _join(game, league, named, edit, players)


def _join(
    game: Game,
    league: League,
    named: Mapping[str, Who],
    edit: Edit,
    players: Sequence[Who] | None = None,
) -> Game:
    """Move one game. Its keys work until the key that moved it is revoked."""

    def who_is(name: str) -> Who:
        if match_form(name) not in named and is_unnamed(name):
            raise invalid("others", _("Say who %(name)s is.") % {"name": name}, "bad_players")
        return named.get(match_form(name), name)

    def plan(game: Game) -> Plan | None:
        if game.league_id == league.pk:
            return None
        if game.league_id:
            raise Problem(409, "conflict", _("This game is already in a league."))
        if league.games.filter(uuid=id_of_copy(game.uuid, league), deleted_at=None).exists():
            raise Problem(409, "conflict", _("The league already has this game, from a file."))
        starters = players or [who_is(name) for name in game.names]
        seats.check_seats(game.said.rules, starters)
        new = rescored(game, game.said, league=league)
        dates.check_not_ahead(new)
        known = dict(zip(game.players, starters, strict=True))
        coming = [known.get(player) or who_is(player.name) for player in game.substitutes]

        def move() -> None:
            seats.reseat(game, new, starters, coming)
            keys = Key.objects.filter(scope=str(game.uuid))
            keys.update(league=league)
            through = Key.objects.filter(pk=edit.actor.key_id or "").first()
            for key in keys:
                hand_out(key, through)
            game.changes.update(league=league)

        return Plan(new, Action.JOINED, also=move)

    return change(game, edit, plan)[0]
