from datetime import UTC, datetime

import pytest
from django.test import Client
from icalendar import Calendar

from euchre_league.leagues.keys import make_key, token_of
from tests.support.making import Api, Club
from tests.support.teams import Contest, entries

pytestmark = pytest.mark.sqlite


def events(address):
    answer = Client().get(address)
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(answer.content).walk("VEVENT")


def test_events_keep_their_ids_as_dates_results_and_teams_change(contest):
    cup = contest(3, format="knockout", best_of=3)
    address = cup.get("calendar/")["url"]
    before = events(address)
    assert [each["summary"] for each in before] == ["Bowers – Clubs", "Aces – Winner: Semi-final"]
    assert before[0].start == datetime(2026, 1, 7, 0, 0, tzinfo=UTC)
    assert before[0].end == datetime(2026, 1, 7, 2, 15, tzinfo=UTC)
    cup.play("Clubs", "Bowers", (10, 3), (10, 4))
    cup.do(f"matches/{cup.matches[1]['id']}/", {"starts_at": "2026-07-01T19:00"}, "PATCH")
    after = events(address)
    assert [each["summary"] for each in after] == ["Bowers – Clubs (0–2)", "Aces – Clubs"]
    assert after[1].start == datetime(2026, 7, 1, 23, 0, tzinfo=UTC)
    assert [each["uid"] for each in after] == [each["uid"] for each in before]
    assert after[0]["uid"] != after[1]["uid"]
    assert after[1]["sequence"] > before[1]["sequence"]
    cup.forfeit("Aces", "Clubs")
    (own,) = events(cup.get(f"calendar/?team={cup.ids['Aces']}")["url"])
    assert own["status"] == "CANCELLED"
    assert own["description"] == "Winter pairs · Final\nWon by Clubs, by forfeit."


def test_the_sequence_rises_whenever_a_name_in_the_text_changes(club, contest):
    season = contest([each | {"name": ""} for each in entries(2)])
    address, team = season.get("calendar/")["url"], season.get()["teams"][0]
    seen = events(address)
    for path, name in (
        (f"{club.path}players/{team['players'][0]['id']}/", "Anna"),
        (f"{season.path}teams/{team['id']}/", "Aces"),
        (season.path, "Spring pairs"),
    ):
        club.organiser.call("PATCH", path, {"name": name})
        seen += events(address)
        assert name in seen[-1]["summary"] + seen[-1]["description"]
        assert seen[-1]["sequence"] > seen[-2]["sequence"]


def test_a_calendars_key_ends_with_the_key_that_showed_it(db):
    club = Club(visibility="private")
    season, key = Contest(club.organiser, club.slug, 2), make_key(club.league, "scorekeeper")
    theirs = Api(token_of(key)).call("GET", f"{season.path}calendar/")["url"]
    own = season.get("calendar/")["url"]
    assert len(events(theirs)) == 1
    club.organiser.call("DELETE", f"{club.path}keys/{key.pk}/")
    assert [Client().get(address).status_code for address in (theirs, own)] == [404, 200]


def test_names_stay_text(contest):
    names = ["a\r\nEND:VEVENT;b,c", '\\n\\N"<b>' + "é" * 80]
    teams = [each | {"name": name} for each, name in zip(entries(2), names, strict=True)]
    address = contest(teams, name="x\nBEGIN:VEVENT;,").get("calendar/")["url"]
    (event,) = events(address)
    summary = event["summary"].replace("\u2060", "")
    assert summary == f"a END:VEVENT;b,c – {names[1]}"
    lines = Client().get(address).content.split(b"\r\n")
    assert max(map(len, lines)) <= 75
    assert rb"X-WR-CALNAME:x BEGIN:VEVENT\;\," in lines


def test_a_private_leagues_feed_has_a_key_that_opens_nothing_else(db):
    club = Club(visibility="private")
    season, other = (Contest(club.organiser, club.slug, 2) for _ in range(2))
    address = season.get("calendar/")["url"]
    feed, _mark, token = address.partition("?key=")
    assert len(events(address)) == 1
    assert club.browser().get(feed).status_code == 200

    holder = Client()
    holder.get(f"/k/{token}/")
    for path in (season.page, f"{season.page}calendar/", f"/l/{club.slug}/"):
        assert holder.get(path).status_code == 404
    for path in (season.path, season.play("Aces", "Bowers", (10, 1))):
        assert Api(token).refusal("GET", path)["status"] == 404
    for path in (feed, f"{feed}?key={club.organiser.key}", f"{other.page}calendar.ics?key={token}"):
        assert Client().get(path).status_code == 404

    watcher = make_key(club.league, "watcher")
    assert Api(token_of(watcher)).call("GET", f"{season.path}calendar/") == {"url": None}
    assert token not in club.browser(watcher).get(f"{season.page}calendar/").text
    shown = club.browser().get(f"{season.page}calendar/")
    assert token in shown.text
    assert "no-store" in shown["Cache-Control"]

    assert len(events(season.do("calendar/renew/")["url"])) == 1
    assert Client().get(address).status_code == 404
