import pytest

from euchre_league.events.models import Night
from euchre_league.events.results import results_table
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player


def three_rounds(night):
    """Ed sits out round 1, and then scores 9 and 4."""
    night.play(1, [6, 6])
    for number, (his, theirs) in [(2, (9, 5)), (3, (4, 8))]:
        night.start(number)
        side = night.seats(number)[0].split().index("Ed") % 2
        night.score(number, [theirs, his] if side else [his, theirs])


@pytest.mark.parametrize(
    ("settings", "bye"),
    [({}, 6.5), ({"bye_rule": "fixed", "bye_points": 5}, 5), ({"bye_rule": "nothing"}, 0)],
)
def test_a_bye_scores_the_average_or_a_fixed_number_or_nothing(evening, settings, bye):
    night = evening(5, **settings)
    three_rounds(night)
    ed = night.rows["Ed"]
    assert (ed["by_round"], ed["event_points"]) == ([bye, 9, 4], 13 + bye)
    assert (ed["games"], ed["byes"], ed["points_for"]) == (2, 1, 13)


def test_three_left_over_play_with_points_scaled_by_a_stated_factor(evening, client):
    night = evening(7, three_handed=True, three_handed_factor=1.5)
    night.play(1, [9, 5], [7, 4, 2])
    assert night.seats(1) == ["Ana Bo Cy Di", "Ed Flo Gus", ""]
    assert [night.points[name] for name in ("Ed", "Flo", "Gus", "Ana")] == [10.5, 6, 3, 9]
    assert "multiplied by 1.5." in client.get(f"{night.page}results/").text
    night.do("", {"three_handed_factor": None}, "PATCH")
    assert night.points["Ed"] == 7


def test_level_points_go_to_the_leagues_tie_breaks(club, evening):
    night = evening(8)
    night.play(1, [9, 10])
    night.score(1, None, [9, 2])
    night.score(1, [9, 10], lone_marches=[1, 0, 0, 0])

    def ranks():
        return [(night.rows[n]["rank"], night.rows[n]["tie_break"]) for n in ("Ana", "Cy", "Ed")]

    assert ranks() == [(5, None), (5, None), (3, "wins")]
    League.objects.update(ranking={"metrics": ["rating", "lone_marches"]})
    assert ranks() == [(3, "lone_marches"), (4, None), (4, None)]


def test_those_level_share_a_prize_and_a_leaver_is_not_last(club, evening):
    night = evening(4, round_count=2)
    night.start(1)
    night.score(1, [12, 2], lone_marches=[0, 0, 2, 0])
    assert night.prizes == [
        ("First place", "Ana Cy", 12),
        ("Third place", "Bo Di", 2),
        ("Most loners made", "Cy", 2),
        ("Last place", "Bo Di", 2),
    ]
    night.do(f"players/{night.ids['Di']}/replace/", {"by": "Zed"})
    night.play(2, [6, 6])
    assert (night.points["Di"], night.points["Zed"]) == (2, 6)
    assert night.prizes[-1] == ("Last place", "Bo", 8)


def test_someone_who_has_only_had_a_bye_is_not_last(evening):
    night = evening(5)
    night.play(1, [9, 5])
    assert night.points["Ed"] == 0
    assert night.prizes[-1] == ("Last place", "Bo Di", 5)


def test_lone_marches_count_from_hands_and_a_void_game_counts_nowhere(club, evening):
    night = evening(8, rules={"hands": 1})
    night.play(1, None, [0, 2])
    club.organiser.call(
        "POST", night.game(1, 1) + "hands/", {"maker": 3, "tricks": 5, "alone": True}
    )
    assert ("Most loners made", "Di", 1) in night.prizes
    club.organiser.call("DELETE", night.game(1, 2))
    assert (night.rows["Flo"]["by_round"], night.get("tables/2/")["status"]) == ([None], "void")
    night.do("rounds/2/start/?anyway=true")


def test_the_results_make_a_table_for_a_spreadsheet(evening):
    evening(5, bye_rule="fixed", bye_points=7).play(1, [9, 5])
    header, rows = results_table(Night.objects.get())
    assert dict(zip(header, rows[2], strict=True)) == {
        **{"Rank": 3, "Player": "Ed", "Points": 7, "Games": 0, "Wins": 0, "Losses": 0, "Ties": 0},
        **{"Points for": 0, "Points against": 0, "Lone marches": 0, "Byes": 1, "Bye points": 7},
        "Round 1": 7,
    }


def test_a_merge_and_its_undoing_carry_over(club, evening):
    def points():
        return {name: points for name, points in night.points.items() if name[0] == "A"}

    night = evening(4)
    night.play(1, [9, 5])
    night.do(f"players/{night.ids['Ana']}/replace/", {"by": "Anna"})
    night.play(2, [6, 6])
    merges = f"{club.path}merges/"
    merge = club.organiser.call("POST", merges, {"duplicate": "Anna", "kept": "Ana"})
    assert points() == {"Ana": 15}
    club.organiser.call("DELETE", f"{merges}{merge['id']}/")
    assert points() == {"Ana": 9, "Anna": 6}


@pytest.mark.parametrize("started", [False, True])
def test_two_who_were_at_one_night_are_not_merged_though_they_never_met(club, evening, started):
    night = evening(8)
    night.do("draw/")
    one, other = (table.split()[0] for table in night.seats(1)[:2])
    if started:
        night.start(1)
        night.leave(one)
    problem = club.organiser.refusal(
        "POST", f"{club.path}merges/", {"duplicate": one, "kept": other}
    )
    assert (problem["status"], problem["code"]) == (409, "same_night")
    assert problem["detail"] == f"{one} and {other} were both at Friday, so they are two people."


def test_a_night_goes_on_when_a_player_and_a_game_are_deleted_outright(club, evening):
    night = evening(9)
    night.play(1, [9, 5], [6, 6])
    Game.objects.order_by("id").last().delete()
    Player.objects.filter(name="Ed").delete()
    League.objects.update(roster_version=1)
    for page in (
        "",
        "board/",
        "rounds/1/",
        "players/",
        "paper/chart/",
        "paper/cards/",
        "tables/2/",
    ):
        assert club.browser().get(night.page + page).status_code == 200
    night.do("rounds/2/start/?anyway=true")
    assert sorted(" ".join(night.seats(2)).split()) == sorted(night.ids)
