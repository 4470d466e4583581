"""Reads a file for a league, and sums up what it would add."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from euchre_league.exchange import parts
from euchre_league.exchange.archive import settings
from euchre_league.exchange.archive.format import mark_of
from euchre_league.exchange.archive.games import read_export
from euchre_league.exchange.archive.roster import Roster
from euchre_league.exchange.archive.validate import Outline
from euchre_league.exchange.imports import problems, waiting_hands
from euchre_league.exchange.imports.describe import phrase_to_json
from euchre_league.exchange.imports.history import ADD
from euchre_league.exchange.imports.plan import make_plan
from euchre_league.exchange.imports.totals import preview as totals_preview
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.parsers import files, sandbox
from euchre_league.exchange.parsers.results import Choices, ParsedGame, ParseResult, Question
from euchre_league.exchange.parsers.roles import TOTALS
from euchre_league.exchange.parsers.waiting_hands import is_waiting_hands, parse_waiting_hands
from euchre_league.exchange.parts import FileGame
from euchre_league.leagues.forgotten import forgotten_players
from euchre_league.leagues.models import League, PlayerName, Visibility
from euchre_league.leagues.roster import find_players
from euchre_league.standings.choices import ranking_of
from scoring.phrases import gettext_noop

Json = dict[str, Any]

EXPORT = "export"
FIRST_GAMES, LEADERS = 50, 5
# About what the database takes for each, standings included.
BYTES_A_GAME, BYTES_A_HAND, BYTES_A_NAME = 1000, 100, 300


class Analysis(NamedTuple):
    summary: Json
    packed: dict[Part.Kind, list[bytes]]
    problems: list[Any]
    found: int
    skipped: int

    def keep(self, made: Import) -> None:
        """Store the games and problems, and set the import's columns for the caller to save."""
        for kind, pieces in self.packed.items():
            parts.keep(made, kind, pieces)
        parts.keep(made, Part.Kind.PROBLEMS, parts.pack_items(self.problems))
        made.summary, made.problem_count = self.summary, len(self.problems)
        made.games_found, made.games_skipped = self.found, self.skipped


def analyse(
    made: Import, data: bytes, seconds: int, meanwhile: Callable[[], None] = lambda: None
) -> Analysis:
    league, roster = made.league, None
    hidden: dict[str, str] = {}
    if files.is_own_export(data):
        frame, batches, reading = read_export(data, seconds, meanwhile)
        reading.shape, roster = EXPORT, Roster(league, frame.players)
        _add_export_notes(league, frame, reading)
        kept = {"settings": frame.settings, "players": frame.players, "seasons": frame.seasons}
        kept["presets"] = frame.presets
        packed = {Part.Kind.FRAME: [parts.pack(kept)], Part.Kind.EVENT: frame.events}
    elif is_waiting_hands(data):
        waiting, reading = parse_waiting_hands(data)
        hidden = _forgotten(league, {n for e in waiting for n in (*e.players, *e.substitutes)})
        batches, packed = parts.pack_games(waiting_hands.file_games(league, waiting, hidden)), {}
    else:
        reading = sandbox.read(data, _with_league(made), _names_in(league), seconds, meanwhile)
        if reading.shape == TOTALS:
            return _analyse_totals(made, reading)
        hidden = _forgotten(league, {name for game in reading.games for name in _sitters(game)})
        batches, packed = parts.pack_games(_file_game(game, hidden) for game in reading.games), {}
    plan = make_plan(made, lambda: parts.unpack_games(batches), roster)
    planned = zip(parts.unpack_games(batches), plan.listings, strict=True)
    new = (game for game, listing in planned if listing.action == ADD)
    summary = _anonymised(hidden, summary_of(reading)) | plan.summary
    summary |= _overview(made, map(roster.with_names, new) if roster else new)
    if roster:
        missing = roster.missing()
        summary["new_players"] = [each["name"] for each in missing if each["root"] == each["id"]]
        summary["size"] += frame.event_bytes + BYTES_A_NAME * sum(len(e["names"]) for e in missing)
    skipped = sum(each.action != ADD for each in plan.listings)
    faults = _anonymised(hidden, list(map(problems.plain, reading.problems)))
    packed[Part.Kind.GAMES] = batches
    return Analysis(summary, packed, faults, len(plan.listings), skipped)


def _analyse_totals(made: Import, reading: ParseResult) -> Analysis:
    hidden = _forgotten(
        made.league, {name for night in reading.nights for c in night.cards for name in c.names}
    )
    if not ranking_of(made.league).by_nights:
        said = gettext_noop(
            "This league ranks its players by games. For these totals to count in the standings, "
            "rank them by their points at nights."
        )
        reading.note(said)
    nights = totals_preview.file_nights(reading, hidden)
    summary = _anonymised(hidden, summary_of(reading)) | totals_preview.overview(made, nights)
    faults = _anonymised(hidden, list(map(problems.plain, reading.problems)))
    return Analysis(summary, {Part.Kind.NIGHTS: [parts.pack([e]) for e in nights]}, faults, 0, 0)


def choices_of(made: Import) -> Choices:
    day = made.choices.get("day")
    return Choices(**made.choices | {"day": day and date.fromisoformat(day)})


