"""What ratings and odds cost, and what the edges of the odds' grid lose."""

from collections.abc import Callable
from functools import partial
from itertools import product
from time import process_time
from timeit import timeit
from unittest.mock import patch

from benchmarks.luck.odds import RULE_SETS
from scoring import Rules, rules_for
from scoring.odds import odds_model, solver
from scoring.odds.grid import grid_for
from scoring.ratings import Rating, rate

WIDER_BY = 30


def report() -> None:
    ours = _seconds(lambda: rate([[Rating()] * 2] * 2, ("win", "loss")), 9999)
    print(f"A game is rated in {ours * 1e6:.0f} µs")
    print("| rules | first answer, s | times a later one | most lost at the edges, points |")
    for variant, options in RULE_SETS:
        rules = rules_for(variant, options)
        answer = partial(odds_model(rules).at, (0,) * rules.sides, 0)
        solver.solve.cache_clear()
        first, later = _seconds(answer, 1), _seconds(answer, 200)
        lost = 100 * lost_at_edges(rules)
        print(f"| {variant} {options} | {first:.2f} | {first / later:,.0f} | {lost:.4f} |")


def lost_at_edges(rules: Rules) -> float:
    """The most that a much wider grid changes the odds, over the scores that the usual serves."""
    frequencies, sides = odds_model(rules).frequencies, rules.sides
    grid = grid_for(rules, frequencies, [(0,) * sides])
    assert grid is not None
    wider = grid._replace(least=grid.least - WIDER_BY * (grid.margin_below > 0))
    wider = wider._replace(most=grid.most + WIDER_BY)
    with patch.multiple(solver, MOST_CELLS=10**6, MOST_WORK=10**11, MOST_STORED=10**8):
        usual, better = (solver.solve(rules, frequencies, each) for each in (grid, wider))
    assert usual is not None
    assert better is not None
    return max(
        float(abs(usual[-1][0][grid.cell_of(scores)] - better[-1][0][wider.cell_of(scores)]))
        for scores in product(range(grid.least, grid.most + 1), repeat=sides)
        if (not grid.by_lead or scores[0] == 0) and grid_for(rules, frequencies, [scores]) == grid
    )


def _seconds(work: Callable[[], object], times: int) -> float:
    return timeit(work, number=times, timer=process_time) / times
