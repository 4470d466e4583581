"""The search for final scores, against brute force."""

from itertools import product

import pytest

from scoring import RuleError, Sheet, legal_outcomes, read_hand, rules_for
from tests.scoring.table import score


def every_hand(rules):
    """One hand for each way to move the score, reneges included."""
    bodies = []
    for outcome in legal_outcomes(rules):
        call = {"maker": outcome.maker, "alone": outcome.alone}
        bodies.append(outcome._asdict())
        for offender, bid in product(range(rules.variant.sides), (None, outcome.bid)):
            bodies.append(call | {"kind": "penalty", "offender": offender, "bid": bid})
    lines = (Sheet(rules).add(read_hand(body)) for body in bodies)
    return {(x.facts.points, x.facts.makers, x.facts.result): x.hand for x in lines}.values()


def played_out(rules, no_ties, bounds):
    """By playing every hand from every score: the scores that end a game, and all that occur."""
    hands, limited = every_hand(rules), rules.as_dict()["hands"]
    waiting = [(Sheet(rules).scores, 0)]
    seen, ends = set(waiting), set()
    while waiting:
        scores, count = waiting.pop()
        for hand in hands:
            sheet = Sheet(rules, no_ties=no_ties)
            sheet.scores, sheet.scored_hands = scores, count
            sheet.add(hand)
            state = (sheet.scores, min(count + 1, limited or 0))
            if sheet.over:
                ends.add(sheet.scores)
            elif state not in seen and all(each in bounds for each in sheet.scores):
                seen.add(state)
                waiting.append(state)
    return ends, ends | {scores for scores, _ in seen}


def accepted(rules, finals, **flags):
    body = {"variant": rules.variant.name, "rules": rules.as_dict(), **flags}
    for final in finals:
        try:
            yield score(body | {"final": final}).scores
        except RuleError as error:
            if error.field == "winner":
                yield final


@pytest.mark.parametrize(
    ("variant", "options", "least", "most"),
    [
        ("standard", {}, -1, 15),
        ("standard", {"target": 5, "win_by": 2, "going_alone": False}, 0, 12),
        ("standard", {"target": 6, "hands": 3, "lone_march_points": 7, "penalty_points": 0}, 0, 14),
        ("standard", {"hands": 4}, 0, 18),
        ("standard", {"hands": 2, "no_ties": True}, 0, 10),
        ("three_handed", {"hands": 1, "no_ties": True}, 0, 6),
        ("bid", {"hands": 1, "lone_bids": "off", "no_ties": True}, -4, 9),
        ("three_handed", {"target": 4}, 0, 8),
        ("three_handed", {"hands": 3, "euchre_goes_to": "most_tricks", "march_points": 2}, 0, 7),
        ("bid", {"hands": 2, "lone_bids": "off"}, -8, 9),
        ("bid", {"target": 5, "hands": 3, "lone_bids": "off", "must_bid_to_win": True}, -3, 11),
        ("bid", {"target": 4, "lone_bids": "off"}, -1, 10),
    ],
)
def test_the_finals_accepted_are_those_found_by_playing_every_game(variant, options, least, most):
    no_ties = "no_ties" in options
    rules = rules_for(variant, {name: options[name] for name in options.keys() - {"no_ties"}})
    finals = set(product(range(least, most + 1), repeat=rules.variant.sides))
    ends, all_scores = played_out(rules, no_ties, range(least - 12, most + 13))
    stops = {each for each in all_scores if not no_ties or each.count(max(each)) == 1}
    assert set(accepted(rules, finals, no_ties=no_ties)) == ends & finals
    assert set(accepted(rules, finals, no_ties=no_ties, time_called=True)) == stops & finals
