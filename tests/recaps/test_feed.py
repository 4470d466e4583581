"""The feed, and what a private league's recaps give away."""

from datetime import datetime
from xml.etree.ElementTree import fromstring

from django.test import Client
from django.utils import timezone

from euchre_league.leagues.keys import token_of

ATOM = "{http://www.w3.org/2005/Atom}"


def entries(club):
    feed = fromstring(club.page("feed.atom").content)
    names = ("id", "title", "summary", "published", "updated")
    return [
        {name: entry.findtext(ATOM + name) for name in names} for entry in feed.iter(f"{ATOM}entry")
    ]


def test_a_corrected_entry_keeps_its_id_and_names_stay_text(club, settings):
    before = entries(club)
    assert [each["title"] for each in before[:2]] == [
        "Spring · Champion: Bo (294 points)",
        "Friday · April 1, 2025 · Winner: Bo (80 points)",
    ]
    club.retype(club.nights[4], {"<b>Zed": 81})
    club.nights[4].do("", {"day": "2025-04-02", "name": "Easter"}, "PATCH")
    settings.PUBLIC_URL = "https://euchre.example"
    after = entries(club)
    assert after[1]["title"] == "Easter · April 2, 2025 · Winner: <b>Zed (81 points)"
    assert "<br>1. &lt;b&gt;Zed, 81 points<br>" in after[1]["summary"]
    assert [each["id"] for each in after] == [each["id"] for each in before]
    assert len({each["id"] for each in after}) == 6


def test_only_the_entries_that_a_correction_changes_get_a_new_date(club):
    before = entries(club)
    assert [each["updated"] for each in before] == [each["published"] for each in before]
    french = Client().get(f"/l/{club.slug}/feed.atom", headers={"Accept-Language": "fr"})
    assert "La soirée" in french.text
    assert entries(club) == before

    corrected_at = timezone.now()
    club.nights[4].do("", {"name": "Easter"}, "PATCH")
    after = entries(club)
    assert datetime.fromisoformat(after[1]["updated"]) >= corrected_at
    assert after[1]["published"] == before[1]["published"]
    assert after[:1] + after[2:] == before[:1] + before[2:]
    assert entries(club) == after


def test_the_list_goes_back_a_page_at_a_time_and_misses_nothing(club, monkeypatch):
    monkeypatch.setattr("euchre_league.recaps.views.DAYS_A_PAGE", 2)
    club.call("PATCH", f"seasons/{club.season}/", {"starts_on": "2025-03-13"})
    club.add_season("Winter", "2024-12-01", "2025-03-12")
    seen, path = [], "results/"
    while path:
        page = club.page(path).context
        seen += [each.title if each.kind == "season" else each.day.day for each in page["recaps"]]
        path = page["earlier"] and f"results/to/{page['earlier']}/"
    assert seen == ["Spring", 1, 25, 18, "Winter", 11, 4]


def test_going_private_shuts_strangers_out_and_a_share_holds_no_key(club):
    recap, stranger = f"{club.nights[0].page}recap/", Client()
    club.catch_up()
    paths = [f"/l/{club.slug}/feed.atom", recap, f"{recap}print/"]
    for path in paths:
        answer = stranger.get(path)
        assert (answer.status_code, answer["Cache-Control"]) == (200, "private, no-cache")
        assert "Last-Modified" not in answer
    club.call("PATCH", "", {"visibility": "private"})
    assert [stranger.get(path).status_code for path in paths] == [404] * 3
    assert club.night_text(club.nights[0]).endswith(f"\n\nhttp://testserver{recap}")
    assert "its link opens only for members" in club.words(recap)
    for path in paths:
        assert token_of(club.organiser_key) not in club.page(path).text
    assert club.scorekeeper.send("GET", paths[0]).status_code == 200
