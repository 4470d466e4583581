"""A season made of nights, with figures that can be worked out on paper."""

import csv
import io
import re

import pytest
from django.urls import reverse

from euchre_league.events.models import Night
from euchre_league.events.services import change_attendee
from euchre_league.leagues.access import Actor
from euchre_league.standings.compute.rebuild import parts_that_a_rebuild_changes
from euchre_league.standings.models import NightTotal
from tests.support.figures import Counted
from tests.support.imports import imported
from tests.support.nights import Evening
from tests.support.teams import Contest, sides_of
from tests.support.whole_leagues import exported


@pytest.fixture
def club(db, run_background):
    """
             4 March   11 March   18 March
    Ana      54 (2)    50         61
    Bo       60        –          40 (1)
    Marg     54        66 (3)     48        On the 11th, Carol played for Marg.
    """
    club = Counted(run_background, kind="weekly")
    club.nights = [
        club.type_night("2025-03-04", {"Ana": (54, 2), "Bo": 60, "Marg": 54}),
        club.type_night("2025-03-11", {"Ana": 52, "Carol": (66, 3)}),
        club.type_night("2025-03-18", {"Ana": 61, "Bo": (40, 1), "Marg": 48}),
    ]
    note(club.nights[1], "Carol", plays_for="Marg")
    note(club.nights[1], "Ana", adjustment=-2, adjustment_reason="Reneged <twice>")
    return club


def note(night, name, **changes):
    change_attendee(Night.objects.get(pk=night.id), int(night.ids[name]), changes, Actor())


def rank_by(club, *metrics, **more):
    return club.call("PATCH", "ranking/", {"metrics": list(metrics), **more})


def sheet(club, query=""):
    return club.column(f"weeks/{query}", "rank", "by_night", "dropped", "total")


def test_a_weekly_club_is_ranked_by_its_nights_with_no_setting_touched(club):
    keys = "rank", "night_points", "nights", "night_average", "lone_marches", "games", "movement"
    assert club.column("standings/", *keys) == [
        ("Marg", 1, 168, 3, 56, 3, 0, 0),
        ("Ana", 2, 165, 3, 55, 2, 0, 0),
        ("Bo", 3, 100, 2, 50, 1, 0, 0),
    ]
    heading, first = club.tables()["Standings"][:2]
    assert heading[2:] == [
        "Points from nights",
        "Nights played",
        "Average per night",
        "Loners made",
    ]
    assert first[:6] == ["1", "Marg", "168", "3", "56", "3"]
    assert "Best night 66 Carol (for Marg) March 11, 2025 Most loners made 3 Marg" in club.words()
    assert club.get("records/")["rows"][0]["holders"][0]["name"] == "Marg"
    assert (club.profile("Ana")["rank"], club.profile("Ana")["night_points"]) == (2, 165)
    pages = [f"players/{club.player(name).pk}/" for name in ("Marg", "Carol")]
    assert "Rank 1 out of 3 Points from nights168 Nights played3out of 3" in club.words(pages[0])
    stood_in = ["March 11, 2025 Carol (for Marg)", "1", "66"]
    assert all(stood_in in club.tables(page)["Night by night"] for page in pages)
    assert all("Only totals so far" in club.words(page) for page in ("pairs/", "stats/"))


@pytest.mark.parametrize(
    ("ranking", "rows"),
    [
        (
            {"metrics": ["night_points"], "drop_worst": 1},
            [
                ("Marg", 1, [54, 66, 48], [2], 120),
                ("Ana", 2, [54, 50, 61], [1], 115),
                ("Bo", 3, [60, None, 40], [], 100),
            ],
        ),
        (
            {"metrics": ["night_average"], "drop_worst": 9},
            [
                ("Marg", 1, [54, 66, 48], [0, 2], 66),
                ("Ana", 2, [54, 50, 61], [0, 1], 61),
                ("Bo", 3, [60, None, 40], [2], 60),
            ],
        ),
        (
            {"metrics": ["night_average"], "best_nights": 2, "min_games": 3},
            [
                ("Marg", 1, [54, 66, 48], [2], 60),
                ("Ana", 2, [54, 50, 61], [1], 57.5),
                ("Bo", None, [60, None, 40], [], 50),
            ],
        ),
        (
            {"metrics": ["place_points"], "places": [10, 5], "attendance_points": 1},
            [
                ("Ana", 1, [6, 6, 11], [], 23),
                ("Marg", 2, [1, 11, 6], [], 18),
                ("Bo", 3, [11, None, 1], [], 12),
            ],
        ),
    ],
)
def test_the_sheet_and_the_standings_agree_on_what_counts(club, ranking, rows):
    club.call("PATCH", "ranking/", ranking)
    before_catching_up = club.call("GET", "weeks/")
    assert sheet(club) == rows
    metric = ranking["metrics"][0]
    assert club.column("standings/", "rank", metric) == [(r[0], r[1], r[4]) for r in rows]
    assert dict(club.column("standings/", "nights")) == {"Marg": 3, "Ana": 3, "Bo": 2}
    assert not before_catching_up["up_to_date"]


