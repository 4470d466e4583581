"""A league's figures and its list of games answer 304, but never for an answer that has changed."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.support.making import FOUR, Club
from tests.support.nights import Evening

READS = ["standings/", "standings/?season=Now", "stats/", "weeks/", "champions/", "games/"]


@pytest.fixture
def club(db, run_background):
    club, today = Club(), timezone.now().date()
    season = {"name": "Now", "starts_on": str(today - timedelta(days=9)), "ends_on": str(today)}
    club.season = club.organiser.call("POST", f"{club.path}seasons/", season)["id"]
    club.game = club.play(final=[10, 4])
    run_background()
    return club


@pytest.mark.parametrize("read", ["standings/", "stats/", "games/"])
def test_an_unchanged_answer_is_304_after_few_queries(club, read):
    etag = club.stranger.send("GET", club.path + read)["ETag"]
    with CaptureQueriesContext(connection) as queries:
        again = club.stranger.send("GET", club.path + read, If_None_Match=f'"old", W/{etag}')
    assert (again.status_code, again["ETag"], again.content) == (304, etag, b"")
    assert len(queries) == 3
    french = {"If_None_Match": etag, "Accept_Language": "fr"}
    assert club.stranger.send("GET", club.path + read, **french).status_code == 200


def test_a_tag_opens_nothing(club):
    for read, expected in [("games/?deleted=true", 401), ("standings/?season=Never", 400)]:
        answer = club.stranger.send("GET", club.path + read, If_None_Match="*")
        assert (answer.status_code, answer.has_header("ETag")) == (expected, False)


def test_an_answer_that_changes_has_another_tag(club, run_background, monkeypatch):
    bodies, api = {}, club.organiser

    def read_all():
        answers = [(read, api.send("GET", club.path + read)) for read in READS]
        for read, answer in answers:
            assert bodies.setdefault((read, answer["ETag"]), answer.json()) == answer.json(), read
        return [answer.json() for _read, answer in answers]

    ana, playing = club.game.players[0].pk, club.play()
    night = Evening(api, club.slug, 0)
    night.do("totals/", {"rows": [{"player": "Ana", "points": 54}]}, "PUT")
    for method, path, body in [
        ("POST", f"games/{playing.uuid}/hands/", {"maker": 0, "tricks": 3}),
        ("POST", f"{club.path}games/", {"players": FOUR, "final": [2, 10]}),
        ("PATCH", f"games/{club.game.uuid}/", {"final": [10, 9]}),
        ("PATCH", f"{club.path}players/{ana}/", {"name": "Anna"}),
        ("PATCH", f"{club.path}players/{ana}/", {"guest": True}),
        ("PATCH", f"{club.path}ranking/", {"min_games": 5}),
        ("PATCH", f"{club.path}seasons/{club.season}/", {"ranking": {"min_games": 1}}),
        ("POST", f"{night.path}finish/", None),
        ("PATCH", club.path, {"time_zone": "Pacific/Honolulu"}),
        ("DELETE", f"games/{playing.uuid}/", None),
    ]:
        before = read_all()
        api.call(method, path, body)
        read_all()  # While the figures are still being counted.
        run_background()
        assert read_all() != before, path
    before, later = read_all(), timezone.now() + timedelta(days=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert read_all() != before  # The season has ended.
