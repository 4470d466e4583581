"""A row a hand: the game, its players, who called and how it went."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from euchre_league.exchange.reading import cells, tallies
from euchre_league.exchange.reading.drafting import seated, start_draft
from euchre_league.exchange.reading.findings import Deal, Draft, Reading, RowError
from euchre_league.exchange.reading.names import alike
from euchre_league.exchange.reading.outcomes import read_deal, report_respelling
from euchre_league.exchange.reading.records import Record
from euchre_league.exchange.reading.roles import POINTS, SCORES, TEAMS
from scoring.hands import Points

Players = tuple[str, ...]


@dataclass(slots=True)
class _Game:
    players: Players = ()
    fault: RowError | None = None
    rows: list[tuple[Record, Players]] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)

    def tally(self, roles: Sequence[str] = SCORES) -> list[Points | None]:
        sides = 3 if len(self.players) == 3 else 2
        return [_numbers(record, roles[:sides]) for record, _ in self.rows]


def drafts(records: Iterable[Record], reading: Reading) -> Iterator[Draft]:
    games = _gathered(records)
    running = tallies.is_running(game.tally() for game in games)
    for game in games:
        try:
            if game.fault and not game.players:
                raise game.fault
            draft = start_draft(game.rows[0][0], _settled_players(game, reading))
        except RowError as error:
            reading.problems.append(error.at(game.rows[0][0].place))
            continue
        points = _points(game, draft, running)
        draft.deals = [
            read_deal(record, draft.players, each, reading)
            for (record, _), each in zip(game.rows, points, strict=True)
        ]
        yield _seated_by_the_deal(draft)


def _gathered(records: Iterable[Record]) -> list[_Game]:
    """Rows by game. A game's label and players may stand on its first row alone."""
    games: list[_Game] = []
    by_slot: dict[tuple[str, ...], _Game] = {}
    by_players: dict[tuple[object, ...], _Game] = {}
    slot: tuple[str, ...] = ("",) * 4
    for record in records:
        slot = tuple(new or old for new, old in zip(record.slot(), slot, strict=True))
        players, fault = _players(record)
        names = frozenset(map(cells.fold, players))
        number = cells.number(record["hand"])
        game = by_players.get((slot, _pairs(players))) if players else None
        if game is None and (last := by_slot.get(slot)) and _same_table(last, names, record):
            game = last
        if game is None or number in game.numbers:
            same_people = games[-1].players if games and not (players or fault) else ()
            game = _Game(players or same_people, fault or _players(record, needed=True)[1])
            games.append(game)
            by_players[slot, _pairs(game.players)] = game
        by_slot[slot] = game
        game.players = game.players or players
        game.rows.append((record, players))
        game.numbers.update(() if number is None else [number])
    for game in games:
        if len(game.numbers) == len(game.rows):
            game.rows.sort(key=lambda row: cells.number(row[0]["hand"]) or 0)
    return games


def _players(record: Record, needed: bool = False) -> tuple[Players, RowError | None]:
    if not needed and not any(record.filled(role) for role in (*TEAMS, "seat")):
        return (), None
    try:
        return seated(record), None
    except RowError as error:
        return (), error.with_traceback(None)


@cells.remembered
def _pairs(players: Players) -> frozenset[frozenset[str]]:
    return frozenset(frozenset(map(cells.fold, players[side::2])) for side in (0, 1))


def _same_table(game: _Game, names: frozenset[str], record: Record) -> bool:
    """Whether a row that names other players, or none, still belongs to this game."""
    known = set(map(cells.fold, game.players))
    if not names or not known:
        return True
    if len(names - known) > 1 or len(names) != len(known):
        return False
    if record["game"]:
        return True
    return names != known and alike(*names ^ known)


def _settled_players(game: _Game, reading: Reading) -> Players:
    named = [(record, players) for record, players in game.rows if players]
    spellings = Counter(tuple(map(cells.fold, players)) for _, players in named)
    if len(spellings) < 2:
        return game.players
    usual = spellings.most_common(1)[0][0]
    settled = next(each for _, each in named if tuple(map(cells.fold, each)) == usual)
    for record, players in named:
        missing = [name for name in settled if cells.fold(name) not in map(cells.fold, players)]
        strange = [name for name in players if cells.fold(name) not in usual]
        for written, meant in zip(strange, missing, strict=False):
            report_respelling(reading, record, written, meant)
    return settled


def _numbers(record: Record, roles: Sequence[str]) -> Points | None:
    if record["scores"]:
        line = cells.score_line(record["scores"])
        return line if line and len(line) == len(roles) and roles[0] in SCORES else None
    texts = [record[role] for role in roles]
    values = tuple(
        v for text in texts if (v := cells.number((text.strip("-–") and text) or "0")) is not None
    )
    return values if any(texts) and len(values) == len(roles) else None


def _points(game: _Game, draft: Draft, running: bool) -> list[Points | None]:
    """Each hand's points, if the sheet has them. Sets the final score, if it has that."""
    scores = game.tally()
    given = {each for each in scores if each}
    if len(given) == 1 and len(scores) > 2:
        draft.final = given.pop()
        return game.tally(POINTS)
    if running:
        draft.final = scores[-1]
    if game.rows[0][0].has("points1"):
        return game.tally(POINTS)
    return tallies.gains(scores, draft.start) if running else scores


def _seated_by_the_deal(draft: Draft) -> Draft:
    """Two teams don't say who sat on whose left, but the order of the deal does."""
    dealers = [d.hand.dealer for d in draft.deals if d.hand and d.hand.dealer is not None]
    seats = len(draft.players)
    steps = Counter((after - before) % seats for before, after in pairwise(dealers))
    if seats == 4 and steps[3] > steps[1]:
        draft.players = tuple(draft.players[-seat] for seat in range(seats))
        draft.deals = [_mirrored(deal) for deal in draft.deals]
    return draft


def _mirrored(deal: Deal) -> Deal:
    if deal.hand is None:
        return deal
    seats = {
        role: -seat % 4
        for role in ("dealer", "maker", "offender", "lone_defender")
        if (seat := getattr(deal.hand, role)) is not None
    }
    return deal._replace(hand=deal.hand._replace(**seats))
