"""The variant and length of game that best explain a set of final scores.

Nearly any score can follow twelve hands, so the test is how likely the scores are, not whether
they are possible. Otherwise one mistyped score would change the rules of a whole file.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log, pi
from typing import Any, NamedTuple

from scoring import rules_for
from scoring.hands import Points
from scoring.options import TARGET

USUAL_TARGETS = {5, 7, 11, 15, 21, 25, 32, 42, 50, 52}
USUAL_HANDS = {8, 10, 12, 16}


class _Pace(NamedTuple):
    mean: float  # of the points that all sides together score in a hand
    spread: float
    swing: float  # the spread of the difference between two sides
    overshoot: float  # by how much the winner passes the target, on average
    most: int  # that a side can score in a hand
    rarity: float


_PACES = {
    "standard": _Pace(1.5, 0.9, 1.75, 0.6, 4, 0),
    "three_handed": _Pace(2.1, 1.4, 1.6, 0.6, 4, 0),
    "bid": _Pace(4.5, 3.0, 4.5, 2.0, 12, 1),
    "bid_double": _Pace(9.0, 6.0, 8.0, 4.0, 24, 1.5),
}


def likeliest(finals: Sequence[Points], variants: Sequence[str]) -> tuple[str, dict[str, Any]]:
    counts = Counter(finals).most_common(300)

    def cost(candidate: tuple[str, dict[str, Any], float]) -> float:
        variant, length, rarity = candidate
        return rarity + sum(n * _surprise(variant, length, final) for final, n in counts)

    candidates = (each for variant in variants for each in _candidates(variant, finals))
    return min(candidates, key=cost)[:2]


def likeliest_variant(
    finals: Sequence[Points], variants: Sequence[str], length: dict[str, Any]
) -> str:
    def cost(variant: str) -> float:
        usual = length.get("target") in (None, rules_for(variant)[TARGET], 25 * (variant == "bid"))
        surprise = sum(_surprise(variant, length, final) for final in finals[:300])
        return _PACES[variant].rarity + 3 * (not usual) + surprise

    return min(variants, key=cost)


def _candidates(
    variant: str, finals: Sequence[Points]
) -> Iterator[tuple[str, dict[str, Any], float]]:
    """Each with its rarity: how much better it must explain the scores than the usual game."""
    pace, usual = _PACES[variant], rules_for(variant)[TARGET]
    yield variant, {"target": usual}, pace.rarity
    yield variant, {"target": usual, "win_by": 2}, pace.rarity + 6
    if variant == "bid":
        yield variant, {"target": 25}, pace.rarity + 0.5
    commonest = {best for best, _ in Counter(map(max, finals)).most_common(2)}
    for target in sorted(USUAL_TARGETS | commonest):
        if 5 <= target <= 500:
            yield variant, {"target": target}, pace.rarity + (5 if target in USUAL_TARGETS else 8)
    totals = sorted(map(sum, finals))
    for hands in sorted({*USUAL_HANDS, round(totals[len(totals) // 2] / pace.mean)}):
        if 4 <= hands <= 100:
            yield variant, {"hands": hands}, 4 * pace.rarity + (6 if hands in USUAL_HANDS else 10)


def _surprise(variant: str, length: dict[str, Any], final: Points) -> float:
    """Minus the logarithm of the chance of this score."""
    pace = _PACES[variant]
    *_, second, best = sorted(final)
    bidding = variant.startswith("bid")
    if hands := length.get("hands"):
        total = _normal(sum(final) - pace.mean * hands, pace.spread**2 * hands)
        lead = _normal(best - second, pace.swing**2 * hands) - log(4)
        possible = bidding or (min(final) >= 0 and sum(final) >= hands)
        others = (len(final) - 2) * log(hands)
        return min(total + lead + others, 14) if possible else 14
    target = length["target"]
    others = (len(final) - 1) * log(target)
    fault = others + 2.7 + min(4 * abs(best - target) / target, 7) + 3 * (min(final) < 0)
    deuce = length.get("win_by") == 2
    goal = max(target, second + 2) if deuce else target
    possible = goal <= best < goal + pace.most and best > second
    if not possible or (not bidding and (min(final) < 0 or (second >= target and not deuce))):
        return fault
    chance = 1 / (1 + pace.overshoot)
    return min(others - log(chance) - (best - goal) * log(1 - chance), fault - 0.5)


def _normal(distance: float, variance: float) -> float:
    return distance**2 / (2 * variance) + log(2 * pi * variance) / 2
