"""The plain pages of a game, at tables of every size."""

from random import Random

import pytest

import scoring
from euchre_league.games.models import Game
from euchre_league.games.results import has_result
from tests.games.forms import filled_in, seats, submit
from tests.support.making import FOUR
from tests.support.random_games import random_game, random_rules

EIGHT = [*FOUR, "Ed", "Flo", "Gus", "Hal"]
MOON = {"special_calls": [{"name": "Moon", "wins": 18}]}


def stored():
    return Game.objects.latest("id")


def by_side(*counts):
    return {f"tricks_by_side{side}": count for side, count in enumerate(counts)}


@pytest.mark.parametrize(
    ("variant", "count", "rules", "typed", "scores"),
    [
        ("two_handed", 2, {}, {"maker": 1, "result": "march"}, [0, 2]),
        ("call_partner", 5, {}, {"maker": 4, "partner": 0, "result": "made"}, [1, 0, 0, 0, 1]),
        ("call_partner", 5, {}, {"maker": 4, "partner": -1, "result": "march"}, [0, 0, 0, 0, 5]),
        ("six_handed", 6, {"sides": 3}, {"maker": 5, "result": "euchred"}, [2, 2, 0]),
        ("standard", 4, {"super_euchre_points": 4}, {"maker": 0, "tricks": 0}, [0, 4]),
        ("standard", 4, {"benny": True}, {"maker": 0, "upcard": "joker", "tricks": 3}, [1, 0]),
        ("standard", 4, MOON, {"maker": 1, "call": "Moon", "result": "march"}, [0, 18]),
        ("standard", 4, {}, {"adjustment1": -3, "note": "Table talk"}, [0, -3]),
        ("bid", 4, MOON, {"maker": 0, "call": "Moon", "tricks": 5}, [-18, 1]),
        ("bid", 4, {"conceding": True}, {"maker": 1, "bid": 4, "conceded": "on"}, [0, 4]),
        (
            "bid",
            4,
            {"stuck_bid": 2, "stick_the_dealer": True},
            {"maker": 0, "bid": 2, "tricks": 3},
            [3, 3],
        ),
        (
            "bid_house",
            8,
            {"seats": 8, "sides": 8},
            {"maker": 7, "bid": 4, **by_side(1, "", 2, "", "", "", "", 5)},
            [1, 0, 2, 0, 0, 0, 0, 5],
        ),
        ("buck", 4, {}, {"maker": 0, **by_side(3, 2, 0, "out")}, [22, 23, 30, 25]),
        ("buck", 4, {}, {"maker": -1, **by_side(2, 2, 1, 0)}, [23, 23, 24, 30]),
        ("buck", 4, {}, {"offender": 2}, [25, 25, 30, 25]),
    ],
)
def test_a_hand_is_typed_shown_and_saved_again_untouched(
    club, keeper, variant, count, rules, typed, scores
):
    game = club.play(EIGHT[:count], variant=variant, rules=rules, first_dealer=0)
    answer = submit(keeper, f"/g/{game.uuid}/hands/new/", **typed)
    assert answer.status_code == 302, answer.context["form"].errors
    [before] = stored().sheet.lines
    assert stored().scores == scores
    sheet = keeper.get(f"/g/{game.uuid}/sheet/")
    assert [score for _points, score in sheet.context["rows"][0]["cells"]] == scores
    assert typed.get("note", "") in sheet.text
    assert submit(keeper, f"/g/{game.uuid}/hands/{stored().hands[0]['id']}/").status_code == 302
    assert stored().sheet.lines[0].facts == before.facts


@pytest.mark.parametrize(
    ("variant", "count", "typed", "asked"),
    [
        ("call_partner", 5, {"maker": 0, "result": "march"}, "partner"),
        ("buck", 4, by_side(2, 2, 1, 0), "maker"),
        ("buck", 4, {"maker": 0, **by_side(3, 2, 0, "")}, "tricks_by_side3"),
    ],
)
def test_a_blank_that_would_change_the_score_is_asked_about(
    club, keeper, variant, count, typed, asked
):
    game = club.play(EIGHT[:count], variant=variant)
    answer = submit(keeper, f"/g/{game.uuid}/hands/new/", **typed)
    assert (list(answer.context["form"].errors), stored().hands) == ([asked], [])


