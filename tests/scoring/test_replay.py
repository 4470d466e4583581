import json
from random import Random

import pytest

from scoring import VARIANTS, Hand, tell
from scoring.game_end import is_level
from tests.scoring.table import NAMES, score
from tests.support.random_games import random_game


@pytest.fixture(scope="module")
def games():
    rng = Random(2)
    return [random_game(rng) for _ in range(300)]


def test_the_random_games_use_every_variant_and_every_field_of_a_hand(games):
    assert {game["variant"] for game in games} == set(VARIANTS)
    assert {field for game in games for hand in game["hands"] for field in hand} == set(
        Hand._fields
    )


def test_scores_are_the_start_plus_the_points_of_every_hand(games):
    for sheet in map(score, games):
        columns = zip(sheet.start, *(line.facts.points for line in sheet.lines), strict=True)
        assert sheet.scores == tuple(map(sum, columns))


def test_a_game_replays_the_same_from_json_with_its_dealers_and_points_filled_in(games):
    for game in games:
        sheet = score(game)
        hands = [x.hand._replace(dealer=x.dealer, points=x.facts.points) for x in sheet.lines]
        again = score(json.loads(json.dumps(game | {"hands": [x.as_dict() for x in hands]})))
        assert [line[2:] for line in again.lines] == [line[2:] for line in sheet.lines]
        assert again.results == sheet.results


def test_a_card_with_only_the_makers_and_points_invents_nothing(games):
    for game in games:
        for line in score(game).lines:
            if line.hand.has_outcome:
                card = {"maker": line.hand.maker, "points": line.facts.points}
                known = score(game | {"hands": [card], "first_dealer": line.dealer}).lines[0].facts
                for field in (
                    "alone",
                    "tricks",
                    "bid",
                    "lone_defender",
                    "partner",
                    "call",
                    "tricks_by_side",
                ):
                    assert getattr(known, field) in (None, getattr(line.facts, field))


def test_every_hand_can_be_told(games):
    for sheet in map(score, games):
        for line in sheet.lines:
            assert "None" not in tell(sheet.rules, line.hand, line.facts).say(NAMES)


@pytest.mark.parametrize(
    "name", ["standard", "stick-the-dealer", "three-handed", "bid", "bid-double"]
)
def test_games_get_the_points_and_finals_of_other_engines(reference_data, name):
    lines = (reference_data / "engines" / f"{name}.jsonl").read_text().splitlines()
    assert len(lines) == 40
    for record in map(json.loads, lines):
        sheet, expected = score(record["game"]), record["expected"]
        assert [list(line.facts.points) for line in sheet.lines] == expected["points"]
        assert list(sheet.scores) == expected["scores"]
        assert sheet.winner == expected.get("winner", sheet.winner)
        assert sheet.over or sheet.scores.count(max(sheet.scores)) > 1


@pytest.mark.parametrize("name", ["pepper", "buck", "six-hand-bid", "published"])
def test_games_at_other_tables_agree_hand_by_hand(reference_data, name):
    lines = (reference_data / "tables" / f"{name}.jsonl").read_text().splitlines()
    assert len(lines) >= 16
    for record in map(json.loads, lines):
        sheet, expected = score(record["game"]), record["expected"]
        assert [list(line.facts.points) for line in sheet.lines] == expected["points"]
        if "scores" in expected:
            assert list(sheet.scores) == expected["scores"]
            anyone_out = sheet.rules.ending.sides_out(sheet.scores)
            assert sheet.over == bool(anyone_out and not is_level(sheet.rules, sheet.scores))
