import zlib
from contextlib import suppress
from datetime import date

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from euchre_league.accounts.models import Claim
from euchre_league.events.models import Attendee, Night
from euchre_league.organiser.mentions import spellings_of, with_names_replaced
from euchre_league.teams.models import Competition, Member, Team
from tests.support.nights import Evening
from tests.support.organising import Desk, words

NAMES = ["Zebulon", "Zebby", "Quixote", "Xanthippe"]
CARD = b"""Date,Team 1 player 1,Team 1 player 2,Team 2 player 1,Team 2 player 2,Score 1,Score 2
2025-03-01,Zebulon,Cy,Bo,Di,10,4
2025-03-02,Quixote,Cy,Quixote,Di,10,4
"""


def tables_that_hold(names):
    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            text = " ".join(readable(cell) for row in cursor.fetchall() for cell in row).casefold()
            if any(name.casefold() in text for name in names):
                found.add(table)
    return found


def readable(cell):
    if isinstance(cell, bytes | memoryview):
        with suppress(zlib.error):
            cell = zlib.decompress(cell)
        return bytes(cell).decode("latin-1")
    return str(cell)


def upload(club, **fields):
    answer = club.organiser.client.post(
        f"/api/v1/{club.path}imports/",
        {"file": SimpleUploadedFile("ZebulonScores.csv", CARD), **fields},
        headers={"Authorization": f"Bearer {club.organiser.key}"},
    )
    assert answer.status_code in (200, 201, 202), answer.content
    return answer.json()


def forget(club, name, **body):
    return club.call("POST", f"players/{club.player(name).pk}/forget/", body or None)


@pytest.fixture
def known_everywhere(club, run_background):
    for name in NAMES[:3]:
        club.play([name, "Bo", "Cy", "Di"], final=[10, 4])
    imported = upload(club)
    upload(club, dry_run="true")
    run_background()
    duplicate = club.player("Zebby")
    club.phone.force_login(User.objects.create(username="zq"))
    club.phone.post(reverse("accounts:me", args=[club.slug]), {"player": duplicate.pk})
    club.submit("keys", name="zebby’s phone", role="scorekeeper")
    club.submit("seasons", name="The Quixote Cup", starts_on="2025-01-01", ends_on="2025-12-31")
    club.call("PATCH", "", {"name": "Xanthippe's Tuesdays"})
    shared = {"league": club.league, "variant": "standard", "rules": {}}
    night = Night.objects.create(name="Zebulon's birthday", day=date(2025, 3, 1), **shared)
    Attendee.objects.create(night=night, number=1, player=duplicate)
    cup = Competition.objects.create(name="ZEBULON trophy", starts_at=timezone.now(), **shared)
    team = Team.objects.create(competition=cup, name="Zebby & Cy", seed=1)
    Member.objects.create(team=team, player=duplicate)
    club.call("POST", "merges/", {"duplicate": "Zebby", "kept": "Quixote"})
    club.call("POST", "merges/", {"duplicate": "Quixote", "kept": "Zebulon"})
    club.call("PATCH", f"players/{club.player('Zebulon').pk}/", {"name": "Xanthippe"})
    run_background()
    return imported


def test_no_table_holds_any_name_of_a_forgotten_player(club, known_everywhere, run_background):
    assert tables_that_hold(NAMES) >= {
        *("leagues_league", "leagues_player", "leagues_playername", "leagues_key"),
        *("leagues_season", "exchange_import", "exchange_part", "events_night"),
        *("teams_competition", "teams_team"),
    }
    assert "zq" in club.read("log")
    labels = club.call("GET", f"players/{club.player('Zebby').pk}/forget/")["labels"]
    assert forget(club, "Zebby", labels=[each["id"] for each in labels])["name"] == "Anonymous 1"
    assert tables_that_hold(NAMES) == set()

    assert "zq" not in club.read("log")
    assert not Claim.objects.exists()
    assert club.call("GET", "merges/")["results"] == []
    assert club.call("GET", f"imports/{known_everywhere['id']}/")["games_added"] == 1
    assert str(Team.objects.get().pair[0]) == "Anonymous 1"
    run_background()
    wins = {row["player"]["name"]: row["wins"] for row in club.call("GET", "standings/")["rows"]}
    assert wins == {"Anonymous 1": 4, "Cy": 4, "Bo": 0, "Di": 0}


def test_forgetting_waits_for_an_import_that_may_hold_the_name(club):
    player = club.play(["Zebulon", "Bo", "Cy", "Di"]).players[0]
    upload(club)
    assert club.refusal("POST", f"players/{player.pk}/forget/")[:2] == (409, "import_running")


