from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.support.figures import Counted
from tests.support.members import Member, text_of
from tests.support.nights import Evening
from tests.support.teams import Contest, sides_of


def days_ago(count):
    return timezone.now().date() - timedelta(days=count)


def test_a_paper_club_opens_on_its_winners_its_notice_and_my_place(db, run_background):
    club = Counted(run_background, kind="weekly", contact="Marg, 555-0142")
    club.call("PATCH", "", {"notice": "No <b>cards</b>\non the 24th: www.example.org"})
    club.add_season("Now", str(days_ago(20)), str(days_ago(-20)))
    club.type_night(days_ago(40), {"Ana": 10, "Bo": 99, "Cy": 20, "Di": 30})
    club.type_night(days_ago(8), {"Ana": 60, "Bo": 50, "Cy": 40, "Di": 30})
    club.type_night(days_ago(1), {"Ana": 55, "Bo": 41, "Cy": 55, "Ed": 20})
    phone = Member(club)
    assert phone.parts("won")[0].startswith("Yesterday Winners Ana and Cy 55 points")
    assert "No &lt;b&gt;cards&lt;/b&gt;<br>on the 24th" in phone.open()
    assert '.example.org" rel="nofollow">www.example.org</a>' in phone.open()
    assert "Marg, 555-0142" in phone.parts("from-organiser")[0]
    assert "Find my name" in phone.open("?fbclid=1")
    assert "Find my name" not in phone.open("?season=all")

    bo, di = phone.i_am("Bo", "Di").cards()
    assert "Your rank 3 out of 5 91 points · down 1 place Now" in bo
    assert "Yesterday 3 out of 4 41 points" in bo
    assert [row[0][0] for row in club.tables()["Standings"] if row[1] == "Bo"] == ["3"]
    assert "Yesterday You didn't play" in di


def test_a_kitchen_table_opens_on_the_days_games(club, phone):
    assert phone.parts("won")[0].startswith("Tuesday, March 11, 2025 Winner Bo 1 win out of 2")
    ranks = dict(club.column("standings/", "rank"))
    card = phone.i_am("Cy").cards()[0]
    assert f"Your rank {ranks['Cy']} out of 5" in card
    assert "0 wins out of 2, 1 tie" in card


def test_a_night_under_way_gives_my_seat_and_then_my_next(db, run_background):
    club = Counted(run_background, kind="weekly")
    Evening(club.organiser, club.slug, 0, day=str(days_ago(-7)))
    night = Evening(club.organiser, club.slug, 8, day=str(days_ago(0)))
    night.start(1)
    me, left, partner, right = night.seats(1)[1].split()
    phone = Member(club).i_am(me)
    assert f"Round 1 of 3 Table 2 with {partner}, against {left} & {right}" in phone.cards()[0]
    assert "Where do I sit?" in Member(club).open()
    night.score(1, (10, 4), (3, 10))
    assert "Your seat · Round 2 of 3" in phone.cards()[0]


def test_a_team_league_gives_my_last_match_and_my_next(db, run_background):
    club = Counted(run_background, kind="teams")
    contest = Contest(club.organiser, club.slug, starts_at=f"{days_ago(6)}T19:00")
    home, away = sides_of(contest.matches[0])
    contest.play(home, away, (10, 4))
    team = club.league.competitions.get().teams.get(name=away)
    phone = Member(club).i_am(team.pair[0].name)
    second = next(sides_of(each) for each in contest.matches[2:] if away in sides_of(each))
    other = next(each for each in second if each != away)
    card = phone.cards()[0]
    assert f"Your last match Lost 4–10 against {home}" in card
    assert f"Your next match Against {other} Tomorrow · 7" in card
    assert f"out of 4 {away} · 0 points" in card
    assert "didn't play" not in card


def test_a_new_league_has_no_empty_cards(db, run_background):
    club = Counted(run_background)
    words = text_of(Member(club).open())
    assert "Nothing to count yet" in words
    assert not any(each in words for each in ("Find my name", "Winner", "notice"))
    club.call("POST", "players/", {"name": "Ana"})
    assert "Put up a notice" in club.words()


def test_the_page_takes_no_more_queries_as_nights_go_by(db, run_background):
    club, counts = Counted(run_background, kind="weekly"), []
    phone = Member(club)
    for days in ([1, 8], range(15, 90, 7)):
        for ago in days:
            club.type_night(days_ago(ago), {"Ana": 60, "Bo": ago, "Cy": 40, "Di": 30})
        phone.i_am("Bo").open()
        with CaptureQueriesContext(connection) as queries:
            phone.browser.get(phone.front)
        counts.append(len(queries))
    assert counts[0] == counts[1]
