"""Reads a file for a league, and keeps what was found until the organiser says to go ahead."""

from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from euchre_league.exchange import own_export
from euchre_league.exchange.importing import parts, repeats
from euchre_league.exchange.importing.parts import Waiting
from euchre_league.exchange.importing.wording import freeze, refusals_in_words
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.reading import apart, cells, files
from euchre_league.exchange.reading.findings import Choices, Question, Reading
from euchre_league.leagues.models import League, PlayerName
from euchre_league.leagues.roster import find_players

EXPORT = "export"
KEPT_FOR = timedelta(days=2)
MOST_PREVIEWS = 10
SAMPLE = 50


def preview(league: League, data: bytes, file_name: str, choices: Choices) -> Import:
    """Changes nothing in the league. A file that can't be read at all raises a Problem."""
    day = choices.day or league.day_of(timezone.now())
    made = Import(league=league, file_name=cells.name(file_name)[-100:], day=day)
    made.choices = asdict(choices) | {"day": choices.day and choices.day.isoformat()}
    with refusals_in_words():
        if files.is_own_export(data):
            reading, games = Reading(EXPORT), []
            survey = own_export.survey(league, data)
            found, skipped = survey.games + survey.skipped, survey.skipped
            summary = summary_of(reading) | {"new_players": survey.new_players}
        else:
            reading = apart.read(data, choices, _names_in(league))
            games = list(map(Waiting.of, reading.games))
            repeated = repeats.find(league, day, games)
            new = [game for game, repeat in zip(games, repeated, strict=True) if not repeat]
            found, skipped = len(games), len(games) - len(new)
            summary = summary_of(reading) | _about(league, new)
    made.save()
    parts.keep_file(made, data)
    parts.keep_games(made, games)
    parts.keep_problems(made, reading.problems)
    # Last, since a preview with no summary is one that was cut off, and is never shown.
    made.summary, made.problem_count = summary, len(reading.problems)
    made.games_found, made.games_skipped = found, skipped
    made.save()
    discard(list(league.imports.filter(stage=Stage.PREVIEW).order_by("-id")[MOST_PREVIEWS:]))
    return made


def read_again(old: Import, choices: Choices) -> Import:
    """A new preview in place of the old, whose page may be open elsewhere."""
    new = preview(old.league, parts.file_of(old), old.file_name, choices)
    discard([old])
    return new


def choices_of(made: Import) -> Choices:
    day = made.choices.get("day")
    return Choices(**made.choices | {"day": day and date.fromisoformat(day)})


def discard(previews: list[Import]) -> None:
    for each in previews:
        with transaction.atomic():
            if Import.objects.select_for_update().filter(pk=each.pk, stage=Stage.PREVIEW).first():
                Import.objects.filter(pk=each.pk).delete()


def discard_old() -> None:
    old = Import.objects.filter(stage=Stage.PREVIEW, created_at__lt=timezone.now() - KEPT_FOR)
    discard(list(old.only("pk")[:20]))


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
