"""The phone's scores, next dealer and end of game are those of `scoring`, for any rules."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import scoring
from euchre_league.games import services
from euchre_league.games.serializers import scores_as_dict
from scoring.entry import entry_for
from scoring.game import Substitution
from scoring.game_end import is_level
from scoring.substitutions import seated_at
from scoring.validate import judge
from tests.support.made_up_variant import made_up_variant  # noqa: F401
from tests.support.processes import program
from tests.support.random_games import random_hand, random_rules

RULE_SETS, GAMES_EACH, MOST_HANDS = 32, 16, 10


@pytest.fixture(params=[*scoring.VARIANTS, "made_up"])
def variant(request):
    if request.param == "made_up":
        return request.getfixturevalue("made_up_variant")
    return scoring.VARIANTS[request.param]


def some_rules(variant, count):
    rng = random.Random(variant.name)
    return rng, [random_rules(rng, variant.name) for _ in range(count)]


def ask_the_phone(question, tables):
    """The answers of a function of phone.js, for each case of each `(rules, cases)`."""
    command = [program("node", "nodejs"), Path(__file__).with_name("phone.js"), question]
    given = json.dumps([(entry_for(rules), cases) for rules, cases in tables])
    return json.loads(subprocess.check_output(command, input=given, text=True))


def tapped_hand(rng, sheet):
    """A next hand as the pad sends it: with its call in full, and no points unless typed."""
    while True:
        body = random_hand(rng, sheet)
        hand = scoring.read_hand(body)
        if hand.kind == "adjustment":
            return body
        if hand.kind == "penalty" and hand.maker is None:
            continue
        try:
            dealer = sheet.next_dealer if hand.dealer is None else hand.dealer
            judge(sheet.rules, hand._replace(points=None), dealer)
        except scoring.RuleError:
            continue  # Only its points said what happened.
        return {name: value for name, value in body.items() if name != "points"}


def close_hand(rng, sheet):
    """A hand that brings two sides out or keeps them close."""
    rules, wanted = sheet.rules, rng.randrange(3)
    outcomes = scoring.legal_outcomes(rules)
    sign = -1 if rules.low_wins else 1

    def gap(outcome):
        pairs = zip(sheet.scores, outcomes[outcome].points, strict=True)
        second, best = sorted(sign * sum(pair) for pair in pairs)[-2:]
        return second < sign * (rules.ending.target or 0), abs(best - second - wanted)

    hand = min(rng.choices(list(outcomes), k=40), key=gap).as_hand()
    try:
        judge(rules, hand, sheet.next_dealer)
    except scoring.RuleError:  # It was a stuck dealer's bid.
        return tapped_hand(rng, sheet)
    return hand.as_dict()


def shown(sheet):
    results = sheet.results and list(sheet.results)
    return {"scores": list(sheet.scores), "dealer": sheet.next_dealer, "results": results}


def play(rng, rules, endings):
    """Some hands of any sort are saved, and the rest are tapped. Returns what each must show."""
    start = _start(rng, rules)
    first_dealer, no_ties = rng.choice([None, *range(rules.seats)]), rng.random() < 0.5
    sheet = scoring.Sheet(rules, first_dealer, start, no_ties)
    for _hand in range(rng.choice([0, 0, 0, 1, 3])):
        if not sheet.over:
            sheet.add(scoring.read_hand(random_hand(rng, sheet)))
    saved = tuple(line.hand for line in sheet.lines)
    said = scoring.Game(rules, first_dealer=first_dealer, start=start, hands=saved, no_ties=no_ties)
    row = services.draft_game(None, services.NewGame(said, [""] * rules.seats)).game
    game = scores_as_dict(row) | {"players": [{"id": seat} for seat in range(rules.seats)]}

    tapped, expected, most = [], [], rng.choice([3, MOST_HANDS, MOST_HANDS])
    while not sheet.over and len(tapped) < most:
        tapped.append(rng.choice([tapped_hand, close_hand])(rng, sheet))
        sheet.add(scoring.read_hand(tapped[-1]))
        expected.append(shown(sheet))
        endings.update(_endings(sheet))
    time_called = not sheet.over and not (no_ties and is_level(rules, sheet.scores))
    if time_called:
        sheet.call_time()
        expected.append(shown(sheet) | ({} if sheet.scored_hands else {"results": None}))
    case = {"game": game, "tapped": tapped, "time_called": time_called}
    return case, expected


def _start(rng, rules):
    """Often a close game near its end, where the options matter."""
    ending, sign = rules.ending, -1 if rules.low_wins else 1
    target = 3 if ending.target is None else ending.target
    room = max(abs(target - rules.start[0]), 1)
    near = [rng.randint(1, min(room, rules.tricks)) for _ in range(rules.sides)]
    chasing = [1, *[min(rules.tricks // 2, room)] * (rules.sides - 1)]
    short_by = rng.choice([None, near, chasing, [0] * rules.sides])
    return short_by and tuple(target - sign * each for each in short_by)


def _endings(sheet):
    """The rare turns that a game has just taken, to show that the test meets them."""
    rules, ending, best = sheet.rules, sheet.rules.ending, sheet.rules.best(sheet.scores)
    out = ending.target is not None and rules.best((best, ending.target)) == best
    turns = {
        "tie": sheet.over and sheet.winner is None,
        "played on from level": not sheet.over and sheet.scored_hands >= (ending.hands or 999),
        "played on past the target": not sheet.over and out,
        "won from behind": sheet.winner is not None and sheet.scores[sheet.winner] != best,
    }
    return [name for name, taken in turns.items() if taken]


def test_the_phone_shows_what_scoring_works_out(variant):
    (rng, rule_sets), endings = some_rules(variant, RULE_SETS), Counter()
    played = [
        (rules, [play(rng, rules, endings) for _ in range(GAMES_EACH)]) for rules in rule_sets
    ]
    games = [game for _rules, some in played for game in some]

    answers = ask_the_phone("shown", [(rules, [c for c, _ in some]) for rules, some in played])
    for (case, expected), answer in zip(games, answers, strict=True):
        assert answer == expected, (case["game"], case["tapped"])

    for option in variant.options:
        taken = {rules[option] for rules in rule_sets}
        assert len(taken) >= min(len(option.values) or 4, 4), option.name
    from_behind = any(rules.ending.makers_win_if_out for rules in rule_sets)
    assert len(endings) == (4 if from_behind else 3), endings


def lines_of(rng, rules):
    """Single hands, each as `(body, line)`."""
    for _hand in range(GAMES_EACH):
        sheet = scoring.Sheet(rules, rng.choice([None, *range(rules.seats)]))
        body = tapped_hand(rng, sheet)
        yield body, sheet.add(scoring.read_hand(body))


def test_the_phone_offers_every_legal_call(variant):
    rng, rule_sets = some_rules(variant, RULE_SETS // 4)
    tables = [
        (
            rules,
            [
                {"hand": body, "dealer": line.dealer}
                for body, line in lines_of(rng, rules)
                if line.hand.is_scored
            ],
        )
        for rules in rule_sets
    ]
    cases = [(rules, case) for rules, some in tables for case in some]
    for case, offered in zip(cases, ask_the_phone("offered", tables), strict=True):
        assert offered, case


def test_a_waiting_hand_moves_with_its_players_as_a_saved_one_does(variant):
    rng, rule_sets = some_rules(variant, RULE_SETS // 4)
    tables, games = [], []
    for rules in rule_sets:
        tables.append((rules, cases := []))
        for body, line in lines_of(rng, rules):
            order = rng.sample(range(rules.seats), rules.seats)
            if not (line.hand.stuck or line.facts.stuck or line.hand.auction):
                cases.append({"hand": body, "order": order})
                games.append((scoring.Game(rules, hands=(line.hand._replace(dealer=None),)), order))

    compared = 0
    for (game, order), answer in zip(games, ask_the_phone("moved", tables), strict=True):
        try:
            [line] = scoring.replay(scoring.reseat.reseated(game, order)).lines
        except scoring.RuleError as refusal:
            assert refusal.code != "bad_players" or not answer["sure"], (game, order)
            continue
        moved = scoring.read_hand(answer["hand"])._replace(dealer=None, dealer_override=None)
        assert moved == line.hand._replace(dealer=None, dealer_override=None), (game, order)
        assert (answer["sure"], answer["points"]) == (True, list(line.facts.points)), (game, order)
        compared += 1
    assert compared > len(games) / 4


def test_the_phone_knows_who_sat_for_each_hand():
    rng, rules = random.Random(0), scoring.rules_for("standard")
    cases, expected = [], []
    for number in [1, 2, 3, 4] * 25:
        made = tuple(Substitution(rng.randrange(2), rng.randint(1, 4)) for _ in range(3))
        game = scoring.Game(rules, substitutions=made)
        expected.append(list(seated_at(game, number, "ABCD", "XYZ")))
        listed = [each._asdict() | {"player": who} for each, who in zip(made, "XYZ", strict=True)]
        cases.append({"game": {"players": [*"ABCD"], "substitutions": listed}, "number": number})
    assert ask_the_phone("seated", [(rules, cases)]) == expected
