"""The search for final scores, against brute force."""

from itertools import product

import pytest

from scoring import RuleError, Sheet, read_hand, rules_for
from scoring.game_end import is_level
from scoring.outcomes import needs_split
from scoring.tricks import every_split
from tests.scoring.table import error_of, score

EIGHT = {"seats": 8, "sides": 8, "tricks": 16}


def every_hand(rules):
    """One hand for each way to move the score, reneges included."""
    bodies = []
    for outcome in rules.variant.outcomes(rules):
        splits = every_split(rules, outcome) if needs_split(rules, outcome) else [outcome]
        bodies += [each.as_hand().as_dict() for each in splits]
    for maker, contract, offender in product(
        range(rules.sides), rules.contracts, range(rules.sides)
    ):
        renege = {"kind": "penalty", "offender": offender, "maker": maker}
        bodies += [renege | contract._asdict(), renege | {"alone": contract.alone}]
    lines = (Sheet(rules).add(read_hand(body)) for body in bodies)
    return {(x.facts.points, x.facts.maker_side, x.facts.result): x.hand for x in lines}.values()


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
        ("two_handed", {"target": 4, "hands": 3, "euchred_lose": 1, "offender_loses": 1}, -4, 7),
        ("six_handed", {"target": 3, "sides": 3}, 0, 6),
        ("call_partner", {"seats": 4, "hands": 2}, 0, 2),
        (
            "bid",
            {"hands": 2, "lose_at": -4, "lone_bids": "off", "conceding": True, "shut_out": "bid"},
            -8,
            5,
        ),
        ("bid_house", {"seats": 3, "sides": 3, "tricks": 5, "least_bid": 5, "hands": 2}, -1, 2),
        ("buck", {"seats": 3, "target": 3, "hands": 2, "set_points": 2}, -1, 3),
    ],
)
def test_the_finals_accepted_are_those_found_by_playing_every_game(variant, options, least, most):
    no_ties = "no_ties" in options
    rules = rules_for(variant, {name: options[name] for name in options.keys() - {"no_ties"}})
    finals = set(product(range(least, most + 1), repeat=rules.sides))
    ends, all_scores = played_out(rules, no_ties, range(least - 12, most + 13))
    stops = {each for each in all_scores if not no_ties or not is_level(rules, each)}
    assert set(accepted(rules, finals, no_ties=no_ties)) == ends & finals
    assert set(accepted(rules, finals, no_ties=no_ties, time_called=True)) == stops & finals


@pytest.mark.parametrize(
    ("variant", "options", "final"),
    [
        ("buck", {}, [1, 5, 9, 30]),
        ("buck", {}, [0, 0, 9, 30]),
        ("buck", {}, [-5, 8, 9, 30]),
        ("buck", {"seats": 6, "hands": 2, "target": 25}, [20, 20, 20, 25, 25, 25]),
        ("bid_house", EIGHT, [31, 9, 8, 7, 6, 5, 4, 3]),
        ("bid_house", EIGHT, [48, 9, 8, 7, 6, 5, 4, 3]),
        ("bid_house", EIGHT | {"lose_at": -20}, [5, 9, 8, 7, 6, 5, 4, -36]),
        ("bid_house", EIGHT | {"hands": 1}, [5, 3, 2, 2, 2, 2, 2, 2]),
        ("bid_house", EIGHT | {"hands": 3}, [16, 16, 16, 16, 16, 16, 0, 0]),
    ],
)
def test_an_impossible_final_is_refused_however_many_sides_there_are(variant, options, final):
    error = error_of(score, {"variant": variant, "rules": options, "final": final})
    assert (error.code, error.field) == ("bad_final", "final")


@pytest.mark.parametrize(
    ("variant", "options", "final"),
    [
        ("buck", {}, [-4, 8, 9, 30]),
        ("buck", {}, [-6, -5, 9, 30]),
        ("bid_house", EIGHT, [47, 9, 8, 7, 6, 5, 4, -300]),
        ("bid_house", EIGHT | {"lose_at": -20}, [5, 9, 8, 7, 6, 5, 4, -35]),
        ("bid_house", EIGHT | {"hands": 1}, [4, 2, 2, 2, 2, 2, 2, 0]),
    ],
)
def test_a_final_at_the_edge_of_the_possible_is_kept(variant, options, final):
    assert score({"variant": variant, "rules": options, "final": final}).scores == tuple(final)
