"""Counts of how a game's hands went, which add up across games of one variant.

A played hand's key is `makers|result|alone|bid|tricks|defended alone|points|dealer known`, with
a field left empty where the card doesn't say. Sides are counted from the dealer's if that is
known. Points are kept only where they are all there is to go on, so that most counts hold under
any house rules. Under options that change the play, keys start with `coverage.key_prefix`.
"""

from functools import lru_cache

from scoring.hands import PASSED, PLAYED, Facts, Points
from scoring.odds.coverage import NOT_PASSED, can_model, key_prefix
from scoring.odds.prior import Case, prior
from scoring.options import STICK_THE_DEALER
from scoring.rules import Rules
from scoring.score_sheet import Sheet

_FIELDS = len(Case._fields)


def count_hands(sheet: Sheet) -> dict[str, int]:
    """A game's counts. `odds_model` takes their sum over a league's games of one variant."""
    if not can_model(sheet.rules):
        return {}
    bidding = "bid" in sheet.rules.fields
    counts: dict[str, int] = {}
    for _number, hand, dealer, facts, _scores in sheet.lines:
        if hand.kind == PLAYED:
            key = _key(facts, dealer, bidding)
            counts[key] = counts.get(key, 0) + 1
    if not sheet.rules[STICK_THE_DEALER]:
        counts[NOT_PASSED] = sum(counts.values())
        counts[PASSED] = sum(line.hand.kind == PASSED for line in sheet.lines)
    prefix = key_prefix(sheet.rules)
    return {prefix + key: count for key, count in counts.items() if count}


def seen_from(side: int, points: Points) -> Points:
    """The same points, with this side's first."""
    return points[side:] + points[:side]


@lru_cache(maxsize=8192)
def _key(facts: Facts, dealer: int | None, bidding: bool) -> str:
    sides = len(facts.points)
    first = (facts.maker_side or 0) if dealer is None else dealer % sides
    bid, tricks = (facts.bid, facts.tricks) if bidding else (None, None)
    needed = (facts.maker_side, facts.result, facts.alone, *((bid, tricks) if bidding else ()))
    complete = None not in needed
    fields = (
        None if facts.maker_side is None else (facts.maker_side - first) % sides,
        facts.result,
        facts.alone,
        bid,
        tricks,
        facts.lone_defender is not None if complete else None,
        None if complete else seen_from(first, facts.points),
        dealer is not None,
    )
    return "|".join(map(_text, fields))


@lru_cache(maxsize=8192)
def cases_of(rules: Rules, key: str) -> tuple[Case, ...]:
    """The ways that a hand with this key may have gone: none, if these rules forbid it."""
    *fields, dealer_known = key.split("|")
    if len(fields) != _FIELDS:
        return ()
    known = [(place, text) for place, text in enumerate(fields) if text]
    return tuple(
        dict.fromkeys(
            case
            for case, first, texts in _rotations(rules)
            if not (first and dealer_known == "1")
            and all(texts[place] == text for place, text in known)
        )
    )


@lru_cache(maxsize=32)
def _rotations(rules: Rules) -> list[tuple[Case, int, list[str]]]:
    """Each case's fields as they read with each side put first."""
    sides = rules.sides
    rotations = []
    for case in prior(rules):
        for first in range(sides):
            turned = case._replace(
                makers=(case.makers - first) % sides, points=seen_from(first, case.points)
            )
            rotations.append((case, first, list(map(_text, turned))))
    return rotations


def _text(field: object) -> str:
    if isinstance(field, tuple):
        return ",".join(map(str, field))
    return "" if field is None else str(int(field) if isinstance(field, bool) else field)
