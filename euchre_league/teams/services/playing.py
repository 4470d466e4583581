"""A match's games, and giving a match up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.problems import Problem, invalid, rules_in_words
from euchre_league.base.text import clean_name
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services import Edit, NewGame
from euchre_league.games.services.changing import reread
from euchre_league.leagues.roster import Who, find_players
from euchre_league.teams.affecting import ask_about_later
from euchre_league.teams.fixtures import Fixture, Played
from euchre_league.teams.models import Competition, Forfeit, Leg, Stage, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.changing import locked, mark_changed, note


@dataclass(frozen=True)
class Sitting:
    """The home team takes seats 0 and 2. A team that names nobody fields its pair."""

    home: Sequence[Who] | None = None
    away: Sequence[Who] | None = None
    # The game of the match that is meant, which makes a score safe to send again.
    number: int | None = None
    # Some of `games.stored.TERMS`. With a `final`, the game was played on paper.
    terms: Mapping[str, object] = field(default_factory=dict)


def play(
    competition: Competition, match_id: int, sitting: Sitting, edit: Edit
) -> tuple[Game, bool]:
    """Returns the game, and whether it is new. Two phones that start it get the same one."""
    with locked(competition) as competition:
        fixture = Schedule(competition).fixture(match_id)
        home, away = _teams_of(fixture)
        if known := _game_meant(fixture, sitting):
            return _join(known, sitting, (home, away), edit), False
        if fixture.over:
            raise _match_over()
        terms = {**sitting.terms, "no_ties": fixture.row.stage == Stage.KNOCKOUT}
        with rules_in_words():
            said = scoring.read_game(
                {"variant": competition.variant, "rules": competition.rules, **terms}
            )
        # A card that is typed in days later belongs to the night on which it was played.
        when = min(fixture.row.starts_at, timezone.now()) if said.final else None
        players = _seats(sitting, (home, away))
        new = NewGame(said, players, when, source=competition.source, counts=competition.counts)
        game = services.start_game(competition.league, new, edit.actor)[0]
        Leg.objects.create(match=fixture.row, team=home, opponent=away, game=game)
        mark_changed(competition)
        return game, True


def forfeit(competition: Competition, match_id: int, team_ids: Sequence[int], edit: Edit) -> None:
    """These teams give the match up, in place of any that did. With none, it is to be played."""
    with locked(competition) as competition:
        was = Schedule(competition)
        fixture = was.fixture(match_id)
        teams = _teams_of(fixture)
        if not set(team_ids) <= {team.pk for team in teams}:
            raise invalid("teams", _("That team is not in this match."), "not_in_match")
        giving_up = [team for team in teams if team.pk in team_ids]
        if giving_up == fixture.forfeited:
            return
        if fixture.played_out and not fixture.forfeited:
            raise _match_over()
        if len(giving_up) == 2 and fixture.row.stage == Stage.KNOCKOUT:
            raise invalid("teams", _("In a knock-out, one team must go through."))
        Forfeit.objects.filter(match=fixture.row, team__in=teams, opponent__in=teams).delete()
        for team in giving_up:
            Forfeit.objects.create(match=fixture.row, team=team, opponent=teams[team == teams[0]])
        if not edit.drop_later:
            ask_about_later(was, Schedule(competition))
        note(competition, edit.actor, "match_forfeited" if giving_up else "forfeit_taken_back")


def not_in_team(field: str, name: str, team: Team) -> Problem:
    detail = _("%(name)s is not in the team %(team)s. An organiser can add a substitute.")
    return invalid(field, detail % {"name": name, "team": team}, "not_in_team")


def _teams_of(fixture: Fixture) -> tuple[Team, Team]:
    home, away = fixture.teams
    if home is None or away is None:
        raise Problem(409, "match_not_ready", _("This match doesn't have both its teams yet."))
    return home, away


def _match_over() -> Problem:
    return Problem(409, "match_over", _("This match is over. To change it, correct its result."))


def _game_meant(fixture: Fixture, sitting: Sitting) -> Played | None:
    """The one that the request is about, if the match has it already."""
    number, in_play = sitting.number, fixture.in_play
    if number is not None and 1 <= number < fixture.next_number:
        return fixture.games[number - 1]
    expected = in_play.number if in_play else fixture.next_number
    if number not in (None, expected) and not fixture.over:
        detail = _("The next game of this match is game %(number)s.") % {"number": expected}
        raise Problem(409, "conflict", detail, field="number", expected=expected)
    return None if fixture.over else in_play


def _join(known: Played, sitting: Sitting, teams: tuple[Team, Team], edit: Edit) -> Game:
    """A typed score fills in a game that was started and has no hands. It replaces nothing."""
    game, final = reread(known.game), sitting.terms.get("final")
    if final is None or (known.over and final == list(known.scores)):
        return game
    if known.over or game.hands or known.home_side:
        detail = _("Game %(number)s already has a score. Open it to finish or correct it.")
        raise Problem(409, "conflict", detail % {"number": known.number}, field="final")
    players = _seats(sitting, teams) if sitting.home or sitting.away else None
    return services.amend_game(game, edit, players=players, terms=sitting.terms)


def _seats(sitting: Sitting, teams: tuple[Team, Team]) -> list[Who]:
    home = _fielded(teams[0], sitting.home, "home")
    away = _fielded(teams[1], sitting.away, "away")
    return [home[0], away[0], home[1], away[1]]


def _fielded(team: Team, wanted: Sequence[Who] | None, field: str) -> list[int]:
    wanted = [player.pk for player in team.pair] if wanted is None else wanted
    wanted = [clean_name(who, field) if isinstance(who, str) else who for who in wanted]
    if len(wanted) != 2:
        raise invalid(field, _("A team is two different players."), "bad_players")
    found = find_players(team.competition.league, wanted)
    for who in wanted:
        if found.get(who) not in team.squad:
            raise not_in_team(field, str(found.get(who, who)), team)
    return [found[who].pk for who in wanted]
