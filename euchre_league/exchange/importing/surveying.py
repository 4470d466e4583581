"""What a file would add to a league."""

from collections.abc import Callable
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from euchre_league.exchange.archive import settings
from euchre_league.exchange.archive.checking import Frame, frame_of
from euchre_league.exchange.archive.games import games_in
from euchre_league.exchange.archive.loading import only_in_repeats
from euchre_league.exchange.archive.roster import Roster
from euchre_league.exchange.importing import parts, repeats
from euchre_league.exchange.importing.parts import Waiting
from euchre_league.exchange.importing.wording import freeze
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.reading import apart, files
from euchre_league.exchange.reading.findings import Choices, Problem, Question, Reading
from euchre_league.leagues.models import League, PlayerName, Visibility
from euchre_league.leagues.roster import find_players
from scoring.phrases import gettext_noop

EXPORT = "export"
SAMPLE = 50


class Findings(NamedTuple):
    summary: dict[str, Any]
    packed: dict[Part.Kind, list[bytes]]
    problems: list[Problem]
    found: int
    skipped: int

    def keep(self, made: Import) -> None:
        """Store the games and problems, and set the import's columns for the caller to save."""
        for kind, pieces in self.packed.items():
            parts.keep(made, kind, pieces)
        parts.keep_problems(made, self.problems)
        made.summary, made.problem_count = self.summary, len(self.problems)
        made.games_found, made.games_skipped = self.found, self.skipped


def survey(
    made: Import, data: bytes, seconds: int, meanwhile: Callable[[], None] = lambda: None
) -> Findings:
    league = made.league
    if files.is_own_export(data):
        return _survey_export(made, data, meanwhile)
    reading = apart.read(data, choices_of(made), _names_in(league), seconds, meanwhile)
    games = list(map(Waiting.of, reading.games))
    skips = repeats.find(league, made.day, games)
    new = [game for index, game in enumerate(games) if index not in skips]
    summary = summary_of(reading) | _about(league, new)
    packed = {Part.Kind.GAMES: parts.pack_games(games)}
    return Findings(summary, packed, reading.problems, len(games), len(skips))


def _survey_export(made: Import, data: bytes, meanwhile: Callable[[], None]) -> Findings:
    league, reading = made.league, Reading(EXPORT)
    frame = frame_of(data, meanwhile)
    batches = parts.pack_games(games_in(data, frame, reading, meanwhile))
    skips = repeats.find(league, made.day, parts.unpack_games(batches))
    gone = only_in_repeats(parts.unpack_games(batches), skips) if skips else set()
    missing = Roster(league, frame.players).missing(gone)
    _tell_of_export(league, frame, reading)
    new = (game for index, game in enumerate(parts.unpack_games(batches)) if index not in skips)
    summary = summary_of(reading) | {
        "new_players": [each["name"] for each in missing if each["root"] == each["id"]],
        "sample": [_sampled(league, game) for game in islice(new, SAMPLE)],
    }
    kept = {"settings": frame.settings, "players": frame.players, "seasons": frame.seasons}
    packed = {Part.Kind.GAMES: batches, Part.Kind.FRAME: [parts.pack(kept)]}
    packed[Part.Kind.EVENT] = frame.events
    found = frame.counts["games"] - sum(each.left_out for each in reading.problems)
    return Findings(summary, packed, reading.problems, found, len(skips))


def _tell_of_export(league: League, frame: Frame, reading: Reading) -> None:
    reading.note(
        gettext_noop(
            "This is a league's export. Seasons: %(seasons)s. Nights: %(nights)s. "
            "Competitions: %(competitions)s. Those that are not here yet are added."
        ),
        **{name: frame.counts[name] for name in ("seasons", "nights", "competitions")},
    )
    if league.games.exists():
        reading.note(gettext_noop("This league has games, so it keeps its own settings."))
    else:
        reading.note(gettext_noop("The league takes the file's time zone, rules and ranking."))
    if "visibility" in settings.changes(league, frame.settings):
        reading.note(
            gettext_noop("As in the file, who can look becomes “%(visibility)s”."),
            visibility=Visibility(frame.settings["visibility"]).label,
        )
    known = {each.name for each in league.seasons.all()}
    known |= {each.name for each in settings.seasons_to_add(league, frame.seasons)}
    for name in (each["name"] for each in frame.seasons if each["name"] not in known):
        said = gettext_noop("The season %(name)s clashes with another, and is not added.")
        reading.note(said, name=name)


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
        "sample": [_sampled(league, game) for game in games[:SAMPLE]],
    }


def _sampled(league: League, game: Waiting) -> dict[str, Any]:
    return {
        "day": game.played and league.day_of(game.moment(league, date.min)).isoformat(),
        "players": game.players,
        "scores": game.scores,
        "variant": game.body["variant"],
        "hands": len(game.body.get("hands", ())),
    }


def _names_in(league: League) -> dict[str, str]:
    """Every name that the league knows, with the name that its player goes by now."""
    names = PlayerName.objects.filter(league=league).values_list("name", flat=True)
    return {str(name): player.name for name, player in find_players(league, names).items()}