def summary_of(reading: ParseResult) -> Json:
    return {
        "shape": reading.shape,
        "sheets": reading.sheets,
        "columns": [column._asdict() for column in reading.columns],
        "blocks": [each._asdict() | {"day": each.day and str(each.day)} for each in reading.blocks],
        "notes": [phrase_to_json(note) for note in reading.notes[:50]],
        "questions": [_plain(question) for question in reading.questions],
        "left_out": sum(problem.left_out for problem in reading.problems),
    }


def _plain(question: Question) -> Json:
    return {
        "field": question.field,
        "about": question.about,
        "required": question.required,
        "message": phrase_to_json(question.phrase),
        "options": [[value, phrase_to_json(label)] for value, label in question.options],
    }


def _with_league(made: Import) -> Choices:
    league = made.league
    usual: Json = {"usual_variant": league.usual_variant, "usual_rules": league.usual_rules}
    return replace(choices_of(made), today=league.day_of(timezone.now()), **usual)


def _names_in(league: League) -> dict[str, str]:
    """Every name that the league knows, with the name that its player goes by now."""
    players = {player.pk: player for player in league.players.all()}
    names = {}
    for name, pk in PlayerName.objects.filter(league=league).values_list("name", "player"):
        while kept := players[pk].merged_into_id:
            pk = kept
        names[name] = players[pk].name
    return names


def _forgotten(league: League, names: set[str]) -> dict[str, str]:
    """The anonymous name for each name that a forgotten player had, and nobody has now."""
    found = forgotten_players(league, names - find_players(league, names).keys())
    return {name: player.name for name, player in found.items()}


def _anonymised(hidden: dict[str, str], value: Any) -> Any:
    """Some JSON with each forgotten name replaced. A sentence's template is left as it is."""
    if isinstance(value, str):
        for name, anonymous in hidden.items():
            literal = anonymous.replace("\\", "\\\\")
            value = re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", literal, value)
    elif hidden and isinstance(value, dict):
        fixed = ("says", "role", "field", "shape", "day")
        return {key: v if key in fixed else _anonymised(hidden, v) for key, v in value.items()}
    elif hidden and isinstance(value, list):
        return [_anonymised(hidden, each) for each in value]
    return value


def _sitters(found: ParsedGame) -> list[str]:
    return [*found.players, *(n for each in found.substitutes for n in (each.player, each.starter))]


def _file_game(found: ParsedGame, hidden: dict[str, str]) -> FileGame:
    more: Json = {"place": found.place, "visitors": found.visitors, "counts": found.counts}
    mark, (given, _, as_of) = found.mark, found.id.partition(".")
    with suppress(ValueError):  # Only our own tables give a game's id.
        more |= {"id": str(UUID(given)), "as_of": int(as_of[:15] or 0)}
        mark = mark_of(UUID(given))
    players = [hidden.get(name, name) for name in found.players]
    if found.substitutes:
        starters = {each.seat: hidden.get(each.starter, each.starter) for each in found.substitutes}
        more["starters"] = [starters.get(seat, name) for seat, name in enumerate(players)]
        more["substitutes"] = [hidden.get(each.player, each.player) for each in found.substitutes]
    played = found.played.isoformat() if found.played else ""
    return FileGame(players, played, found.body, found.scores, mark, more)


def _overview(made: Import, games: Iterable[FileGame]) -> Json:
    """The first of the games to add, their span of days, their leaders and their new players."""
    played, wins = Counter[str](), Counter[str]()
    names: dict[str, None] = {}
    first, days, undated, size = list[Json](), set[str](), 0, 0
    for game in games:
        outline = game.outline(made.league, made.day)
        first += [outline] if len(first) < FIRST_GAMES else []
        days.add(outline["day"])
        names |= dict.fromkeys([*game.players, *game.starters, *game.more.get("substitutes", ())])
        undated += not game.played
        size += BYTES_A_GAME + BYTES_A_HAND * outline["hands"]
        if (results := outline["results"]) and game.counts:
            for seat, name in enumerate(game.players):
                if name not in game.visitors:
                    played[name] += 1
                    wins[name] += results[seat % len(results)] == "win"
    known = find_players(made.league, names)
    ranked = (name for name in played if not (name in known and known[name].guest))
    leaders = sorted(ranked, key=lambda name: (-wins[name], played[name], name))[:LEADERS]
    return {
        "new_players": [name for name in names if name not in known],
        "undated": undated,
        "sample": first,
        "days": [min(days), max(days)] if days else [],
        "leaders": [{"name": name, "wins": wins[name], "games": played[name]} for name in leaders],
        "size": size,
    }


def _add_export_notes(league: League, frame: Outline, reading: ParseResult) -> None:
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
    for name in settings.presets_left_out(league, frame.presets):
        said = gettext_noop(
            "The saved rules “%(name)s” clash with the league's own, and are not added."
        )
        reading.note(said, name=name)
    known = {each.name for each in league.seasons.all()}
    known |= {each.name for each in settings.seasons_to_add(league, frame.seasons)}
    for name in (each["name"] for each in frame.seasons if each["name"] not in known):
        said = gettext_noop("The season %(name)s clashes with another, and is not added.")
        reading.note(said, name=name)