@pytest.mark.parametrize("variant", scoring.VARIANTS)
def test_random_hands_are_shown_and_come_through_their_form_unchanged(club, keeper, variant):
    rng = Random(variant)
    for _table in range(8):
        rules = random_rules(rng, variant)
        game = club.play(EIGHT[: rules.seats], **random_game(rng, rules))
        assert keeper.get(f"/g/{game.uuid}/sheet/").status_code == 200
        for hand in game.hands[:3]:
            answer = submit(keeper, f"/g/{game.uuid}/hands/{hand['id']}/")
            assert answer.status_code == 302, (hand, answer.context["form"].errors)
        assert [each.facts for each in stored().sheet.lines] == [
            each.facts for each in game.sheet.lines
        ]


def test_a_bid_is_corrected_to_a_special_call(club, keeper):
    game = club.play(variant="bid", rules=MOON, hands=[{"maker": 0, "bid": 6, "tricks": 6}])
    submit(keeper, f"/g/{game.uuid}/hands/{game.hands[0]['id']}/", call="Moon")
    assert stored().scores == [18, 0]


def test_an_unchecked_final_is_kept_on_request_and_marked(club, keeper):
    new, typed = f"/l/{club.slug}/games/new/", seats(*FOUR) | {"final0": 17, "final1": 12}
    assert submit(keeper, new, **typed).status_code == 400
    table = submit(keeper, new, **typed, unchecked="on").url
    assert (stored().scores, stored().winner) == ([17, 12], 0)
    for page in f"{table}sheet/", f"/l/{club.slug}/games/":
        assert ">Unchecked<" in keeper.get(page).text
    submit(keeper, f"{table}details/", final1=19)
    assert (stored().unchecked, stored().winner) == (True, 1)
    submit(keeper, f"{table}details/", final0=8, final1=10, unchecked=None)
    assert (stored().unchecked, stored().scores) == (False, [8, 10])


def test_a_winner_with_no_score_is_marked_reseated_and_given_a_score_later(club, keeper):
    table = submit(keeper, f"/l/{club.slug}/games/new/", **seats(*FOUR), winner=1).url
    assert (stored().scores, stored().winner, has_result(stored())) == (None, 1, True)
    for page in f"{table}sheet/", f"/l/{club.slug}/games/":
        assert ">No score<" in keeper.get(page).text
    assert submit(keeper, f"{table}hands/new/", maker=0, result="made").status_code == 400
    submit(keeper, f"{table}details/", **seats("Bo", "Ana", "Di", "Cy"))
    assert (stored().scores, stored().winner) == (None, 0)
    submit(keeper, f"{table}details/", final0=10, final1=3)
    assert (stored().scores, stored().winner) == ([10, 3], 0)


def test_buck_needs_every_final_score_and_its_sheet_says_why_the_lowest_won(club, keeper):
    new = f"/l/{club.slug}/games/new/?game=buck"
    typed = seats(*FOUR) | {"final0": 12, "final1": 7, "final2": 20}
    assert list(submit(keeper, new, **typed).context["form"].errors) == ["final3"]
    sheet = keeper.get(f"{submit(keeper, new, **typed, final3=-1).url}sheet/")
    assert stored().winner == 3 and "lowest" in sheet.context["why"]


def test_eight_players_are_reseated_and_join_a_league(club, keeper):
    table = submit(keeper, "/quick/?game=bid_house-8-8", **seats(*EIGHT)).url
    submit(keeper, f"{table}hands/new/", maker=7, bid=4, **by_side(1, 0, 2, 0, 0, 0, 0, 5))
    submit(keeper, f"{table}details/", seat0="Hal", seat7="Ana")
    submit(keeper, f"{table}join/")
    game = club.league.games.get()
    assert (game.names, game.scores) == (["Hal", *EIGHT[1:7], "Ana"], [5, 0, 2, 0, 0, 0, 0, 1])


def test_a_game_that_has_begun_is_not_dated_in_the_future(club, keeper):
    game = club.play(hands=[{"maker": 0, "result": "made"}])
    refusal = submit(keeper, f"/g/{game.uuid}/details/", played_at="2062-01-01T19:00")
    assert list(refusal.context["form"].errors) == ["played_at"]
    assert filled_in(refusal)["played_at"] == "2062-01-01T19:00"
