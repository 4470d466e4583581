"""Starting a match's games, and handing in their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, invalid, rules_in_words
from euchre_league.base.text import clean_name
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services import Edit, NewGame
from euchre_league.games.services.changes import reread
from euchre_league.leagues.roster import Who, find_players
from euchre_league.teams.fixtures import Fixture, MatchGame
from euchre_league.teams.models import Competition, Leg, Stage, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.locks import locked, mark_changed
from euchre_league.teams.services.paper import by_seats, finish_from_paper, has_a_score


@dataclass(frozen=True)
class MatchGameInput:
    """A request to start or score a match's game.

    The home team takes seats 0 and 2. A team that names nobody fields its pair.
    """

    home: Sequence[Who] | None = None
    away: Sequence[Who] | None = None
    # The game of the match that is meant, which makes a score safe to send again.
    number: int | None = None
    # Some of `games.stored.TERMS`. With a `final` or a `winner`, the game was played on paper.
    terms: Mapping[str, object] = field(default_factory=dict)
    # The ids of the home and away players that a page showed. Only a side that differs is chosen.
    shown: tuple[Sequence[int], Sequence[int]] | None = None

    @property
    def is_result(self) -> bool:
        return any(self.terms.get(name) is not None for name in ("final", "winner"))


def play(
    competition: Competition, match_id: int, game_input: MatchGameInput, edit: Edit
) -> tuple[Game, bool]:
    """Start or score a match's game, and say whether it is new. Two phones get the same game."""
    with locked(competition) as competition:
        fixture = Schedule(competition).fixture(match_id)
        home, away = both_teams(fixture)
        if known := _game_meant(fixture, game_input):
            return _join(known, game_input, (home, away), edit), False
        if fixture.over:
            raise team_withdrew() if fixture.by_withdrawal else match_over()
        terms = {**game_input.terms, "no_ties": fixture.row.stage == Stage.KNOCKOUT}
        with rules_in_words():
            said = scoring.read_game(
                {"variant": competition.variant, "rules": competition.rules, **terms}
            )
        # A card that is typed in days later belongs to the night on which it was played.
        when = min(fixture.row.starts_at, timezone.now()) if game_input.is_result else None
        players = _seats(game_input, (home, away))
        new = NewGame(said, players, when, source=competition.source, counts=competition.counts)
        game = services.start_game(competition.league, new, edit.actor)[0]
        Leg.objects.create(match=fixture.row, team=home, opponent=away, game=game)
        mark_changed(competition)
        return game, True


def not_in_team(field: str, name: str, team: Team) -> Problem:
    detail = _("%(name)s is not in the team %(team)s. An organiser can add a substitute.")
    return invalid(field, detail % {"name": name, "team": team}, "not_in_team")


def both_teams(fixture: Fixture) -> tuple[Team, Team]:
    home, away = fixture.teams
    if fixture.walkover or not fixture.needed:
        raise Problem(409, "match_over", fixture.result)
    if home is None or away is None:
        raise Problem(409, "match_not_ready", _("This match doesn't have both its teams yet."))
    return home, away


def match_over() -> Problem:
    return Problem(409, "match_over", _("This match is over. To change it, correct its result."))


def team_withdrew() -> Problem:
    detail = _("A team in this match has withdrawn. An organiser can take that back on its page.")
    return Problem(409, "match_over", detail)


def _game_meant(fixture: Fixture, game_input: MatchGameInput) -> MatchGame | None:
    """Return the game that the request is about, if the match has it already."""
    number, in_play = game_input.number, fixture.in_play
    if number is not None and 1 <= number < fixture.next_number:
        return fixture.games[number - 1]
    expected = in_play.number if in_play else fixture.next_number
    if number not in (None, expected) and not fixture.over:
        detail = _("The next game of this match is game %(number)s.") % {"number": expected}
        raise Problem(409, "conflict", detail, field="number", expected=expected)
    return None if fixture.over else in_play


def _join(
    known: MatchGame, game_input: MatchGameInput, teams: tuple[Team, Team], edit: Edit
) -> Game:
    """Apply a request to a game that has been started, replacing nobody else's choice."""
    game, final = reread(known.game), game_input.terms.get("final")
    if final is None:
        repeated = game_input.is_result and game_input.terms["winner"] == known.winner
    else:
        repeated = known.over and final == list(known.scores or ())
    if game_input.is_result and known.over and not repeated:
        raise has_a_score(known)
    # A card says who played, also where it replaces hands.
    is_blank = not known.over and (game_input.is_result or not game.hands)
    seated = [player.pk for player in game.players]
    players = seated.copy()
    for side, team in enumerate(teams):
        if chosen := _new_line_up(known, game_input, side, team, is_blank=is_blank):
            players[side ^ known.home_side :: 2] = chosen
    terms = {} if repeated else by_seats(game_input.terms, known.home_side)
    if not game_input.is_result:
        terms = _new_dealer(known, game_input, teams, players, is_blank=is_blank)
    elif terms and game.hands:
        game = finish_from_paper(known, game, terms, edit)
        # The card's lone marches are by its own seats, and must not move with the players.
        terms = {name: terms[name] for name in terms.keys() & {"lone_marches"}}
    if players == seated and not terms:
        return game
    return services.amend_game(game, edit, players=players, terms=terms)


def _new_line_up(
    known: MatchGame, game_input: MatchGameInput, side: int, team: Team, *, is_blank: bool
) -> list[int] | None:
    """The two whom the request seats for a team, if they are to replace those who sit."""
    field, wanted = (("home", game_input.home), ("away", game_input.away))[side]
    if wanted is None:
        return None
    seated, chosen = [each.pk for each in known.line_ups[side]], _fielded(team, wanted, field)
    shown = game_input.shown[side] if game_input.shown else [each.pk for each in team.pair]
    # A program that hands in a card says who played, and in what order, whoever was seated.
    if is_blank and game_input.is_result and not game_input.shown:
        return chosen
    if set(chosen) == set(seated) or (game_input.shown and set(chosen) == set(shown)):
        return None
    if is_blank and set(shown) == set(seated):
        return chosen
    one, other = known.line_ups[side]
    detail = _(
        "Game %(number)s has been started with %(one)s and %(other)s. Open it to change who plays."
    )
    detail %= {"number": known.number, "one": one.name, "other": other.name}
    raise Problem(409, "conflict", detail, field=field)


def _new_dealer(
    known: MatchGame,
    game_input: MatchGameInput,
    teams: tuple[Team, Team],
    players: list[int],
    *,
    is_blank: bool,
) -> dict[str, object]:
    """The terms that name the request's first dealer, if the game has none yet."""
    if "first_dealer" not in game_input.terms:
        return {}
    seats: dict[object, int] = dict(enumerate(_seats(game_input, teams)))
    dealer = seats.get(game_input.terms["first_dealer"], 0)
    stored = known.game.terms.get("first_dealer")
    if stored is not None and players[stored] == dealer:
        return {}
    if stored is None and is_blank and dealer in players:
        return {"first_dealer": players.index(dealer)}
    detail = _("Game %(number)s has been started already. Open it to change who deals.")
    raise Problem(409, "conflict", detail % {"number": known.number}, field="first_dealer")


def _seats(game_input: MatchGameInput, teams: tuple[Team, Team]) -> list[int]:
    home = _fielded(teams[0], game_input.home, "home")
    away = _fielded(teams[1], game_input.away, "away")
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
