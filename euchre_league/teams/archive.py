"""A competition as JSON for a league's export, and back again."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db import DataError, IntegrityError, transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.base.text import clean_name
from euchre_league.events.archive import DAMAGE, require
from euchre_league.events.table_rules import PAIRS, SEATS
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player
from euchre_league.teams.models import (
    MOST_SUBSTITUTES,
    Competition,
    Forfeit,
    Leg,
    Match,
    Member,
    Stage,
    Team,
    Withdrawal,
)
from euchre_league.teams.selectors import teams_of
from euchre_league.teams.services.draws import check_date, draw_knockout, round_robin_matches
from euchre_league.teams.services.setup import SETTINGS, apply_settings
from scoring.seating import MAX_TEAMS

Json = dict[str, Any]

# Substitutes who were merged are listed apart, but count as one.
MOST_ENTERED_SUBSTITUTES = 10 * MOST_SUBSTITUTES


def dump_competition(competition: Competition) -> Json:
    """Return a competition as JSON: players as ids, games as uuids and teams as seeds."""
    teams = teams_of(competition)
    seeds: dict[int | None, int] = {team.pk: team.seed for team in teams}
    games, forfeits = defaultdict(list), defaultdict(list)
    legs = Leg.objects.filter(match__competition=competition)
    for match, one, other, uuid in legs.values_list("match", "team", "opponent", "game__uuid"):
        games[match].append({"team": seeds[one], "opponent": seeds[other], "game": str(uuid)})
    given_up = Forfeit.objects.filter(match__competition=competition)
    for match, one, other in given_up.values_list("match", "team", "opponent"):
        forfeits[match].append({"team": seeds[one], "opponent": seeds[other]})
    return {
        "id": str(competition.uuid),
        **{name: getattr(competition, name) for name in SETTINGS},
        "starts_at": competition.starts_at.astimezone(UTC).isoformat(),
        "settled_ties": competition.settled_ties,
        "teams": [
            {
                "name": team.name,
                "players": _entered(team, substitute=False),
                "substitutes": _entered(team, substitute=True),
                "withdrawn": _withdrawal(team),
            }
            for team in teams
        ],
        "matches": [
            {
                "stage": row.stage,
                "round": row.round,
                "number": row.number,
                "home": seeds.get(row.home_id),
                "away": seeds.get(row.away_id),
                "starts_at": row.starts_at.astimezone(UTC).isoformat(),
                "round_starts_at": row.round_starts_at.astimezone(UTC).isoformat(),
                "own_date": row.own_date,
                "games": games[row.pk],
                "forfeits": forfeits[row.pk],
            }
            for row in competition.matches.all()
        ],
    }


def _withdrawal(team: Team) -> Json | None:
    if team.withdrawn_at is None:
        return None
    when = team.withdrawn_at.astimezone(UTC).isoformat()
    return {"results": team.withdrawn, "at": when, "in_playoff": team.withdrew_in_playoff}


def _entered(team: Team, *, substitute: bool) -> list[str]:
    """Return members' ids as entered, so that a merge can be undone after an import."""
    return [str(each.player_id) for each in team.members.all() if each.substitute == substitute]


def load_competition(
    league: League,
    data: Mapping[str, Any],
    players: Mapping[str, Player],
    games: Mapping[str, Game],
) -> Competition | None:
    """Store an exported competition, or return None if the league has it already.

    `players` and `games` are by their ids in `data`.

    Any that is missing is left out.
    """
    try:
        with transaction.atomic():
            new = Competition(league=league, uuid=UUID(data["id"]), variant=data["variant"])
            if league.competitions.filter(uuid=new.uuid).exists():
                return None
            apply_settings(new, {**data, "starts_at": _moment(data["starts_at"])})
            new.drawn = bool(data["matches"])
            new.settled_ties = _read_ties(data.get("settled_ties", []), len(data["teams"]))
            new.save()
            teams = _load_teams(new, data["teams"], players)
            if new.drawn:
                rows = _load_matches(new, data["matches"], teams)
                _load_games_and_forfeits(
                    new, list(zip(rows, data["matches"], strict=True)), teams, games
                )
    except (*DAMAGE, DataError, IntegrityError, Problem) as error:
        detail = _("A team competition in this file is damaged.")
        raise invalid("competitions", detail, "damaged") from error
    return new


