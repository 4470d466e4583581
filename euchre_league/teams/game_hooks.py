"""Hooks that `games` calls when one of a competition's games is opened or changed."""

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.games.models import Game
from euchre_league.games.results import has_result
from euchre_league.games.services import Edit
from euchre_league.games.sources import Origin
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Player, Role
from euchre_league.teams.later_matches import ask_about_later, check_for_narrow_key
from euchre_league.teams.models import Leg, Stage
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.games import not_in_team
from euchre_league.teams.services.locks import mark_changed


def describe_game(game: Game, access: Access) -> Origin | None:
    if (leg := _leg_of(game)) is None:
        return None
    fixture = Schedule(leg.match.competition).fixtures.get(leg.match_id)
    if fixture is None:
        return None
    words = {"match": fixture.title}
    # A key to this one game doesn't open a private league's pages, or name its competitions.
    may_look = Access(access.request, game.league).allows(Role.WATCHER)
    played = next((each for each in fixture.games if each.game == game), None)
    if played is None:
        title = _("%(match)s (no longer counts)") % words
    elif fixture.best_of > 1:
        title = _("%(match)s, game %(number)s") % (words | {"number": str(played.number)})
    else:
        title = f"{fixture.title} · {leg.match.competition.name}" if may_look else fixture.title
    if not may_look:
        return Origin(title)
    url = leg.match.get_absolute_url()
    return Origin(title, url, url, _("Back to the match"))


def follow_game(before: Game, after: Game, edit: Edit) -> None:
    if (leg := _leg_of(after)) is None:
        return
    if leg.match.stage == Stage.KNOCKOUT and not after.said.no_ties:
        raise invalid("no_ties", _("A knock-out game plays on until one side leads."))
    if _outcome(before) == _outcome(after):
        return
    competition, narrow = leg.match.competition, edit.actor.narrow
    was = Schedule(competition, before) if narrow or not edit.drop_later else None
    if before.players != after.players:
        _follow_seats(leg, before, after, narrow=narrow)
    if was and narrow:
        check_for_narrow_key(was, Schedule(competition), after, confirmed=edit.drop_later)
    elif was:
        ask_about_later(was, Schedule(competition), after)
    mark_changed(competition)


def check_substitute(game: Game, seat: int, player: Player, edit: Edit) -> None:
    """Refuse a substitute who is not in the seat's team, unless they started the game there."""
    if leg := _leg_of(game):
        team = (leg.team, leg.opponent)[game.said.rules.side_of(seat)]
        if player not in (*team.squad, game.players[seat]):
            raise not_in_team("player", player.name, team)


def _outcome(game: Game) -> tuple[object, ...]:
    return game.status, has_result(game), game.scores, game.results, game.deleted_at, game.players


def _follow_seats(leg: Leg, before: Game, after: Game, *, narrow: bool) -> None:
    """Check new seats: the teams may change sides, and only a team's own players may sit."""
    teams = [leg.team, leg.opponent]
    squads = [{*team.squad, *before.players[side::2]} for side, team in enumerate(teams)]

    def strangers(turn: int) -> list[int]:
        return [s for s, who in enumerate(after.players) if who not in squads[(s + turn) % 2]]

    changed_sides = set(after.players[::2]) == set(before.players[1::2])
    turn = int(changed_sides or len(strangers(1)) < len(strangers(0)))
    for seat in strangers(turn):
        if narrow:
            raise invalid("players", _("Partners stay together in a team's match."), "not_in_team")
        raise not_in_team("players", after.players[seat].name, teams[(seat + turn) % 2])
    if turn:
        leg.opponent, leg.team = teams
        leg.save()


def _leg_of(game: Game) -> Leg | None:
    return Leg.objects.filter(game=game).select_related("match__competition__league").first()
