"""Counting a finished game again, without the cost of a sheet. A rebuild does so by the million."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from scoring.game import Game
from scoring.game_end import by_highest_score, results_after
from scoring.hands import Facts, Hand, Points
from scoring.odds import count_hands
from scoring.rules import Rules
from scoring.score_sheet import Sheet, replay
from scoring.stats.games import Tallied, tally_game, tally_parts
from scoring.stats.hands import tally_hand


class _Step(NamedTuple):
    """What a hand does to any sheet on which the deal is with one seat."""

    next_dealer: int | None
    scored: int
    points: Points
    facts: Facts
    told: bool
    tallies: tuple[int, ...]
    counted: tuple[str, ...]


def recount(game: Game) -> tuple[Tallied, list[str]]:
    """Its `tally_game`, and each key of its `count_hands` as often as it counts.

    The game must have passed `replay`: this checks its hands, but not where it ends.
    """
    rules, dealer, steps = game.rules, game.first_dealer, []
    for hand in game.hands:
        steps.append(step := _step(rules, hand, dealer))
        dealer = step.next_dealer
    if not steps:
        return tally_game(replay(game), game.lone_marches), []
    _, scored, points, facts, told, tallies, counted = zip(*steps, strict=True)
    start = game.start or (0,) * rules.variant.sides
    along = [tuple(accumulate(side)) for side in zip(start, *points, strict=True)]
    scores = tuple([side[-1] for side in along])
    ended = scored[-1] and results_after(rules, scores, facts[-1], sum(scored), game.no_ties)
    results = ended or by_highest_score(scores)  # Or else time was called.
    tallied = tally_parts(rules.variant, results, along, tallies, any(told))
    return tallied, list(chain(*counted))


@lru_cache(maxsize=16384)
def _step(rules: Rules, hand: Hand, dealer: int | None) -> _Step:
    sheet = Sheet(rules, dealer)
    _, _, dealer, facts, points = sheet.add(hand)
    tallies = tally_hand(rules, hand.kind, dealer, hand.farmer, facts)
    told, counted = facts.maker is not None, tuple(Counter(count_hands(sheet)).elements())
    return _Step(sheet.next_dealer, sheet.scored_hands, points, facts, told, tallies, counted)
