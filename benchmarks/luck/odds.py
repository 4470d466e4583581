"""Sets the odds given during simulated games against what then happened."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.luck.tables import STYLES, play
from scoring import Rules, Sheet, rules_for
from scoring.odds import OddsModel, count_hands, is_reliable, odds_model

RULE_SETS: list[tuple[str, dict[str, object]]] = [
    ("standard", {}),
    ("standard", {"stick_the_dealer": False, "win_by": 2}),
    ("standard", {"hands": 8}),
    ("three_handed", {}),
    ("three_handed", {"hands": 12, "euchre_goes_to": "most_tricks"}),
    ("bid", {}),
    ("bid", {"target": 25, "must_bid_to_win": True, "both_out": "higher"}),
    ("bid", {"defenders_score": False}),
    ("bid_double", {}),
]
# These are checked against what happens, and left out of `costs`.
MORE_RULE_SETS: list[tuple[str, dict[str, object]]] = [
    ("two_handed", {}),
    ("six_handed", {}),
    ("six_handed", {"sides": 3}),
    ("bid_house", {}),
    ("bid_house", {"seats": 6, "tricks": 12, "target": 40}),
    ("bid", {"made_scores": "bid", "shut_out": "bid", "lose_at": -20}),
]
GAMES_JUDGED = 4000


def report() -> None:
    print("| rules | worst tenth, when odds are first shown |")
    for variant, options in RULE_SETS + MORE_RULE_SETS:
        misses = misses_by_tenth(rules_for(variant, options), None, GAMES_JUDGED)
        print(f"| {variant} {options} | {max(misses):.1f} |", flush=True)


def misses_by_tenth(rules: Rules, learnt: int | None, judged: int) -> list[float]:
    """For each tenth, the points between the mean odds given and the share that won.

    The odds first learn from `learnt` games, or with None from as few as make them reliable.
    """
    tenths: list[list[float]] = [[] for _ in range(10)]
    for style in STYLES:
        history, future = Random(f"history {style}"), Random(f"future {style}")
        counts: Counter[str] = Counter()
        for _ in range(learnt or 0):
            counts.update(count_hands(play(rules, style, history)))
        while learnt is None and not is_reliable(rules, counts):
            counts.update(count_hands(play(rules, style, history)))
        model = odds_model(rules, counts)
        for _ in range(judged):
            for chance, won in _forecasts(model, play(rules, style, future)):
                tenths[min(9, int(chance * 10))].append(chance - won)
    return [100 * abs(fmean(tenth)) for tenth in tenths]


def _forecasts(model: OddsModel, sheet: Sheet) -> Iterator[tuple[float, bool]]:
    for odds in model.along(sheet)[:-1]:
        if odds is None:
            raise LookupError(f"No odds for a game under {sheet.rules}")
        for side, chance in enumerate(odds.wins):
            yield chance, side == sheet.winner
