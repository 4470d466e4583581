"""The facts of one outcome, and the list of all that a table's rules allow."""

from functools import lru_cache

from scoring.hands import EUCHRED, MADE, MARCH, Facts, Outcome
from scoring.rules import Rules
from scoring.tricks import tricks_of_each_side


def facts_of(rules: Rules, outcome: Outcome) -> Facts:
    maker, variant = outcome.maker, rules.variant
    points = variant.points(rules, outcome)
    if maker is None:
        return Facts(points, alone=False, tricks_by_side=outcome.tricks_by_side)
    return Facts(
        points,
        maker=maker,
        maker_side=rules.side_of(maker),
        maker_seats=rules.maker_seats(maker, outcome.partner),
        result=variant.result(rules, outcome),
        alone=outcome.alone,
        tricks=outcome.tricks,
        bid=outcome.bid,
        lone_defender=outcome.lone_defender,
        partner=outcome.partner,
        call=outcome.call,
        conceded=outcome.conceded or None,
        tricks_by_side=outcome.tricks_by_side,
    )


def results_naming(rules: Rules, outcome: Outcome) -> set[str]:
    """The values of `result` that fit an outcome.

    Three tricks on a special call can count as a euchre, and still be entered as `made`.
    """
    if outcome.tricks == rules.tricks:
        by_tricks = MARCH
    else:
        by_tricks = MADE if 2 * outcome.tricks > rules.tricks else EUCHRED
    counted = rules.variant.result(rules, outcome)
    return {counted, by_tricks} if outcome.call else {counted}


def needs_split(rules: Rules, outcome: Outcome) -> bool:
    """Whether the outcome's points depend on how several defending sides share their tricks."""
    return outcome.tricks_counted and "tricks_by_side" in rules.fields


@lru_cache(maxsize=32)
def legal_outcomes(rules: Rules) -> dict[Outcome, Facts]:
    """Every way in which a played hand can go for the makers, with its points and result.

    Where tricks are counted for each side, the ways to share them out run to millions. Each
    outcome then has one of them, the most even.
    """
    outcomes = (
        each._replace(tricks_by_side=tricks_of_each_side(rules, each))
        if needs_split(rules, each)
        else each
        for each in rules.variant.outcomes(rules)
    )
    return {outcome: facts_of(rules, outcome) for outcome in outcomes}