def _read_ties(orders: list[list[int]], teams: int) -> list[list[int]]:
    seeds = [seed for order in orders for seed in order]
    require(all(type(seed) is int and 1 <= seed <= teams for seed in seeds))
    require(len(set(seeds)) == len(seeds) and all(len(order) > 1 for order in orders))
    return [list(order) for order in orders]


def _read_team(competition: Competition, seed: int, data: Json) -> Team:
    team = Team(competition=competition, seed=seed, name=data["name"] and clean_name(data["name"]))
    if left := data.get("withdrawn"):
        require(left["results"] in Withdrawal.values)
        team.withdrawn, team.withdrawn_at = left["results"], _moment(left["at"])
        team.withdrew_in_playoff = left["in_playoff"] is True
    return team


def _load_teams(
    competition: Competition, listed: list[Json], players: Mapping[str, Player]
) -> dict[int, Team]:
    require(len(listed) <= MAX_TEAMS)
    teams = Team.objects.bulk_create(
        _read_team(competition, seed, each) for seed, each in enumerate(listed, 1)
    )
    members = []
    for team, each in zip(teams, listed, strict=True):
        require(len(each["players"]) <= 2 and len(each["substitutes"]) <= MOST_ENTERED_SUBSTITUTES)
        for role in ("players", "substitutes"):
            members += [
                Member(team=team, player=players[who], substitute=role == "substitutes")
                for who in each[role]
                if who in players
            ]
    Member.objects.bulk_create(members)
    return {team.seed: team for team in teams}


def _load_matches(
    competition: Competition, listed: list[Json], teams: dict[int, Team]
) -> list[Match]:
    """Draw the matches afresh and date them, so that a file can add none that the format lacks."""
    Match.objects.bulk_create(round_robin_matches(competition))
    draw_knockout(competition)
    drawn = {(row.stage, row.round, row.number): row for row in competition.matches.all()}
    rows = [drawn.pop((each["stage"], each["round"], each["number"])) for each in listed]
    require(not drawn)
    for row, each in zip(rows, listed, strict=True):
        row.starts_at = _moment(each["starts_at"])
        if row.stage == Stage.ROUND_ROBIN:
            require((row.home_id, row.away_id) == (teams[each["home"]].pk, teams[each["away"]].pk))
    _date_rounds(dict(zip(rows, listed, strict=True)))
    Match.objects.bulk_update(rows, ["starts_at", "round_starts_at", "own_date"], batch_size=200)
    return rows


def _date_rounds(listed: dict[Match, Json]) -> None:
    """Date each round. Where the file gives no date, use that of most of its matches."""
    late = timedelta()
    in_order = sorted(listed, key=lambda row: (row.stage == Stage.KNOCKOUT, row.round, row.number))
    for _round, group in groupby(in_order, lambda row: (row.stage, row.round)):
        rows = list(group)
        drawn, times = rows[0].round_starts_at, Counter(row.starts_at for row in rows)
        when = min((-count, abs(time - drawn - late), time) for time, count in times.items())[2]
        if given := listed[rows[0]].get("round_starts_at"):
            when = _moment(given)
        late = when - drawn
        for row in rows:
            row.round_starts_at = when
            row.own_date = listed[row].get("own_date") is True or row.starts_at != when


def _load_games_and_forfeits(
    competition: Competition,
    matches: list[tuple[Match, Json]],
    teams: dict[int, Team],
    games: Mapping[str, Game],
) -> None:
    def between(row: Match, entry: Json) -> Json:
        require(entry["team"] != entry["opponent"])
        return {"match": row, "team": teams[entry["team"]], "opponent": teams[entry["opponent"]]}

    entries = [(row, entry) for row, each in matches for entry in each["games"]]
    legs = []
    for row, entry in entries:
        if game := games.get(entry["game"]):
            require((game.said.rules.seats, game.said.rules.sides) == (SEATS, PAIRS))
            require(row.stage == Stage.ROUND_ROBIN or game.said.no_ties)
            game.source = competition.source
            legs.append(Leg(**between(row, entry), game=game))
    Leg.objects.bulk_create(legs)
    Game.objects.bulk_update([leg.game for leg in legs], ["source"], batch_size=200)
    Forfeit.objects.bulk_create(
        Forfeit(**between(row, entry)) for row, each in matches for entry in each["forfeits"]
    )


def _moment(text: str) -> datetime:
    when = datetime.fromisoformat(text)
    require(when.tzinfo is not None)
    check_date(when)
    return when
