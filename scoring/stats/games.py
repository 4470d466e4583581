"""What a finished game adds to each seat's tally."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import sub
from typing import NamedTuple

from scoring.game import Game
from scoring.game_end import Results
from scoring.hands import Points
from scoring.ranking import Record
from scoring.score_sheet import Sheet, replay
from scoring.stats.hands import best_other, tally_hand
from scoring.stats.lanes import RECORD, TALLY, record_in
from scoring.variant import Variant

LETTERS = {"win": "W", "loss": "L", "tie": "T"}
RESULTS = {letter: result for result, letter in LETTERS.items()}
_LANES = {"W": "wins", "L": "losses", "T": "ties"}


class Tallied(NamedTuple):
    """A game, reduced to what adds up."""

    results: str  # a letter a side
    scores: Points
    tallies: tuple[int, ...]  # one a seat
    # The most that the winners trailed by, and how far below zero they were.
    comeback: int
    depth: int


def tally_game(sheet: Sheet, lone_marches: tuple[int, ...] | None = None) -> Tallied:
    """`lone_marches` are those of a card that has only the final score."""
    rules, lines = sheet.rules, sheet.lines
    told = lone_marches is not None or any(line.facts.maker is not None for line in lines)
    parts = [tally_hand(rules, h.kind, dealer, h.farmer, facts) for _, h, dealer, facts, _ in lines]
    if lone_marches:
        parts.append(tuple(RECORD.pack({"lone_marches": count}) for count in lone_marches))
    along = [sheet.start, *[line.scores for line in lines]] if lines else [sheet.scores]
    return tally_parts(rules.variant, sheet.results or (), [*zip(*along, strict=True)], parts, told)


def seat_records(game: Game) -> list[Record]:
    """What a finished game adds to the record of each seat."""
    return list(map(record_in, tally_game(replay(game), game.lone_marches).tallies))


def tally_parts(
    variant: Variant,
    results: Results,
    along: Sequence[Points],
    parts: Iterable[tuple[int, ...]],
    told: bool,
) -> Tallied:
    """`along` has each side's scores, first to last. `told` is whether loners were recorded."""
    letters, scores = _letters(results), tuple([side[-1] for side in along])
    sides = _tally_sides(variant.name, letters, scores, told) * (variant.seats // variant.sides)
    tallies = tuple(map(sum, zip(sides, *parts, strict=True)))
    return Tallied(letters, scores, tallies, *_worst_moments(along, letters.find("W")))


@lru_cache(maxsize=8192)
def meeting(mine: str, theirs: str, my_score: int, their_score: int) -> int:
    """A packed record of one game against one opponent. Two who both lost have no result."""
    counts = {"games": 1, "points_for": my_score, "points_against": their_score}
    if "W" in (mine, theirs) or "T" in (mine, theirs):
        counts["ties" if mine == theirs else "losses" if mine == "L" else "wins"] = 1
    return RECORD.pack(counts)


@lru_cache(maxsize=8192)
def _tally_sides(variant: str, results: str, scores: Points, told: bool) -> tuple[int, ...]:
    return tuple(
        TALLY.pack(
            {
                "games": 1,
                f"games:{variant}": 1,
                _LANES[result]: 1,
                "points_for": scores[side],
                "points_against": best_other(scores, side),
                "lone_games": told,
                "shutouts": result == "W" and best_other(scores, side) <= 0,
                "shut_out": result == "L" and scores[side] <= 0,
            }
        )
        for side, result in enumerate(results)
    )


@cache
def _letters(results: Results) -> str:
    return "".join(LETTERS[result] for result in results)


def _worst_moments(along: Sequence[Points], winner: int) -> tuple[int, int]:
    if winner < 0 or len(along[winner]) == 1:
        return 0, 0
    others = list(along)
    theirs = others.pop(winner)
    return max(0, *[max(map(sub, other, theirs)) for other in others]), max(0, -min(theirs))
