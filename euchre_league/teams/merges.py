"""Checks a merge of players against teams, and finds the games to give back when it is undone."""

from datetime import datetime

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games.models import Seat
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import Player
from euchre_league.teams.models import Member


def check_merge(duplicate: Player, kept: Player) -> None:
    """Refuses two who are partners, or in two pairs of one competition."""
    paired = Member.objects.filter(team__competition__league=kept.league_id, substitute=False)
    seen: dict[int, Player] = {}
    for member in paired.select_related("player", "team__competition"):
        who, competition = member.player_now, member.team.competition
        if who in (duplicate, kept) and seen.setdefault(competition.pk, who) != who:
            detail = _(
                "%(one)s and %(other)s both play in %(competition)s, so they are two people."
            )
            detail %= {"one": duplicate.name, "other": kept.name, "competition": competition.name}
            raise Problem(409, "same_competition", detail, competition=str(competition.pk))


def games_played_for(duplicate: Player, holder: Player, since: datetime) -> list[int]:
    """The games since a merge in which `holder` took a place that a team gave to the duplicate.

    Call it while the merge stands. Undoing it must give these games to the duplicate as well.
    """
    ids, games = with_duplicates(duplicate), []
    teams = Member.objects.filter(player__in=ids).values("team")
    members = Member.objects.filter(team__in=teams).select_related("player")
    entered: dict[int, int] = {}
    for member in members.order_by("substitute", "id"):
        if member.player_now == holder:
            entered.setdefault(member.team_id, member.player_id)
    seats = Seat.objects.filter(player=holder, game__created_at__gte=since, game__leg__isnull=False)
    sides = ("game__leg__team", "game__leg__opponent")
    for game, number, *between in seats.values_list("game", "number", *sides):
        if entered.get(between[number % 2]) in ids:
            games.append(game)
    return games
