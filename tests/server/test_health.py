import re
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from euchre_league.server.models import Heartbeat
from euchre_league.standings.models import Progress
from tests.support.making import FOUR, Club
from tests.support.processes import wait_for


def parts(answer):
    found = re.findall(r'(?s)<li id="(\w+)">(.*?)</li>', answer.text)
    return {name: " ".join(strip_tags(html).split()) for name, html in found}


@pytest.fixture
def club(db, run_background):
    private = Club("Secret Society", visibility="private")
    private.play(final=[10, 4])
    run_background()
    Heartbeat.beat(Heartbeat.WORKER, every=0)
    return private


def test_healthz_writes_to_the_database(client, db):
    assert client.get("/healthz").status_code == 200
    assert Heartbeat.objects.get().part == Heartbeat.WEB


def test_a_league_may_be_behind_for_a_while_but_not_for_long(client, club):
    assert "Every league is up to date" in parts(client.get("/health/"))["standings"]
    club.play(final=[10, 4])
    assert client.get("/health/").status_code == 200

    Progress.objects.update(behind_since=timezone.now() - timedelta(minutes=5))
    answer = client.get("/health/")
    assert answer.status_code == 503
    assert re.search(r"Needs attention 1 league is behind, by 3\d\d s", parts(answer)["standings"])


def test_a_failing_league_is_shown_by_number_and_never_by_name(client, club):
    club.play(final=[10, 4])
    Progress.objects.update(failures=3, error="KeyError", retry_at=timezone.now())
    answer = client.get("/health/")
    assert answer.status_code == 503
    assert f"no. {club.league.pk} has failed 3 times (KeyError)" in parts(answer)["standings"]
    assert "secret" not in answer.text.lower()


def test_a_worker_that_has_gone_quiet_needs_attention(client, club):
    Heartbeat.objects.update(at=timezone.now() - timedelta(seconds=61))
    answer = client.get("/health/")
    assert answer.status_code == 503 and "Needs attention" in parts(answer)["worker"]
    assert "Start a worker" not in answer.text  # This one is inside the server.


def test_a_missing_worker_of_a_public_server_is_asked_for(client, club, settings):
    settings.REDIS_URL = "redis://127.0.0.1/0"  # Only the page reads it: the broker is unchanged.
    Heartbeat.objects.all().delete()
    assert "Start a worker" in parts(client.get("/health/"))["worker"]


@pytest.mark.postgres
def test_with_redis_or_the_worker_down_hands_are_recorded_and_standings_follow(start_server):
    server = start_server()
    league = server.make_league()
    client, path = server.client(league["scorekeeper_key"]), f"leagues/{league['slug']}/"
    wait_for(lambda: client.get("/health/").ok, "all to be well")

    def play():
        game = client.call("POST", f"{path}games/", {"variant": "standard", "players": FOUR})
        for _ in range(5):
            client.call("POST", f"games/{game['id']}/hands/", {"maker": 0, "tricks": 5})
        assert not client.call("GET", f"{path}standings/")["up_to_date"]
        assert client.get("/healthz").status_code == 200
        return parts(client.get("/health/"))

    server.redis.freeze()
    shown = play()
    assert shown["database"] == "Database Working PostgreSQL"
    assert shown["broker"] == (
        "Message broker Needs attention Redis Redis doesn't answer. Start it, or check REDIS_URL."
    )
    assert "1 league is behind" in shown["standings"]
    server.redis.kill()  # With it goes the message, if it ever arrived.
    server.redis.start()
    assert [row["wins"] for row in server.standings(league)] == [1, 1, 0, 0]

    assert "Deprecation" not in server.log

    server.worker.kill()
    assert "1 league is behind" in play()["standings"]
    server.redis.empty()
    server.worker.start()
    assert [row["wins"] for row in server.standings(league)] == [2, 2, 0, 0]