@pytest.mark.parametrize(
    ("name", "text", "after"),
    [
        ("May Lee", "MayLee phone", "X phone"),
        ("May Lee", "mayleephone", "Xphone"),
        ("May Lee", "Lee, May: may_lee2.csv", "X2.csv"),
        ("May Lee", "May’s tablet, and Bo's", "X’s tablet, and Bo's"),
        ("Hélène O'Neil", "HELENE and oneil", "X and X"),
        ("Søren", "srens-league", "Xs-league"),
        ("李明", "李明的手机", "X的手机"),
        ("Ana B", "Banana boat, plan B", "Banana boat, plan B"),
        ("Bo", "Bo & Bob", "X & Bob"),
    ],
)
def test_a_name_is_found_however_a_label_spells_it(name, text, after):
    assert with_names_replaced(text, spellings_of([name]), "X") == after


@pytest.fixture
def mays(db):
    club = Desk("May Lee's Tuesdays")
    club.submit("players", name="May Lee")
    club.submit("keys", name="MayLee phone", role="watcher")
    club.submit("seasons", name="March to May 2025", starts_on="2025-03-01", ends_on="2025-05-31")
    return club


def test_the_api_lists_the_labels_and_changes_none_unasked(mays):
    labels = forget(mays, "May Lee")["labels"]
    assert [(each["kind"], each["text"], each["changed"]) for each in labels] == [
        ("address", mays.slug, False),
        ("league", "May Lee's Tuesdays", False),
        ("season", "March to May 2025", False),
        ("key", "MayLee phone", False),
    ]
    assert mays.call("GET")["name"] == "May Lee's Tuesdays"
    assert "March to May 2025" in mays.read("seasons")
    assert "MayLee phone" in mays.read("keys")

    path = f"players/{mays.player('Anonymous 1').pk}/forget/"
    assert mays.refusal("POST", path, {"labels": [labels[2]["id"]]}) == (400, "invalid", "labels")
    (address,) = forget(mays, "Anonymous 1", labels=["address"])["labels"]
    assert mays.organiser.call("GET", f"leagues/{address['replacement']}/")


def test_the_page_changes_the_ticked_labels_and_printed_signs_go_on_working(mays):
    night, may = Evening(mays.organiser, mays.slug, name="May's party"), mays.player("May Lee")
    sign, key = night.key(1), mays.league.keys.get(name="MayLee phone")
    page = mays.read("forget", may.pk)
    assert "“MayLee phone” becomes “Anonymous 1 phone”" in page
    assert "Table 1" not in page
    ticked = ["address", "league", f"key:{key.pk}", f"night:{night.id}"]
    assert "is now Anonymous 1" in mays.submit("forget", may.pk, sure="on", labels=ticked)
    assert tables_that_hold(["may lee", "maylee", "may-lee", "May's"]) == set()
    assert mays.league.seasons.get().name == "March to May 2025"
    assert "Anonymous 1's party" in words(Client().get(f"/k/{sign}/", follow=True))


@pytest.mark.sqlite
def test_the_databases_files_keep_no_trace_of_the_name(server):
    def files_that_hold_it():
        files = server.data_dir.glob("euchre.sqlite3*")
        return [each.name for each in files if b"xanthippe" in each.read_bytes().lower()]

    league = server.make_league()
    api, path = server.client(league["organiser_key"]), f"leagues/{league['slug']}/players/"
    player = api.call("POST", path, {"name": "Xanthippe"})
    assert files_that_hold_it()
    api.call("POST", f"{path}{player['id']}/forget/")
    assert files_that_hold_it() == []


def test_the_page_asks_first_and_the_name_is_then_free_for_someone_new(club):
    ana = club.play(final=[10, 0]).players[0]
    club.submit("forget", ana.pk)
    assert club.player("Ana") == ana
    assert "is now Anonymous 1." in club.submit("forget", ana.pk, sure="on")
    assert club.play().players[0] != ana


def test_a_forgotten_player_stays_anonymous(club):
    club.submit("players", name="Ana\nBo\nCy")
    first, second = forget(club, "Ana"), forget(club, "Bo")
    assert second["name"] == "Anonymous 2"
    assert forget(club, "Anonymous 1") == first
    assert club.refusal("PATCH", f"players/{first['id']}/", {"name": "Ana"})[1] == "forgotten"
    merge = {"duplicate": "Anonymous 1", "kept": "Cy"}
    assert club.refusal("POST", "merges/", merge)[1] == "forgotten"
