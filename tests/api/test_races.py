"""Phones that send at the same moment, to a real server."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

import pytest

from tests.support.making import FOUR

PHONES = 6


@pytest.fixture
def league(server):
    return server.make_league()


@pytest.fixture
def race(server, league):
    def race(path, bodies, method="POST"):
        ready = Barrier(len(bodies))

        def send(body):
            with server.client(league["scorekeeper_key"]) as phone:
                phone.get("/healthz")
                ready.wait()
                return phone.request(method, path, json=body)

        with ThreadPoolExecutor(len(bodies)) as pool:
            return sorted(pool.map(send, bodies), key=lambda answer: answer.status_code)

    return race


@pytest.fixture
def api(server, league):
    return server.client(league["scorekeeper_key"])


@pytest.fixture
def game(api, league):
    body = {"players": FOUR, "rules": {"target": 100}}
    return f"games/{api.call('POST', 'leagues/' + league['slug'] + '/games/', body)['id']}/"


def statuses(answers):
    return [answer.status_code for answer in answers]


def test_phones_that_agree_give_one_hand(race, api, game):
    for number in range(1, 6):
        hands = [{"id": str(uuid4()), "number": number, "maker": 0, "tricks": 3} for _ in range(6)]
        assert statuses(race(game + "hands/", hands)) == [200] * 5 + [201]
    assert api.call("GET", game)["scores"] == [5, 0]


def test_phones_that_disagree_give_the_winners_hand(race, api, game):
    for number in range(1, 6):
        hands = [{"number": number, "maker": seat, "tricks": 3} for seat in range(4)]
        answers = race(game + "hands/", hands)
        assert statuses(answers) == [201, 409, 409, 409]
        assert api.call("GET", game)["hands"] == answers[0].json()["hands"]


def test_a_retry_that_overtakes_its_first_try_is_recorded_once(race, api, game):
    for _ in range(5):
        hand = {"id": str(uuid4()), "maker": 0, "tricks": 3}
        assert statuses(race(game + "hands/", [hand] * PHONES)) == [200] * 5 + [201]
    assert api.call("GET", game)["scores"] == [5, 0]


def test_hands_with_no_number_are_all_kept(race, api, game):
    assert statuses(race(game + "hands/", [{"maker": 0, "tricks": 3}] * PHONES)) == [201] * PHONES
    assert api.call("GET", game)["scores"] == [PHONES, 0]


def test_games_started_at_once_share_their_new_players(race, league):
    answers = race(f"leagues/{league['slug']}/games/", [{"players": FOUR}] * PHONES)
    assert statuses(answers) == [201] * PHONES
    assert len({player["id"] for each in answers for player in each.json()["players"]}) == 4


def test_a_game_sent_twice_at_once_is_stored_once(race, league):
    body = {"id": str(uuid4()), "players": FOUR, "final": [10, 3]}
    assert statuses(race(f"leagues/{league['slug']}/games/", [body] * PHONES)) == [200] * 5 + [201]
