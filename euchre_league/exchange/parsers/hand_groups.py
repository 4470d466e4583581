"""Rows of hands, gathered into their games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.drafts import seated
from euchre_league.exchange.parsers.names import alike
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import ParseResult, RowError
from euchre_league.exchange.parsers.roles import TEAMS
from euchre_league.exchange.parsers.table_sizes import Seating
from scoring.phrases import gettext_noop


@dataclass(slots=True)
class Rows:
    seating: Seating | None = None
    fault: RowError | None = None
    rows: list[tuple[Record, Seating | None]] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)


def gather(records: Iterable[Record], reading: ParseResult) -> list[Rows]:
    """Rows by game. A game's label and players may stand on its first row alone."""
    games: list[Rows] = []
    by_slot: dict[tuple[str, ...], Rows] = {}
    by_players: dict[tuple[object, ...], Rows] = {}
    slot: tuple[str, ...] = ("",) * 4
    for record in records:
        slot = tuple(new or old for new, old in zip(record.slot(), slot, strict=True))
        players, fault = _players(record)
        names = frozenset(map(cells.fold, players.players if players else ()))
        number = cells.number(record["hand"])
        game = by_players.get((slot, _pairs(players))) if players else None
        if game is None and (last := by_slot.get(slot)) and _same_table(last, names, record):
            game = last
        if game is None or number in game.numbers:
            same_people = games[-1].seating if games and not (players or fault) else None
            game = Rows(players or same_people, fault or _players(record, needed=True)[1])
            games.append(game)
            by_players[slot, _pairs(game.seating)] = game
        by_slot[slot] = game
        game.seating = game.seating or players
        game.rows.append((record, players))
        game.numbers.update(() if number is None else [number])
    games = _without_strays(games, reading)
    for game in games:
        if len(game.numbers) == len(game.rows):
            game.rows.sort(key=lambda row: cells.number(row[0]["hand"]) or 0)
    return games


def _without_strays(games: list[Rows], reading: ParseResult) -> list[Rows]:
    """Returns a lone row to the neighbouring game that lacks its hand number."""
    kept: list[Rows] = []
    for index, game in enumerate(games):
        neighbours = [*kept[-1:], *games[index + 1 : index + 2]] if len(game.rows) == 1 else []
        home = next((each for each in neighbours if _lacks(each, game)), None)
        if home is None:
            kept.append(game)
            continue
        home.rows += game.rows
        home.numbers |= game.numbers
        reading.report(
            game.rows[0][0].place,
            "stray_row",
            gettext_noop("This row is read as the hand that the game around it lacks."),
        )
    return kept


def _lacks(game: Rows, stray: Rows) -> bool:
    numbers = game.numbers | stray.numbers
    fills_gap = len(game.rows) > 1 and numbers != game.numbers and max(numbers) == len(numbers)
    if not fills_gap or stray.numbers == {max(numbers)}:  # The last could be another game's.
        return False
    ours, theirs = game.rows[0][0], stray.rows[0][0]
    return _pairs(game.seating) == _pairs(stray.seating) or ours.slot() == theirs.slot()


def _players(record: Record, needed: bool = False) -> tuple[Seating | None, RowError | None]:
    if not needed and not any(record.filled(role) for role in (*TEAMS, "seat")):
        return None, None
    try:
        return seated(record), None
    except RowError as error:
        return None, error.with_traceback(None)


@cells.cached
def _pairs(seating: Seating | None) -> frozenset[frozenset[str]]:
    players, count, _ = seating or Seating()
    return frozenset(frozenset(map(cells.fold, players[side::count])) for side in range(count))


def _same_table(game: Rows, names: frozenset[str], record: Record) -> bool:
    """Whether a row that names other players, or none, still belongs to this game."""
    known = set(map(cells.fold, (game.seating or Seating()).players))
    if not names or not known:
        return True
    if len(names - known) > 1 or len(names) != len(known):
        return False
    if record["game"]:
        return True
    return names != known and alike(*names ^ known)
