"""What a file would add to a league."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from euchre_league.exchange import own_export
from euchre_league.exchange.importing import parts, repeats
from euchre_league.exchange.importing.parts import Waiting
from euchre_league.exchange.importing.wording import freeze
from euchre_league.exchange.models import Import
from euchre_league.exchange.reading import apart, files
from euchre_league.exchange.reading.findings import Choices, Problem, Question, Reading
from euchre_league.leagues.models import League, PlayerName
from euchre_league.leagues.roster import find_players

EXPORT = "export"
SAMPLE = 50


class Findings(NamedTuple):
    summary: dict[str, Any]
    games: list[Waiting]
    problems: list[Problem]
    found: int
    skipped: int

    def keep(self, made: Import) -> None:
        """Store the games and problems, and set the import's columns for the caller to save."""
        parts.keep_games(made, self.games)
        parts.keep_problems(made, self.problems)
        made.summary, made.problem_count = self.summary, len(self.problems)
        made.games_found, made.games_skipped = self.found, self.skipped


def survey(
    made: Import, data: bytes, seconds: int, meanwhile: Callable[[], None] = lambda: None
) -> Findings:
    league = made.league
    if files.is_own_export(data):
        seen = own_export.survey(league, data)
        summary = summary_of(Reading(EXPORT)) | {"new_players": seen.new_players}
        return Findings(summary, [], [], seen.games + seen.skipped, seen.skipped)
    reading = apart.read(data, choices_of(made), _names_in(league), seconds, meanwhile)
    games = list(map(Waiting.of, reading.games))
    repeated = repeats.find(league, made.day, games)
    new = [game for game, repeat in zip(games, repeated, strict=True) if not repeat]
    summary = summary_of(reading) | _about(league, new)
    return Findings(summary, games, reading.problems, len(games), len(games) - len(new))


def choices_of(made: Import) -> Choices:
    day = made.choices.get("day")
    return Choices(**made.choices | {"day": day and date.fromisoformat(day)})


def summary_of(reading: Reading) -> dict[str, Any]:
    return {
        "shape": reading.shape,
        "sheets": reading.sheets,
        "columns": [column._asdict() for column in reading.columns],
        "notes": [freeze(note) for note in reading.notes[:50]],
        "questions": [_plain(question) for question in reading.questions],
        "left_out": sum(problem.left_out for problem in reading.problems),
    }


def _plain(question: Question) -> dict[str, Any]:
    return {
        "field": question.field,
        "about": question.about,
        "required": question.required,
        "message": freeze(question.phrase),
        "options": [[value, freeze(label)] for value, label in question.options],
    }


def _about(league: League, games: list[Waiting]) -> dict[str, Any]:
    names = list(dict.fromkeys(name for game in games for name in game.players))
    known = find_players(league, names)
    return {
        "new_players": [name for name in names if name not in known],
        "undated": sum(not game.played for game in games),
        "sample": [
            {
                "day": game.played[:10],
                "players": game.players,
                "scores": game.scores,
                "variant": game.body["variant"],
                "hands": len(game.body.get("hands", ())),
            }
            for game in games[:SAMPLE]
        ],
    }


def _names_in(league: League) -> dict[str, str]:
    """Every name that the league knows, with the name that its player goes by now."""
    names = PlayerName.objects.filter(league=league).values_list("name", flat=True)
    return {str(name): player.name for name, player in find_players(league, names).items()}
