import multiprocessing
import os
import re
import signal

import pytest

from tests.support.figures import BELOW_ZERO, COMEBACK, tables_in
from tests.support.making import Api
from tests.support.organising import words
from tests.support.processes import wait_for


def odds_of(game, query=""):
    def worked_out():
        answer = Api().call("GET", f"games/{game.uuid}/odds/{query}")
        return not answer["pending"] and answer

    return wait_for(worked_out)


def odds_processes():
    return [process.pid for process in multiprocessing.active_children()]


def chart_of(league, game):
    odds_of(game, "?along=true")
    return league.page(f"/g/{game.uuid}/chart/")


def test_at_nine_all_the_dealers_side_is_ahead(counted):
    game = counted.play(start=[9, 9], first_dealer=1)
    # The makers score on 83% of hands, and the dealer's side calls 57% of them.
    chance = round(0.57 * 0.83 + 0.43 * 0.17, 4)
    assert odds_of(game) == {"hands": 0, "pending": False, "odds": [0.4538, chance], "tie": 0}


def test_the_odds_learn_from_the_leagues_own_hands(counted):
    dealer_makes = [{"maker": number % 4, "result": "made"} for number in range(100)]
    counted.play(rules={"hands": 100}, first_dealer=0, hands=dealer_makes)
    counted.catch_up()
    # A hundred hands weigh as much as the prior.
    assert odds_of(counted.play(start=[9, 9], first_dealer=0))["odds"][0] == (0.5462 + 1) / 2


def test_a_tie_has_its_chance_unless_the_game_must_be_played_off(counted):
    last_hand = {"rules": {"hands": 1}, "start": [1, 0], "first_dealer": 0}
    open_ended = odds_of(counted.play(**last_hand))
    knock_out = counted.play(**last_hand)
    type(knock_out).objects.filter(pk=knock_out.pk).update(
        terms=knock_out.terms | {"no_ties": True}
    )
    tie = 0.43 * (0.9 * 0.64 + 0.1 * 0.52)
    assert (open_ended["odds"][0], open_ended["tie"]) == (0.5462, round(tie, 4))
    assert (odds_of(knock_out)["odds"][0], odds_of(knock_out)["tie"]) == (
        round(0.5462 + tie / 2, 4),
        0,
    )


def test_a_finished_game_is_certain_and_has_odds_all_along(counted):
    answer = odds_of(counted.play(**COMEBACK), "?along=true")
    ours = [each["odds"][0] for each in answer["along"]]
    assert (answer["odds"], len(ours), ours.index(min(ours)), ours[-1]) == ([1, 0], 9, 3, 1)
    assert odds_of(counted.play(final=[3, 10]))["odds"] == [0, 1]


def test_a_game_abandoned_or_too_long_has_no_odds(counted):
    game = counted.play(hands=COMEBACK["hands"][:1])
    counted.organiser.call("POST", f"games/{game.uuid}/abandon/")
    assert odds_of(game)["odds"] is None
    assert "it was abandoned" in words(chart_of(counted, game))
    endless = counted.play(rules={"target": 500}, hands=COMEBACK["hands"][:1])
    assert odds_of(endless)["odds"] is None
    assert "too long to work out" in words(chart_of(counted, endless))


def test_a_double_deck_league_has_no_odds_until_it_has_played_500_hands(counted):
    hands = [{"maker": number % 4, "bid": 7, "tricks": 6 + number % 5} for number in range(100)]
    game = counted.play(variant="bid_double", hands=hands[1:2])
    for _ in range(5):
        assert odds_of(game) == {"hands": 1, "pending": False, "odds": None, "tie": None}
        page = words(chart_of(counted, game))
        assert "once a league has played about 500 hands" in page
        assert "%" not in page
        counted.play(variant="bid_double", rules={"hands": 100}, hands=hands)
        counted.catch_up()
    assert odds_of(game)["odds"][1] > 0.5
    assert "The biggest swing" in words(chart_of(counted, game))


@pytest.mark.parametrize(
    ("variant", "seats", "rules", "hand"),
    [
        ("call_partner", 5, {}, {"maker": 0, "tricks": 5}),
        ("buck", 3, {"seats": 3}, {"maker": 0, "tricks_by_side": [4, 1, 0]}),
        ("bid", 4, {"special_calls": [{"name": "Moon", "wins": 12}]}, {"points": [12, 0]}),
    ],
)
def test_rules_with_no_model_show_no_odds_but_the_result(counted, variant, seats, rules, hand):
    names = ["Ana", "Bo", "Cy", "Di", "Ed"][:seats]
    game = counted.play(names, variant=variant, rules=rules | {"hands": 1}, hands=[hand])
    along = odds_of(game, "?along=true")["along"]
    assert [each["odds"] for each in along] == [None, [1] + [0] * (game.sheet.rules.sides - 1)]
    page = words(chart_of(counted, game))
    assert "they can't be worked out under its rules" in page
    assert "%" not in page


def test_a_game_with_a_winner_and_no_score_is_certain_and_has_no_chart(counted):
    game = counted.play(winner=1)
    assert odds_of(game)["odds"] == [0, 1]
    assert "Only the winner was recorded" in words(chart_of(counted, game))


def test_hands_are_recorded_while_the_odds_hang_and_the_odds_come_back(counted):
    game = counted.play(rules={"target": 11})
    odds_of(game)
    [hung] = odds_processes()
    os.kill(hung, signal.SIGSTOP)
    try:
        for hands in (1, 2):
            counted.scorekeeper.call("POST", f"games/{game.uuid}/hands/", {"points": [1, 0]})
            answer = Api().call("GET", f"games/{game.uuid}/odds/")
            assert answer == {"hands": hands, "pending": True, "odds": None, "tie": None}
    finally:
        os.kill(hung, signal.SIGKILL)
    assert odds_of(game)["odds"][0] > 0.6
    assert odds_processes() not in ([], [hung])


def test_the_chart_goes_below_zero_and_has_a_table_behind_it(counted):
    page = chart_of(counted, counted.play(**BELOW_ZERO))
    labels = dict(
        re.findall(r'<text class="y" x="-8" y="([\d.]+)%" dy=".35em">(.*?)<', page.text)[:4]
    )
    assert labels == {"100.0": "−5", "66.67": "0", "33.33": "5", "0.0": "10"}
    ours = re.search(r'<polyline class="line side-0" points="(.*?)"', page.text)[1]
    assert ours == "0.0,66.67 20.0,66.67 40.0,93.33 60.0,66.67 80.0,40.0 100.0,0.0"
    head, *rows = tables_in(page.text)["Score and odds"]
    assert head == ["Hand", "Ana and Cy", "Bo and Di"]
    assert [row[1].split()[0] for row in rows] == ["0", "0", "−4", "0", "4", "10"]
    assert rows[-1][1:] == ["10 100%", "0 0%"]
    assert "The biggest swing: hand 4." in words(page)


def test_a_quick_game_has_a_chart_and_a_final_score_has_none(counted, client):
    quick = Api().call("POST", "games/", COMEBACK)
    assert "Running score" in words(client.get(f"/g/{quick['id']}/chart/"))
    assert "Only the final score" in words(chart_of(counted, counted.play(final=[10, 3])))
