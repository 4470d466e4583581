"""Competitions, teams and matches as the API's answers."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from api.teams.schemas import TeamRowSerializer
from euchre_league.base.addresses import shareable_url
from euchre_league.teams.fixtures import Fixture, Side
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.schedule import Round, Schedule
from euchre_league.teams.services.setup import SETTINGS

Json = dict[str, Any]


def competition_json(request: HttpRequest, competition: Competition) -> Json:
    return {
        "id": str(competition.pk),
        "uuid": str(competition.uuid),
        "url": shareable_url(request, competition.get_absolute_url()),
        **{name: getattr(competition, name) for name in SETTINGS},
        "starts_at": _moment(competition.starts_at),
        "drawn": competition.drawn,
    }


def state_json(request: HttpRequest, competition: Competition) -> Json:
    schedule = Schedule(competition)
    return competition_json(request, competition) | {
        "status": schedule.status,
        "teams": [team_json(request, team) for team in schedule.teams],
        "champions": [_named(team) for team in schedule.champions],
    }


def team_json(request: HttpRequest, team: Team) -> Json:
    return _named(team) | {
        "url": shareable_url(request, team.get_absolute_url()),
        "seed": team.seed,
        "players": [player.as_dict() for player in team.pair],
        "substitutes": [player.as_dict() for player in team.substitutes],
    }


def table_json(schedule: Schedule) -> Json:
    names = list(TeamRowSerializer().fields)
    rows = [
        {name: getattr(row, name) for name in names} | {"team": _named(row.team)}
        for row in schedule.table
    ]
    return {"final": schedule.table_is_final, "rows": rows}


def round_json(request: HttpRequest, one: Round) -> Json:
    return {
        "stage": one.stage,
        "number": one.number,
        "title": one.title,
        "starts_at": _moment(one.starts_at),
        "matches": [match_json(request, fixture) for fixture in one.fixtures],
        "byes": [_side(side) for side in one.byes],
    }


def match_json(request: HttpRequest, fixture: Fixture) -> Json:
    row, winner = fixture.row, fixture.winner
    return {
        "id": str(row.pk),
        "url": shareable_url(request, row.get_absolute_url()),
        "stage": row.stage,
        "round": row.round,
        "title": fixture.title,
        "starts_at": _moment(row.starts_at),
        "home": _side(fixture.sides[0]),
        "away": _side(fixture.sides[1]),
        "best_of": fixture.best_of,
        "status": fixture.status,
        "wins": fixture.wins,
        "winner": winner and _named(winner),
        "forfeited": [_named(team) for team in fixture.forfeited],
        "games": [
            {"id": str(e.game.uuid), "number": e.number, "scores": e.scores, "finished": e.over}
            for e in fixture.games
        ],
        "set_aside": [str(game.uuid) for game in fixture.set_aside],
    }


def _named(team: Team) -> Json:
    return {"id": str(team.pk), "name": str(team)}


def _side(side: Side) -> Json:
    return {"team": side.team and _named(side.team), "name": str(side), "seed": side.seed}


def _moment(when: datetime) -> str:
    return timezone.localtime(when).isoformat()