def test_those_level_at_a_night_share_the_mean_of_their_places(counted):
    counted.type_night("2025-03-04", {"Ana": 60, "Bo": 54, "Cy": 54, "Di": 54, "Ed": -3})
    counted.play(["Flo", "Gus", "Hal", "Ivy"], final=[10, 2])
    rank_by(counted, "place_points", "night_points", places=[10, 6, 2])
    rows = counted.column("standings/", "rank", "place_points")
    assert [row[1] for row in rows] == [1, 2, 2, 2, 5, 6, 6, 6, 6]
    assert [row[2] for row in rows[:5]] == [10, *[pytest.approx(8 / 3)] * 3, 0]


def test_the_sheet_strikes_through_explains_and_downloads(club):
    rank_by(club, "night_points", best_nights=2)
    assert club.tables("weeks/")["By week"] == [
        ["Player", "4 Mar", "11 Mar", "18 Mar", "Points from nights"],
        ["1 Marg", "54", "66*", "48 (dropped)", "120"],
        ["2 Ana", "54", "50 (dropped)*", "61", "115"],
        ["3 Bo", "60", "", "40", "100"],
    ]
    page = club.page("weeks/").text
    assert "Carol (for Marg)" in page
    assert "Ana, −2 (Reneged &lt;twice&gt;)" in page
    saved = club.phone.get(f"/api/v1/{club.path}tables/weeks.csv")
    rows = list(csv.reader(io.StringIO(b"".join(saved.streaming_content).decode("utf-8-sig"))))
    assert rows[0][2:5] == ["2025-03-04", "2025-03-11", "2025-03-18"]
    assert rows[1] == [*"1 Marg 54 66 48 120 2025-03-18".split(), "2025-03-11: Carol (for Marg)"]  # noqa: SIM905


def test_correcting_an_old_night_puts_the_season_right(club):
    season = club.add_season("Spring", "2025-03-01", "2025-03-31")
    first, _second, last = club.nights

    def outcome():
        [found] = club.get("champions/")["results"]
        assert parts_that_a_rebuild_changes(club.league.pk) == []
        prizes = [(p["value"], *(each["name"] for each in p["players"])) for p in found["prizes"]]
        return [(each["player"]["name"], each["night_points"]) for each in found["leaders"]], prizes

    assert outcome() == ([("Marg", 168)], [(66, "Marg"), (3, "Marg")])
    club.retype(first, {"Ana": (70, 3)})
    assert outcome() == ([("Ana", 181)], [(70, "Ana"), (3, "Ana", "Marg")])
    first.do("", {"day": "2025-02-25"}, method="PATCH")
    assert outcome() == ([("Marg", 114)], [(66, "Marg"), (3, "Marg")])
    last.do("reopen/")
    assert sheet(club, f"?season={season['id']}")[0] == ("Marg", 1, [66], [], 66)
    last.do("finish/")
    club.nights[1].do("", method="DELETE")
    assert outcome() == ([("Ana", 61)], [(61, "Ana"), (1, "Bo")])
    last.do("", {"counts": False}, method="PATCH")
    assert outcome() == ([], [])
    # All time's total, and its one part.
    assert NightTotal.objects.filter(snapshot=club.league.progress.snapshot).count() == 2


def test_a_merge_and_its_undoing_move_nights(club):
    club.type_night("2025-03-25", {"Margaret": 10, "Bo": 1})
    apart = sheet(club)
    pair = {"duplicate": "Margaret", "kept": "Marg"}
    merge = club.call("POST", "merges/", pair)
    assert sheet(club)[0] == ("Marg", 1, [54, 66, 48, 10], [], 178)
    club.call("DELETE", f"merges/{merge['id']}/")
    assert sheet(club) == apart


def test_a_night_of_games_brings_its_byes_and_a_stand_ins_lone_marches(db, run_background):
    club = Counted(run_background, kind="weekly")
    night = Evening(club.organiser, club.slug, 5, round_count=1, bye_rule="fixed", bye_points=20)
    night.start(1)
    night.score(1, [9, 5], lone_marches=[2, 0, 0, 0])
    table, bye = night.seats(1)
    carol = table.split()[0]
    note(night, carol, plays_for="Marg")
    assert club.get("weeks/")["rows"] == []
    night.do("finish/")
    rows = {row[0]: row[1:] for row in club.column("standings/", "night_points", "lone_marches")}
    assert (next(iter(rows)), rows[bye][0]) == (bye, 20)
    assert (rows["Marg"], rows[carol]) == ((9, 2), (0, 0))
    club.organiser.call("PATCH", night.game(1, 1), {"final": [8, 10]})
    assert dict(club.column("standings/", "night_points"))["Marg"] == 8
    assert parts_that_a_rebuild_changes(club.league.pk) == []


