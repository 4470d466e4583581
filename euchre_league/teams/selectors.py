"""Finding a competition and its teams. What belongs to another league is not found."""

from collections.abc import Iterable

from django.db.models import Count, Prefetch, Sum

from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.leagues.models import League
from euchre_league.teams.models import Competition, Member, Team


def find_competition(league: League, wanted: int) -> Competition:
    found = league.competitions.filter(pk=wanted).first()
    if found is None:
        raise not_found()
    return found


def teams_of(competition: Competition) -> list[Team]:
    """Return a competition's teams by seed, with their players prefetched."""
    members = Prefetch("members", Member.objects.select_related("player"))
    return list(competition.teams.prefetch_related(members))


def team_among(teams: Iterable[Team], wanted: int | None) -> Team:
    for team in teams:
        if team.pk == wanted:
            return team
    raise not_found()


def version_of(competition: Competition) -> tuple[object, ...]:
    """A value that changes with the competition, its games' hands and its players' names."""
    games = Game.objects.filter(league=competition.league_id, source=competition.source)
    played = games.aggregate(Count("pk"), Sum("version"))
    return competition.version, competition.league.roster_version, *played.values()
