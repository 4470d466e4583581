"""A night's recap, and a season's, in a club that types its totals."""

from datetime import date, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from euchre_league.events.models import Night
from euchre_league.events.services import change_attendee
from euchre_league.leagues.access import Actor
from tests.support.nights import Evening


def test_an_old_night_says_what_was_true_then(club):
    assert club.night_text(club.nights[3]) == (
        "Tuesday Euchre\nFriday\nTuesday, March 25, 2025\n\n"
        "Winner: Bo (70 points)\n\n"
        "The night\n1. Bo, 70 points\n2. Ana, 62 points\n3. Marg, 30 points\n\n"
        "Best night, a league record: Bo (70 points)\n"
        "New in first place: Ana\n"
        "Biggest climb: Ana and Bo (up 1 place)\n"
        "First loners made: Bo and Marg\n"
        "Most loners made: Bo and Marg (1 loner)\n\n"
        "Spring\n1. Ana, 227 points, up 1 place\n2. Bo, 214 points, up 1 place\n"
        "3. Marg, 198 points, down 2 places\n\n"
        f"http://testserver{club.nights[3].page}recap/"
    )
    latest = club.night_text(club.nights[4])
    assert "Won again: Bo (2 nights in a row)" in latest
    assert "First loner" not in latest
    for early in map(club.night_text, club.nights[:3]):
        assert "record" not in early
        assert "First loner" not in early
    assert club.text(f"seasons/{club.season}/recap/").split("\n\n")[1:4] == [
        "Champion: Bo (294 points)",
        "The season\n1. Bo, 294 points\n2. Ana, 267 points\n3. Marg, 239 points",
        "Best night: Bo (80 points)\nMost loners made: Bo (4 loners)",
    ]


def test_a_correction_of_an_earlier_night_takes_back_a_record_and_a_first(club):
    club.retype(club.nights[1], {"Marg": (70, 1)})
    said = club.night_text(club.nights[3])
    assert "record" not in said
    assert "First loner made: Bo\n" in said


def test_a_tie_names_everyone_and_a_tie_break_is_said(club):
    club.retype(club.nights[2], {"Bo": 61, "Marg": 61})
    assert "Winners: Ana, Bo and Marg (61 points)" in club.night_text(club.nights[2])
    club.call("PATCH", "ranking/", {"metrics": ["night_points", "lone_marches"]})
    night = club.type_night("2025-04-08", {"Ana": 50, "Bo": (50, 1)})
    assert "Winner: Bo (50 points, on a tie-break)" in club.night_text(night)


def test_it_follows_a_stand_in_a_merge_and_forgetting(club):
    first = club.type_night("2025-04-08", {"Caro": (90, 1), "Ana": 40})
    change_attendee(
        Night.objects.get(pk=first.id), int(first.ids["Caro"]), {"plays_for": "Marg"}, Actor()
    )
    club.type_night("2025-04-15", {"Dorothy": 30, "Ana": (40, 1)})
    last = club.type_night("2025-04-22", {"Dorothy": (50, 1), "Ana": 40})
    assert "Winner: Caro (for Marg) (90 points)" in club.night_text(first)
    assert "First loner made: Dorothy" in club.night_text(last)
    club.call("POST", "merges/", {"duplicate": "Caro", "kept": "Dorothy"})
    assert "1. Dorothy (for Marg), 90 points" in club.night_text(first)
    assert "First loner" not in club.night_text(last)
    club.submit("forget", club.player("Dorothy").pk, sure="on")
    for path in (f"{last.page}recap/", f"{last.page}recap/print/", "feed.atom", "results/"):
        assert "Dorothy" not in club.page(path).text


def test_a_night_that_is_not_over_or_does_not_count(club):
    party = club.type_night("2025-04-08", {"Ana": 99, "Bo": 1}, counts=False)
    said = club.night_text(party)
    assert "Winner: Ana (99 points)" in said
    assert "Spring" not in said
    assert "record" not in said
    party.do("reopen/")
    assert "once the organiser has finished the night" in club.words(f"{party.page}recap/print/")
    assert club.page("results/").context["recaps"][1].day == date(2025, 4, 1)


def test_a_played_night_is_not_also_a_day_of_games(friends):
    night = Evening(friends.organiser, friends.slug, 8, day="2025-04-01")
    night.play(1, [9, 5], [3, 8])
    assert not friends.page("results/").context["recaps"]
    night.do("finish/")
    assert [each.headline for each in friends.page("results/").context["recaps"]] == [
        "Winners: Ana and Cy (9 points)"
    ]
    assert friends.page("days/2025-04-01/", 302)["Location"] == f"{night.page}recap/"
    assert f'href="{night.page}recap/"' in friends.page(night.page).text


def test_a_finished_season_says_who_climbed_since_the_last(club):
    summer = club.add_season("Summer", "2025-06-01", "2025-08-31")["id"]
    for day, more in ((3, {}), (10, {"Bo": 9}), (17, {"Bo": 9})):
        club.type_night(f"2025-06-{day:02}", {"Marg": 60, "Ana": 50} | more)
    said = club.text(f"seasons/{summer}/recap/")
    assert "Biggest climb since Spring: Marg (up 2 places)" in said
    assert "Never missed a night: Ana and Marg (3 nights)" in said


def test_earlier_years_are_read_from_their_totals_and_not_from_their_cards(club):
    """With no season, the table is all time's."""
    for year in (2022, 2023):
        for week in range(3):
            club.type_night(date(year, 5, 1) + timedelta(weeks=week), {"Ana": 65, "Bo": 1})
    old = club.type_night("2024-05-01", {"Ana": 10, "Bo": 66})
    club.catch_up()
    with CaptureQueriesContext(connection) as queries:
        said = club.phone.get(f"{old.page}recap/").context["text"]
    cards_read = sum('"cards"' in each["sql"] for each in queries)
    assert "All time\n1. Ana, 400 points\n2. Bo, 72 points" in said
    assert "Best night, a league record: Bo (66 points)" in said
    # The night itself twice, and the nights before it once, to see that Bo had not won the last.
    assert cards_read == 3


def test_a_reader_who_has_said_who_they_are_gets_their_own_places(club):
    recap = f"{club.nights[3].page}recap/"
    assert "How you did" not in club.words(recap)
    assert "How did you do? Find my name" in club.words(recap)
    club.phone.post(f"/l/{club.slug}/this-is-me/", {"player": club.player("Marg").pk})
    assert (
        "How you did Marg The night Place 3 of 3 30 points "
        "Spring Place 3 of 3 198 points, down 2 places"
    ) in club.words(recap)
