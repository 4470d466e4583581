"""All that may be tapped at one table, with its points, so that the phone needs no rules.

Nothing here decides what is legal: each candidate is put to `scoring`.
"""

from functools import lru_cache
from itertools import product
from typing import Any

import scoring
from scoring import Hand, Rules
from scoring.hands import PASSED, PENALTY, REASONS, REDEAL, TRUMPS, Farmer
from scoring.validate import judge

Json = dict[str, Any]


@lru_cache(maxsize=128)
def menu_of(rules: Rules) -> Json:
    """`calls` and `farmers` are by the dealer's seat, with a last entry for an unknown dealer."""
    variant = rules.variant
    dealers = [*range(variant.seats), None]
    any_hand = _some_hands(rules)[0]
    return {
        "seats": variant.seats,
        "sides": variant.sides,
        "played": [
            _row(facts, **outcome._asdict())
            for outcome, facts in scoring.legal_outcomes(rules).items()
        ],
        "penalties": _penalties(rules),
        "passes": _legal(rules, Hand(PASSED)),
        "redeals": [reason for reason in REASONS if _legal(rules, Hand(REDEAL, reason=reason))],
        "trumps": [trump for trump in TRUMPS if _legal(rules, any_hand._replace(trump=trump))],
        "calls": [_calls(rules, dealer) for dealer in dealers],
        "farmers": [_farmers(rules, any_hand, dealer) for dealer in dealers],
        "results": "result" in variant.fields,
    }


def _row(facts: scoring.Facts, **said: object) -> Json:
    row = {**said, "points": facts.points, "result": facts.result}
    return {name: value for name, value in row.items() if value is not None and value is not False}


def _penalties(rules: Rules) -> list[Json]:
    contracts = dict.fromkeys((o.maker, o.alone, o.bid) for o in scoring.legal_outcomes(rules))
    rows = []
    for (maker, alone, bid), offender in product(contracts, range(rules.variant.seats)):
        said: Json = {"offender": offender, "maker": maker, "alone": alone, "bid": bid}
        rows.append(_row(judge(rules, Hand(PENALTY, **said), None), **said))
    return rows


def _calls(rules: Rules, dealer: int | None) -> list[Json]:
    """Who may call in which round, alone or not, and stuck or not, when this seat deals."""
    stuck = (None,) if dealer is None else (None, True)
    candidates = [
        hand._replace(round=made_in, stuck=was_stuck)
        for hand, made_in, was_stuck in product(_some_hands(rules), (None, 1, 2), stuck)
    ]
    return [
        {name: value for name, value in hand.as_dict().items() if name in _OF_A_CALL}
        for hand in candidates
        if _legal(rules, hand, dealer)
    ]


_OF_A_CALL = ("maker", "alone", "round", "stuck")


def _farmers(rules: Rules, any_hand: Hand, dealer: int | None) -> list[int]:
    return [
        seat
        for seat in range(rules.variant.seats)
        if any(
            _legal(rules, hand._replace(farmer=Farmer(seat)), dealer)
            for hand in (any_hand, Hand(REDEAL, reason="farmer"))
        )
    ]


def _some_hands(rules: Rules) -> list[Hand]:
    """One legal hand for each maker, with a partner and alone."""
    hands = {
        (each.maker, each.alone): Hand(**each._asdict())._replace(alone=each.alone or None)
        for each in scoring.legal_outcomes(rules)
    }
    return list(hands.values())


def _legal(rules: Rules, hand: Hand, dealer: int | None = None) -> bool:
    try:
        judge(rules, hand, dealer)
    except scoring.RuleError:
        return False
    return True
