"""With the database down or the disk full, the answer is 503 and nothing is half stored."""

import errno
import marshal
import re
import resource
import uuid
from pathlib import Path

import pytest
from django.db import DatabaseError, connection, transaction
from django.urls import URLResolver, get_resolver

from euchre_league.server.outage import outage_behind
from tests.support.processes import wait_for

PLAYERS = ["Ana", "Bo", "Cy", "Di"]
HAND = {"maker": 1, "tricks": 3}


def start_game(server):
    league = server.make_league()
    client = server.client(league["organiser_key"])
    body = {"variant": "standard", "players": PLAYERS, "first_dealer": 0}
    return league, client, client.call("POST", f"leagues/{league['slug']}/games/", body)["id"]


def routes(patterns, start="/"):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, start + str(each.pattern))
        else:
            yield start + str(each.pattern)


def assert_unavailable(answer):
    assert (answer.status_code, answer.headers.get("Retry-After")) == (503, "5"), answer.url
    if "/api/" in answer.url:
        assert answer.headers["Content-Type"] == "application/problem+json"
        assert answer.json()["code"] == "unavailable"
    elif "/health" not in answer.url:
        assert "<h1>Back in a moment</h1>" in answer.text


@pytest.mark.postgres
def test_no_route_gives_500_while_postgresql_is_down_and_all_recovers(start_server):
    server = start_server(own_postgres=True)
    league, client, game = start_game(server)
    key_link = f"/k/{league['organiser_key']}/"
    client.get(key_link, allow_redirects=False)  # The session must be read too.
    server.postgres.kill()

    values = {"slug": league["slug"], "uuid": game}
    for route in routes(get_resolver().url_patterns):
        path = re.sub(r"<(\w+)[^>]*>", lambda match: values.get(match[1], "1"), route)
        for method in ("GET", "POST"):
            answer = client.request(method, path, json={}, allow_redirects=False)
            if answer.status_code >= 500 or (method, path) == ("GET", f"/api/v1/games/{game}/"):
                assert_unavailable(answer)
    assert_unavailable(client.post(f"games/{game}/hands/", json=HAND))
    assert_unavailable(client.get(key_link))
    assert_unavailable(client.get("/healthz"))
    assert "/k/[hidden]/" in server.log and league["organiser_key"] not in server.log
    assert "Traceback" not in server.web.log

    server.postgres.start()
    assert len(client.call("POST", f"games/{game}/hands/", HAND)["hands"]) == 1
    server.sql("DELETE FROM server_pulse")
    wait_for(lambda: server.sql("SELECT 1 FROM server_pulse WHERE part = 'worker'"), "a sweep")

    # A kept connection that PostgreSQL dropped costs no request and no task.
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    assert server.sql(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"
    )
    logged = len(server.worker.log)
    for _ in range(9):
        client.call("POST", f"games/{game}/hands/", HAND)
    assert [row["wins"] for row in server.standings(league)] == [1, 1, 0, 0]
    assert server.worker.log[logged:] == ""


@pytest.mark.postgres
def test_postgresql_gives_up_on_a_lock(db):
    with connection.cursor() as cursor:
        assert cursor.execute("SHOW lock_timeout").fetchone() == ("20s",)


@pytest.mark.sqlite
def test_a_hand_that_the_disk_refuses_gets_503_and_is_recorded_once_later(start_server, tmp_path):
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit the files of a running process")
    # With no compiled files to start from, and none written where another process would read them.
    server = start_server(env={"PYTHONPYCACHEPREFIX": tmp_path})
    league, client, game = start_game(server)
    hand = HAND | {"id": str(uuid.uuid4())}
    parent = server.web.child.pid
    web = int(Path(f"/proc/{parent}/task/{parent}/children").read_text().split()[-1])

    # No write may reach past the start of a file.
    usual = resource.prlimit(web, resource.RLIMIT_FSIZE, (1024, resource.RLIM_INFINITY))
    assert_unavailable(client.post(f"games/{game}/hands/", json=hand))
    assert_unavailable(client.get(f"/k/{league['organiser_key']}/"))
    wait_for(lambda: client.get("/healthz").status_code == 503)
    assert_unavailable(client.post(f"games/{game}/hands/", files={"file": b"0" * 500_000}))

    resource.prlimit(web, resource.RLIMIT_FSIZE, usual)
    assert client.call("GET", f"games/{game}/")["hands"] == []
    assert client.post(f"games/{game}/hands/", json=hand).status_code == 201
    compiled = [file.read_bytes() for file in tmp_path.rglob("*.pyc")]
    assert compiled and all(marshal.loads(each[16:]) for each in compiled)


def test_a_mistake_in_a_statement_is_no_outage(db):
    with pytest.raises(DatabaseError) as mistake, transaction.atomic():
        connection.cursor().execute("SELECT * FROM nowhere")
    assert outage_behind(mistake.value) is None
    assert outage_behind(FileNotFoundError(errno.ENOENT, "")) is None
    assert outage_behind(OSError(errno.ENOSPC, ""))