def test_a_season_may_have_its_own_ranking_of_one_variant(club):
    club.type_night("2025-03-25", {"Bo": 200}, variant="bid", rules={"hands": 8})
    season = club.add_season("Spring", "2025-03-01", "2025-03-31")
    path, query = f"seasons/{season['id']}/", f"?season={season['id']}"
    assert season["ranking"] is None
    club.call("PATCH", path, {"ranking": {"metrics": ["night_average"], "variant": "standard"}})
    club.call("PATCH", "ranking/?past_seasons=true", {"best_nights": 1})
    assert [row[::4] for row in sheet(club, query)] == [("Marg", 56), ("Ana", 55), ("Bo", 50)]
    assert club.column(f"standings/{query}", "nights")[-1] == ("Bo", 2)
    assert sheet(club)[0][::4] == ("Bo", 200)
    assert "This season has a ranking of its own" in club.words(query)
    refused = club.refusal("PATCH", path, {"name": "Fall", "ranking": {"places": [1, 5]}})
    assert (refused, club.call("GET", path)["name"]) == ((400, "invalid", "places"), "Spring")
    club.phone.post(f"/l/{club.slug}/{path}ranking/", {"follow_league": ""})
    assert sheet(club, query) == sheet(club)


def test_a_seasons_ranking_is_chosen_on_its_page(club):
    season = club.add_season("Spring", "2025-03-01", "2025-03-31")["id"]
    address = f"/l/{club.slug}/seasons/{season}/ranking/"
    form = {"metric1": "place_points", "win": 2, "tie": 1, "loss": 0, "min_games": 0}
    for places, why in [("", "Say what each"), ("9, six", "whole numbers"), ("1 5", "above it")]:
        assert why in club.phone.post(address, form | {"places": places}).text
    club.phone.post(address, form | {"places": "10, 5", "drop_worst": 1})
    assert sheet(club, f"?season={season}")[0] == ("Ana", 1, [5, 5, 10], [1], 15)
    assert sheet(club)[0][::4] == ("Marg", 168)


def test_a_long_sheet_opens_at_its_latest_nights_with_the_totals_of_all(club, monkeypatch):
    monkeypatch.setattr("euchre_league.standings.views.weeks.NIGHTS_A_PAGE", 2)
    assert club.tables("weeks/")["By week"][1] == ["1 Marg", "66*", "48", "168"]
    assert club.tables("weeks/?page=2")["By week"][1] == ["1 Marg", "54", "168"]


def test_the_season_travels_in_the_export(club, run_background):
    season = club.add_season("Spring", "2025-03-01", "2025-03-31")
    own = {"metrics": ["place_points"], "places": [9, 4], "attendance_points": 1, "drop_worst": 1}
    club.call("PATCH", f"seasons/{season['id']}/", {"ranking": own})
    moved = Counted(run_background)
    imported(moved, run_background, exported(club))
    assert moved.call("GET")["kind"] == "weekly"
    for query in ("", "?season=Spring"):
        assert sheet(moved, query) == sheet(club, query)
    assert [each["reason"] for each in moved.get("weeks/")["notes"]] == ["", "Reneged <twice>"]


def test_one_way_of_dropping_nights_replaces_the_other(counted):
    rank_by(counted, "night_points", best_nights=3)
    assert rank_by(counted, "night_points", drop_worst=1)["best_nights"] is None
    both = {"best_nights": 3, "drop_worst": 1}
    assert counted.refusal("PATCH", "ranking/", both) == (400, "invalid", "drop_worst")


def test_a_league_ranked_by_games_drops_its_worst_days_too(two_nights):
    rank_by(two_nights, "wins", best_nights=1)
    best = two_nights.column("standings/", "rank", "wins", "games")
    rank_by(two_nights, "wins", drop_worst=1)
    assert two_nights.column("standings/", "rank", "wins", "games") == best


def test_totals_crown_nobody_in_a_league_ranked_by_games(club):
    rank_by(club, "wins")
    assert {rank for _name, rank in club.column("standings/", "rank")} == {None}
    assert "these nights have only totals" in club.words()
    assert sheet(club)[0] == ("Marg", 1, [54, 66, 48], [], 168)


@pytest.mark.parametrize(
    ("kind", "metric", "step"),
    [
        ("friends", "wins", "games/new/"),
        ("weekly", "night_points", "nights/new/"),
        ("teams", "league_points", "teams/new/"),
    ],
)
def test_founding_sets_the_ranking_and_the_next_step(db, client, kind, metric, step):
    answers = {"name": "Legion", "kind": kind, "visibility": "unlisted", "time_zone": "UTC"}
    welcome = client.post(reverse("organiser:found"), answers, follow=True)
    home = welcome.context["league"].get_absolute_url()
    for page in (welcome, client.get(home)):
        assert re.findall(r'class="button primary[^"]*" href="(.*?)"', page.text)[-1] == home + step
    ranking = client.get(f"/api/v1/leagues/{welcome.context['league'].slug}/ranking/").json()
    assert ranking["metrics"][0] == metric


def test_a_league_of_teams_leads_with_its_team_table(db, run_background):
    club = Counted(run_background, kind="teams")
    contest = Contest(club.organiser, club.slug)
    home, away = sides_of(contest.matches[0])
    contest.play(home, away, (10, 4))
    header, first = club.tables()["Team table"][:2]
    assert first[:2] == ["1", home]
    assert [first[header.index(each)] for each in ("Wins", "League points")] == ["1", "2"]
