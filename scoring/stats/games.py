"""What a finished game adds to the counters of each player who sat in it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scoring.game import Game
from scoring.hands import Points
from scoring.ranking import Record
from scoring.rules import Rules
from scoring.score_sheet import Sheet, replay
from scoring.stats.counters import Counters, record_in
from scoring.stats.hands import count_hand, net_points
from scoring.substitutions import played_most, seated_at

LETTERS = {"win": "W", "loss": "L", "tie": "T"}
RESULTS = {letter: result for result, letter in LETTERS.items()}
FEATS = ("comeback", "depth", "margin")
_COUNTERS = {"W": "wins", "L": "losses", "T": "ties"}


class GameSummary(NamedTuple):
    """Who played a game and how it ended, in values that JSON keeps as they are."""

    players: list[int]  # by seat: those who get its result and its points
    results: str  # a letter for each side
    points: list[int] | None  # for each side, or None with no score
    feats: dict[str, int]  # the winners'

    def sides(self) -> list[list[int]]:
        count = len(self.results)
        return [self.players[side::count] for side in range(count)]


def count_game(
    game: Game, sheet: Sheet, starters: Sequence[int], substitutes: Sequence[int] = ()
) -> tuple[GameSummary, dict[int, Counters]]:
    """A finished game's summary, and the counters of each player who sat in it.

    `substitutes` has a player for each of the game's substitutions.
    """
    rules, points = game.rules, sheet.points
    players = played_most(game, starters, substitutes) if substitutes else starters
    results = "".join(LETTERS[result] for result in sheet.results or ())
    counters = _count_hands(game, sheet, starters, substitutes)
    shows_loners = game.lone_marches is not None or any(
        line.facts.maker is not None for line in sheet.lines
    )
    for seat, player in enumerate(players):
        mine = counters[player]
        mine.update(_count_result(results, points, rules.side_of(seat)))
        mine["lone_marches"] += game.lone_marches[seat] if game.lone_marches else 0
    for mine in counters.values():
        mine.update(_describe_table(rules, shows_loners))
    # Counted for one player only, so that the sum over all players is a number of games.
    counters[players[0]].update(_count_table(rules, points is not None))
    summary = GameSummary(list(players), results, list(points) if points else None, _feats(sheet))
    return summary, dict(counters)


def seat_records(game: Game) -> list[Record]:
    """What a finished game adds to the record of each seat, whoever sat there."""
    seats = range(game.rules.seats)
    substitutes = [each.seat for each in game.substitutions]
    _summary, counters = count_game(game, replay(game), seats, substitutes)
    return [record_in(counters[seat]) for seat in seats]


def record_against(summary: GameSummary, side: int, other: int) -> Record:
    """One side's record of the game against another. Two that both lost have no result."""
    mine, theirs, points = summary.results[side], summary.results[other], summary.points
    return _record_against(mine, theirs, (points[side], points[other]) if points else None)


@lru_cache(maxsize=8192)
def _record_against(mine: str, theirs: str, points: tuple[int, int] | None) -> Record:
    counts = {"points_for": points[0], "points_against": points[1]} if points else {"unscored": 1}
    if (mine, theirs) != ("L", "L"):
        counts["ties" if mine == theirs else "losses" if mine == "L" else "wins"] = 1
    return Record(games=1, **counts)


def _count_hands(
    game: Game, sheet: Sheet, starters: Sequence[int], substitutes: Sequence[int]
) -> defaultdict[int, Counters]:
    rules = game.rules
    names: defaultdict[int, list[str]] = defaultdict(list)
    counters: defaultdict[int, Counters] = defaultdict(Counter)
    for line in sheet.lines:
        hand, facts = line.hand, line.facts
        seated = seated_at(game, line.number, starters, substitutes) if substitutes else starters
        by_seat = count_hand(rules, hand.kind, line.dealer, hand.farmer, facts)
        for player, raised in zip(seated, by_seat, strict=True):
            names[player] += raised
        if facts.maker is not None:
            counters[seated[facts.maker]]["call_points"] += net_points(rules, facts.maker, facts)
    for player, all_raised in names.items():
        if all_raised:
            counters[player].update(all_raised)
    return counters


def _count_result(results: str, points: Points | None, side: int) -> dict[str, int]:
    result = results[side]
    counts = {"games": 1, _COUNTERS[result]: 1}
    if points is None:
        return counts | {"unscored": 1}
    against = _best_other(points, side)
    return counts | {
        "points_for": points[side],
        "points_against": against,
        "shutouts": int(result == "W" and against <= 0),
        "shut_out": int(result == "L" and points[side] <= 0),
    }


@lru_cache(maxsize=256)
def _describe_table(rules: Rules, shows_loners: bool) -> list[str]:
    """The counters that say at what kind of table a player sat, and so which stats apply."""
    names = {
        f"sat:{rules.variant.name}": True,
        f"size:{rules.seats}:{rules.sides}": True,
        f"bidding_for:{rules.tricks}": "bid" in rules.fields,
        "partnered": rules.seats > rules.sides or "partner" in rules.fields,
        "loners_allowed": rules.seats > rules.sides or rules.has_loners,
        "lone_games": shows_loners,
    }
    return [name for name, applies in names.items() if applies]


def _count_table(rules: Rules, scored: bool) -> list[str]:
    """The counters by which a view chooses the variant whose points count."""
    paired = rules.seats > rules.sides
    names = {
        "tables": True,
        "tables_scored": scored,
        "pair_tables": paired,
        "pair_tables_scored": paired and scored,
    }
    return [f"{name}:{rules.variant.name}" for name, applies in names.items() if applies]


def _best_other(points: Points, side: int) -> int:
    """The most points among the other sides."""
    return max(points[:side] + points[side + 1 :])


def _feats(sheet: Sheet) -> dict[str, int]:
    """The winners' final lead, the most that they trailed by, and their depth below zero."""
    rules, winner, points = sheet.rules, sheet.winner, sheet.points
    if winner is None or points is None:
        return {}
    feats = {"margin": points[winner] - _best_other(points, winner)}
    if sheet.lines:
        along = [sheet.start, *(line.scores for line in sheet.lines)]
        feats["comeback"] = max(abs(rules.best(scores) - scores[winner]) for scores in along)
        if not rules.low_wins:
            feats["depth"] = -min(scores[winner] for scores in along)
    return {name: size for name, size in feats.items() if size > 0}
