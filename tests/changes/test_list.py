"""The list's pages and cursors. tests/guards/test_changes.py tries every write against it."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from euchre_league.changes import pages, services
from euchre_league.changes.models import ChangeList, Deletion, Turn
from euchre_league.games.models import Game
from euchre_league.leagues.models import League
from tests.support.copies import Copy
from tests.support.making import FOUR, Club

# What may be searched by league alone, since few of its rows are then read.
BOUNDED = ("_unlisted", "changes_changelist", "changes_turn", "deletion_in_order")


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def copy(club):
    return Copy(club.stranger, club.slug)


def named(changes):
    return [(each["type"], each["id"]) for each in changes]


def test_a_first_reading_lists_each_thing_once_however_it_is_paged(club, copy, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 3)
    monkeypatch.setattr(services, "ROWS_A_TURN", 5)
    games = [("game", str(club.play(final=[10, n]).uuid)) for n in range(9)]
    players = [("player", str(each.pk)) for each in club.league.players.order_by("pk")]
    everything = [("league", club.slug), *players, *games]
    assert named(copy.changes()) == everything
    assert copy.changes() == []
    assert named(Copy(club.stranger, club.slug).changes()) == everything


def test_only_what_changed_is_listed_and_a_cursor_can_be_sent_again(club, copy):
    ours, _theirs = club.play(), club.play(["Ed", "Flo", "Gus", "Hal"], final=[10, 2])
    ana, game = ("player", str(ours.players[0].pk)), ("game", str(ours.uuid))
    copy.changes()
    first = copy.cursor
    for method, path, body, expected in [
        ("POST", f"games/{ours.uuid}/hands/", {"maker": 0, "tricks": 3}, [game]),
        ("POST", f"games/{ours.uuid}/call-time/", None, [game]),
        ("PATCH", f"{club.path}players/{ana[1]}/", {"retired": True}, [ana]),
        ("PATCH", f"{club.path}players/{ana[1]}/", {"name": "Anna"}, [ana, game]),
        ("PATCH", club.path, {"name": "Wednesday"}, [("league", club.slug)]),
    ]:
        club.organiser.call(method, path, body)
        assert named(copy.changes()) == expected
    copy.cursor = first
    assert named(copy.changes()) == [ana, game, ("league", club.slug)]


def test_a_merged_player_says_into_whom_until_that_is_undone(club, copy):
    kept = str(club.play().players[0].pk)
    twin = club.organiser.call("POST", f"{club.path}players/", {"name": "Anna"})["id"]
    merge = club.organiser.call("POST", f"{club.path}merges/", {"duplicate": "Anna", "kept": "Ana"})
    listed = {"type": "player", "id": twin, "deleted": False}
    assert listed | {"merged_into": kept} in copy.changes()
    club.organiser.call("DELETE", f"{club.path}merges/{merge['id']}/")
    assert listed in copy.changes()


def test_a_deletion_is_noted_only_where_the_list_is_read_and_goes_with_its_league(club, copy):
    unread, read = club.play(), club.play()
    Game.objects.filter(pk=unread.pk).delete()
    assert not Deletion.objects.exists()
    copy.changes()
    read.delete()
    assert copy.changes() == [{"type": "game", "id": str(read.uuid), "deleted": True}]
    League.objects.filter(pk=club.league.pk).delete()
    assert not ChangeList.objects.filter(pk=club.league.pk).exists()


def test_a_cursor_that_is_not_this_lists_is_refused(club, copy):
    def refusal(cursor):
        problem = club.stranger.refusal("GET", f"{club.path}changes/?since={cursor}")
        return problem["status"], problem["code"], problem["field"]

    other = Copy(club.stranger, Club().slug)
    other.changes()
    copy.changes()
    club.play()
    copy.changes()
    assert refusal("yesterday") == (400, "invalid", "since")
    assert refusal(other.cursor) == (410, "cursor_expired", "since")
    # As after an older database is put back by hand, and another program has read it since.
    Turn.objects.filter(change_list=club.league.pk, number=2).delete()
    ChangeList.objects.filter(pk=club.league.pk).update(last_turn=1)
    club.play()
    Copy(club.stranger, club.slug).changes()
    assert refusal(copy.cursor) == (410, "cursor_expired", "since")


@pytest.mark.sqlite
def test_a_poll_reads_no_history_and_an_idle_one_writes_nothing(club, copy):
    game = club.play()
    copy.follow()
    with CaptureQueriesContext(connection) as idle:
        copy.changes()
    assert [each["sql"].split()[0] for each in idle] == ["SELECT"] * 2
    club.organiser.call("POST", f"games/{game.uuid}/hands/", {"maker": 0, "tricks": 3})
    with CaptureQueriesContext(connection) as busy:
        copy.follow()
    for sql in [each["sql"] for each in busy if each["sql"].startswith(("SELECT", "UPDATE"))]:
        plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()
        for step in (row[-1] for row in plan):
            by_league_alone = step.endswith(("league_id=?)", "league_id<?)", "(change_list_id=?)"))
            is_bounded = any(each in step for each in BOUNDED)
            assert not step.startswith("SCAN") and (is_bounded or not by_league_alone), (step, sql)


def test_games_are_fetched_by_id_in_one_call(club):
    def fetch(*ids, more=""):
        return club.stranger.send("GET", f"{club.path}games/?ids={','.join(map(str, ids))}{more}")

    ids = [str(club.play(final=[10, 0]).uuid) for _ in range(52)]
    elsewhere, playing = Club().play(FOUR).uuid, str(club.play().uuid)
    page = fetch(*ids[1:], elsewhere, uuid4()).json()
    assert ([each["id"] for each in page["results"]], page["next"]) == (ids[:0:-1], None)
    found = fetch(ids[0], playing, more="&status=playing").json()["results"]
    assert [each["id"] for each in found] == [playing]
    for refused in (fetch(ids[0], "7"), fetch(*ids, *ids)):
        assert (refused.status_code, refused.json()["field"]) == (400, "ids")
