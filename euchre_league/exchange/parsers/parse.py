"""Parses a file's bytes into games or nights. `sandbox` runs this in a process of its own."""

from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from datetime import datetime
from functools import lru_cache
from time import thread_time
from typing import Any

from euchre_league.exchange.parsers import (
    cells,
    doubtful_rows,
    egn,
    files,
    fingerprints,
    game_dates,
    inference,
    limits,
    names,
    order,
    sheets,
    table_sizes,
    text,
    workbooks,
)
from euchre_league.exchange.parsers.results import (
    Choices,
    Draft,
    ParsedGame,
    ParseResult,
    Question,
    RowError,
    UnreadableError,
)
from euchre_league.exchange.parsers.totals import nights
from euchre_league.exchange.parsers.validate import check
from scoring import Game, Hand
from scoring.hands import Points
from scoring.options import TARGET
from scoring.phrases import Phrase, gettext_noop

EGN = "egn"


def read_here(
    data: bytes, choices: Choices, known: Mapping[str, str], seconds: int = limits.MOST_SECONDS
) -> ParseResult:
    try:
        return _read(data, known, ParseResult(choices=choices, deadline=thread_time() + seconds))
    except TimeoutError:
        raise too_slow() from None


def _read(data: bytes, known: Mapping[str, str], reading: ParseResult) -> ParseResult:
    if workbooks.is_workbook(data):
        grids = files.workbook_grids(data, reading)
    elif files.is_json(content := text.decode(data)):
        reading.shape = EGN
        return _with_games(list(egn.drafts(content, reading)), known, reading)
    else:
        grids = files.text_grids(content)
    as_totals = deepcopy(reading)
    drafts = list(sheets.drafts(grids, reading))
    # Totals with a table's number look like score cards, until few of them make a game.
    lost = [each.code for each in reading.problems if each.left_out]
    few = len(drafts) <= len(lost) and set(lost) != {"bye"}
    if (few or nights.only_look_like_games(grids[0])) and nights.read(grids, known, as_totals):
        return _in_order(as_totals)
    del grids  # A large sheet's cells take as much memory as its games.
    return _with_games(drafts, known, reading)


def _with_games(drafts: list[Draft], known: Mapping[str, str], reading: ParseResult) -> ParseResult:
    choices = reading.choices
    drafts = game_dates.settle(table_sizes.settle(drafts, reading), reading)
    inference.settle(drafts, reading)
    spelling = names.settle(drafts, known, reading)
    for draft in drafts:
        reading.check_time()
        players = tuple(spelling[cells.fold(name)] for name in draft.players)
        try:
            if players != draft.players:
                cells.check_players(players)
        except RowError as error:
            reading.problems.append(error.at(draft.place))
            continue
        if checked := check(draft, choices.time_called, reading):
            reading.games.append(_found(draft, players, *checked))
    _drop_summaries(reading)
    in_order = order.in_order_of_play(reading.games)
    reading.games = doubtful_rows.without_second_reports(in_order, reading)
    _ask_about_time(choices, reading)
    if not (reading.games or reading.questions or any(p.left_out for p in reading.problems)):
        raise UnreadableError("no_games", gettext_noop("This file holds no games."))
    return _in_order(reading)


def _in_order(reading: ParseResult) -> ParseResult:
    tabs = {name: index for index, name in enumerate(reading.sheets)}
    reading.problems.sort(key=lambda each: (tabs.get(each.place.sheet, 0), each.place))
    return reading


def _found(draft: Draft, players: tuple[str, ...], game: Game, scores: Points | None) -> ParsedGame:
    return ParsedGame(
        draft.place,
        players,
        None if draft.overruled else draft.played,
        _body(game),
        scores,
        fingerprints.mark(draft, game, scores),
        labels=draft.labels,
        block=draft.title.key if draft.titled else "",
        visitors=tuple(seat for seat, name in enumerate(players) if cells.is_visitor(name)),
        counts=draft.counts,
        id=draft.id,
        substitutes=draft.substitutes if game.substitutions else (),
    )


@lru_cache(maxsize=4096)
def _body(game: Game) -> dict[str, Any]:
    body = {
        "variant": game.rules.variant.name,
        "rules": game.rules.changed() | {TARGET.name: game.rules[TARGET]},
        "hands": [_hand_body(hand) for hand in game.hands],
        "start": game.start,
        "final": game.final,
        "lone_marches": game.lone_marches,
        "time_called": game.time_called,
        "unchecked": game.unchecked,
        "substitutions": [each._asdict() for each in game.substitutions],
    }
    winner = {} if game.winner is None else {"winner": game.winner}
    return {name: value for name, value in body.items() if value} | winner


_hand_body = lru_cache(maxsize=32768)(Hand.as_dict)


def _drop_summaries(reading: ParseResult) -> None:
    """Drops the final scores of games that another sheet gives hand by hand."""

    def key(found: ParsedGame) -> object:
        day = found.played.date() if isinstance(found.played, datetime) else found.played
        return day, fingerprints.result_of(found.players, found.scores or ())

    if len(reading.sheets) < 2:
        return
    detailed = {found.place.sheet for found in reading.games if "hands" in found.body}
    told = Counter(key(found) for found in reading.games if found.place.sheet in detailed)
    kept = []
    for found in reading.games:
        if not told or found.place.sheet in detailed or not told[key(found)]:
            kept.append(found)
            continue
        told[key(found)] -= 1
        reading.note(
            gettext_noop("Games on “%(name)s” that another sheet has hand by hand count once."),
            name=found.place.sheet,
        )
    reading.games = kept


def _ask_about_time(choices: Choices, reading: ParseResult) -> None:
    if choices.time_called or any(each.code == "stops_short" for each in reading.problems):
        asked = gettext_noop("Some games stop before their end. Was time called on them?")
        options = [
            ("false", Phrase(gettext_noop("No, leave them out"))),
            ("true", Phrase(gettext_noop("Yes, the higher score wins"))),
        ]
        reading.questions.insert(0, Question("time_called", Phrase(asked), options))


def too_slow() -> UnreadableError:
    return UnreadableError(
        "too_slow",
        gettext_noop("This file takes too long to read. Split it, and import each part."),
    )
