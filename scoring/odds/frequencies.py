"""How often a hand goes each way: the prior, moved by a league's own hands."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from scoring.hands import EUCHRED, MADE, PASSED, Facts
from scoring.odds.counts import cases_of
from scoring.odds.coverage import NOT_PASSED, can_model, counts_under
from scoring.odds.prior import PASSED_OUT, PRIOR_HANDS, Case, prior
from scoring.options import AFTER_PASS, STICK_THE_DEALER
from scoring.rules import Rules

ROUNDS = 8


class Frequencies(NamedTuple):
    # What a played hand does, with sides counted from the dealer's, and how often.
    moves: tuple[tuple[Facts, float], ...]
    deal_moves_on: float  # how often the deal passes left with nothing scored


def learn(rules: Rules, counts: Mapping[str, int]) -> Frequencies:
    """The frequencies for a league with these counts. Rules that have no model have no moves."""
    if not can_model(rules):
        return Frequencies((), 0.0)
    counts = counts_under(rules, counts)
    moves: dict[Facts, float] = defaultdict(float)
    for case, share in _shares(rules, counts).items():
        if share:
            moves[_move(case)] += share
    return Frequencies(tuple(moves.items()), _deal_moves_on(rules, counts))


def _shares(rules: Rules, counts: Mapping[str, int]) -> dict[Case, float]:
    """The share of played hands that goes each way.

    A hand that may have gone several ways is split among them, as often as each happens.
    Dropping such hands would skew the rest: on a bare card, only the 2s are in doubt.
    """
    seen = [(cases_of(rules, key), count) for key, count in sorted(counts.items()) if count > 0]
    shares = prior(rules)
    for _ in range(ROUNDS):
        hands = {case: PRIOR_HANDS * share for case, share in prior(rules).items()}
        for cases, count in seen:
            total = sum(shares[case] for case in cases)
            for case in cases:
                hands[case] += count * (shares[case] / total if total else 1 / len(cases))
        total = sum(hands.values())
        shares = {case: count / total for case, count in hands.items()}
    return shares


def _move(case: Case) -> Facts:
    """The facts that a game's end depends on. Only in bid games are they more than points."""
    if case.bid is None:
        return Facts(case.points)
    result = EUCHRED if case.result == EUCHRED else MADE
    return Facts(case.points, maker_side=case.makers, result=result)


def _deal_moves_on(rules: Rules, counts: Mapping[str, int]) -> float:
    if rules[STICK_THE_DEALER] or rules[AFTER_PASS] == "same":
        return 0.0
    passed, played = (max(0, counts.get(key, 0)) for key in (PASSED, NOT_PASSED))
    return (passed + PRIOR_HANDS * PASSED_OUT) / (passed + played + PRIOR_HANDS)
