import pytest
from django.db import connection
from django.test import RequestFactory

from euchre_league.base import rate_limits
from euchre_league.games.models import Game
from euchre_league.server.middleware import quotas
from tests.support.making import Api

REDEAL = {"kind": "redeal", "reason": "misdeal"}
PLAYERS = ["Ana", "Bo", "Cy", "Di"]


@pytest.fixture
def league(db, settings):
    made = Api().call("POST", "leagues/", {"name": "Ours"})
    settings.RATE_LIMITS = True
    return Api(made["organiser_key"]), f"leagues/{made['slug']}/"


@pytest.fixture
def slow_machine(monkeypatch):
    """Whatever is timed takes ten seconds."""
    ticks = iter(range(0, 10_000, 10))
    monkeypatch.setattr(quotas, "time", type("Clock", (), {"thread_time": ticks.__next__}))


def test_whole_games_use_up_what_an_address_may_store_and_hands_go_on(league, monkeypatch):
    api, path = league
    monkeypatch.setattr(rate_limits, "STORED", rate_limits.Rate(50_000, rate_limits.DAY))
    short = api.call("POST", f"{path}games/", {"players": PLAYERS})
    api.call("POST", f"{path}games/", {"players": PLAYERS, "hands": [REDEAL] * 900})

    refused = api.send("POST", f"{path}games/", {"players": PLAYERS})
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
    assert refused.json()["retry_after"] == int(refused["Retry-After"])
    assert api.send("POST", f"games/{short['id']}/hands/", REDEAL).status_code == 201
    assert len(api.call("GET", f"{path}games/")["results"]) == 2
    rate_limits.STORED.spend(RequestFactory().get("/", REMOTE_ADDR="127.0.0.2"))


def test_a_slow_read_counts_by_its_time_and_leaves_writes_alone(league, monkeypatch, slow_machine):
    api, path = league
    monkeypatch.setattr(rate_limits, "READS", rate_limits.Rate(600, 60))
    monkeypatch.setattr(rate_limits, "WRITES", rate_limits.Rate(600, 60))
    assert [api.send("GET", f"{path}games/").status_code for _ in range(3)] == [200, 200, 429]
    assert api.send("POST", f"{path}games/", {"players": PLAYERS}).status_code == 201


def test_a_refusal_costs_nothing_more(league, monkeypatch, slow_machine):
    api, path = league
    monkeypatch.setattr(rate_limits, "READS", rate_limits.Rate(600, 30))
    answers = [api.send("GET", f"{path}games/") for _ in range(4)]
    assert int(answers[3]["Retry-After"]) <= int(answers[1]["Retry-After"])


def test_a_download_counts_by_the_time_of_its_making(league, monkeypatch, slow_machine):
    api, path = league
    monkeypatch.setattr(rate_limits, "READS", rate_limits.Rate(600, 60))
    api.send("GET", f"{path}tables/games.csv").getvalue()
    assert api.send("GET", f"{path}games/").status_code == 429


def test_rows_inserted_in_bulk_count_by_their_number_and_size(db):
    columns = {"rules": {"filler": "x" * 2000}, "scores": [0, 0]}
    with connection.execute_wrapper(inserts := quotas.InsertCounter()):
        Game.objects.bulk_create(Game(**columns) for _ in range(100))
    assert 100 * (2000 + quotas.ROW_BYTES) < inserts.size < 100 * 3000
