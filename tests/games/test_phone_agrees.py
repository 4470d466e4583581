"""The phone's scores, next dealer and end of game are those of `scoring`, for any rules."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import scoring
from euchre_league.games import services
from euchre_league.games.menu import menu_of
from euchre_league.games.showing import scores_as_dict
from scoring.game_end import level
from tests.support.processes import program
from tests.support.random_games import random_hand, random_rules

RULE_SETS, GAMES_EACH, MOST_HANDS = 32, 16, 10


def can_be_tapped(body):
    hand = scoring.read_hand(body)
    if hand.kind == "played":
        return hand.has_outcome
    return hand.kind != "penalty" or hand.maker is not None


def shown(sheet):
    results = sheet.results and list(sheet.results)
    return {"scores": list(sheet.scores), "dealer": sheet.next_dealer, "results": results}


def play(rng, rules, endings):
    """Some hands of any sort are saved, and the rest are tapped. Returns what each must show."""
    variant, target = rules.variant, rules.as_dict()["target"]
    start = _start(rng, variant, target or 3)
    first_dealer, no_ties = rng.choice([None, *range(variant.seats)]), rng.random() < 0.5
    sheet = scoring.Sheet(rules, first_dealer, start, no_ties)
    for _hand in range(rng.choice([0, 0, 0, 1, 3])):
        if not sheet.over:
            sheet.add(scoring.read_hand(random_hand(rng, sheet)))
    saved = tuple(line.hand for line in sheet.lines)
    said = scoring.Game(rules, first_dealer=first_dealer, start=start, hands=saved, no_ties=no_ties)
    row = services.draft_game(None, services.NewGame(said, [""] * variant.seats)).game
    game = scores_as_dict(row) | {"players": [{"id": seat} for seat in range(variant.seats)]}

    tapped, expected, most = [], [], rng.choice([3, MOST_HANDS, MOST_HANDS])
    while not sheet.over and len(tapped) < most:
        if can_be_tapped(body := rng.choice([random_hand, _close_hand])(rng, sheet)):
            sheet.add(scoring.read_hand(body))
            tapped.append({name: value for name, value in body.items() if name != "points"})
            expected.append(shown(sheet))
            endings.update(_endings(sheet))
    time_called = not sheet.over and not (no_ties and level(sheet.scores))
    if time_called:
        sheet.call_time()
        expected.append(shown(sheet) | ({} if sheet.scored_hands else {"results": None}))
    case = {"game": game, "tapped": tapped, "time_called": time_called}
    return case, expected


def _start(rng, variant, target):
    """Often a close game near its end, where the options matter."""
    near = tuple(target - rng.randint(1, min(target, variant.tricks)) for _ in range(variant.sides))
    chasing = (target - 1, *[max(target - variant.tricks // 2, 0)] * (variant.sides - 1))
    return rng.choice([None, near, chasing, (target,) * variant.sides])


def _close_hand(rng, sheet):
    """A hand from the menu that brings both sides out or keeps them close."""

    wanted = rng.randrange(3)

    def gap(row):
        second, best = sorted(map(sum, zip(sheet.scores, row["points"], strict=True)))[-2:]
        return second < (sheet.rules.as_dict()["target"] or 0), abs(best - second - wanted)

    row = min(rng.choices(menu_of(sheet.rules)["played"], k=40), key=gap)
    return json.loads(json.dumps({name: row[name] for name in row if name != "result"}))


def _endings(sheet):
    """The rare turns that a game has just taken, to show that the test meets them."""
    rules, best = sheet.rules.as_dict(), max(sheet.scores)
    turns = {
        "tie": sheet.over and sheet.winner is None,
        "played on from level": not sheet.over and sheet.scored_hands >= (rules["hands"] or 999),
        "played on past the target": not sheet.over and best >= (rules["target"] or 999),
        "won from behind": sheet.winner is not None and sheet.scores[sheet.winner] < best,
    }
    return [name for name, taken in turns.items() if taken]


@pytest.mark.parametrize("variant", scoring.VARIANTS.values(), ids=scoring.VARIANTS)
def test_the_phone_shows_what_scoring_works_out(variant):
    rng, endings = random.Random(variant.name), Counter()
    rule_sets = [random_rules(rng, variant.name) for _ in range(RULE_SETS)]
    played = [
        (rules, [play(rng, rules, endings) for _ in range(GAMES_EACH)]) for rules in rule_sets
    ]
    games = [game for _rules, some in played for game in some]

    command = [program("node", "nodejs"), Path(__file__).with_name("phone.js")]
    cases = json.dumps([(menu_of(rules), [case for case, _ in some]) for rules, some in played])
    answers = json.loads(subprocess.check_output(command, input=cases, text=True))
    for (case, expected), answer in zip(games, answers, strict=True):
        assert answer == expected, (case["game"], case["tapped"])

    for option in variant.options:
        assert len({rules[option] for rules in rule_sets}) >= min(len(option.values), 4), (
            option.name
        )
    assert len(endings) == (4 if "bid" in variant.fields else 3), endings
