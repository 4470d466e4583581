"""Entering teams: their names, players and seeds."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name, match_form
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import Who, find_or_add_players
from euchre_league.teams.models import (
    MOST_IN_ROUND_ROBIN,
    MOST_SUBSTITUTES,
    Competition,
    Member,
    Team,
)
from euchre_league.teams.selectors import team_among, teams_of
from euchre_league.teams.services.draws import too_many_teams
from euchre_league.teams.services.locks import locked, note
from scoring.seating import MAX_TEAMS


@dataclass(frozen=True)
class Entry:
    """A team's details. None leaves one unchanged, or at its default for a new team."""

    players: Sequence[Who] | None = None
    name: str | None = None
    substitutes: Sequence[Who] | None = None
    seed: int | None = None


def add_teams(competition: Competition, entries: Sequence[Entry], actor: Actor) -> list[Team]:
    """Enter teams, all or none."""
    with locked(competition) as competition:
        _check_not_drawn(competition)
        teams, added = teams_of(competition), []
        most = MOST_IN_ROUND_ROBIN if competition.has_table else MAX_TEAMS
        if len(teams) + len(entries) > most:
            raise too_many_teams(most)
        known = _players_in(competition, entries)
        for entry in entries:
            team = Team(competition=competition, seed=len(teams) + 1)
            team.pair, team.substitutes = [], []
            _fill_in(team, entry, teams, known)
            team.save()
            teams.append(team)
            _reseed(team, entry.seed, teams)
            note(competition, actor, "team_added", team=team.pk)
            added.append(team)
        Member.objects.bulk_create(member for team in added for member in _members(team, []))
        return added


def change_team(competition: Competition, team_id: int, entry: Entry, actor: Actor) -> Team:
    """Change a team. Games already played keep the players who sat in them."""
    with locked(competition) as competition:
        teams = teams_of(competition)
        team = team_among(teams, team_id)
        before = team.name, team.seed, team.pair, team.substitutes
        others = [each for each in teams if each != team]
        _fill_in(team, entry, others, _players_in(competition, [entry]))
        _reseed(team, entry.seed, teams)
        if before != (team.name, team.seed, team.pair, team.substitutes):
            team.save()
            entered = list(team.members.all())
            Member.objects.filter(team=team).delete()
            Member.objects.bulk_create(_members(team, entered))
            note(competition, actor, "team_changed", team=team.pk)
        return team


def remove_team(competition: Competition, team_id: int, actor: Actor) -> None:
    with locked(competition) as competition:
        teams = teams_of(competition)
        team = team_among(teams, team_id)
        _check_not_drawn(competition)
        teams.remove(team)
        team.delete()
        _renumber(teams)
        note(competition, actor, "team_removed")


def _players_in(competition: Competition, entries: Sequence[Entry]) -> dict[Who, Player]:
    known: dict[Who, Player] = {}
    for field in ("players", "substitutes"):
        if wanted := [who for entry in entries for who in getattr(entry, field) or ()]:
            found = find_or_add_players(competition.league, wanted, field)
            known |= dict(zip(wanted, found, strict=True))
    return known


def _fill_in(team: Team, entry: Entry, others: list[Team], known: dict[Who, Player]) -> None:
    """Apply an entry to a team and check it, without saving."""
    name = team.name if entry.name is None else entry.name.strip() and clean_name(entry.name)
    if name and name != team.name and match_form(name) in {match_form(e.name) for e in others}:
        detail = _("There is already a team called %(name)s.") % {"name": name}
        raise Problem(409, "name_taken", detail, field="name")
    team.name = name
    if entry.players is not None:
        team.pair = [known[who] for who in entry.players]
    if entry.substitutes is not None:
        team.substitutes = [known[who] for who in entry.substitutes]
    _check_squad(team.pair, team.substitutes, others)


def _check_squad(pair: list[Player], substitutes: list[Player], others: list[Team]) -> None:
    """Check a team's players. A substitute may stand by for several teams."""
    if len(pair) != 2 or pair[0] == pair[1]:
        raise invalid("players", _("A team is two different players."), "bad_players")
    if len(substitutes) > MOST_SUBSTITUTES:
        detail = _("A team has %(most)s substitutes at most.") % {"most": MOST_SUBSTITUTES}
        raise invalid("substitutes", detail, "bad_players")
    for place, player in enumerate(substitutes):
        if player in (*pair, *substitutes[:place]):
            detail = _("%(name)s is in this team twice.") % {"name": player.name}
            raise invalid("substitutes", detail, "bad_players")
    for other in others:
        for player in set(pair) & set(other.pair):
            detail = _("%(name)s already plays for %(team)s.")
            detail %= {"name": player.name, "team": other}
            raise Problem(409, "already_paired", detail, field="players")


def _members(team: Team, entered: list[Member]) -> list[Member]:
    """Return a team's member rows. A merged player keeps their id, so that it can be undone."""
    members = []
    for player in team.squad:
        # A team may hold both halves of a merge. The one who was in the pair stays there.
        known = sorted((e for e in entered if e.player_now == player), key=lambda e: e.substitute)
        first, *others = [each.player for each in known] or [player]
        members.append(Member(team=team, player=first, substitute=player not in team.pair))
        members += [Member(team=team, player=each, substitute=True) for each in others]
    return members


def _reseed(team: Team, seed: int | None, teams: list[Team]) -> None:
    if seed is None or seed == team.seed:
        return
    _check_not_drawn(team.competition)
    if not 1 <= seed <= len(teams):
        raise invalid("seed", _("A seed is from 1 to %(count)s.") % {"count": len(teams)})
    teams.remove(team)
    teams.insert(seed - 1, team)
    _renumber(teams)


def _renumber(teams: list[Team]) -> None:
    moved = []
    for seed, team in enumerate(teams, 1):
        if team.seed != seed:
            team.seed = seed
            moved.append(team)
    Team.objects.bulk_update(moved, ["seed"])


def _check_not_drawn(competition: Competition) -> None:
    if competition.drawn:
        detail = _("The matches are drawn. To add, remove or reseed a team, take the draw back.")
        raise Problem(409, "under_way", detail)
