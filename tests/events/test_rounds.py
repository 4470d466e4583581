from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from euchre_league.events.models import Night
from euchre_league.games.models import Game
from tests.support.making import Api

MARCH = {"maker": 0, "tricks": 5}


def test_a_night_sent_twice_is_made_once_and_the_next_is_like_it(club):
    body = {"uuid": str(uuid4()), "variant": "bid", "bye_rule": "nothing", "counts": False}
    sent = [club.organiser.send("POST", f"{club.path}nights/", body) for _ in range(2)]
    assert [each.status_code for each in sent] == [201, 200]
    following = club.organiser.call("POST", f"{club.path}nights/", {})
    assert [following[name] for name in ("variant", "bye_rule", "counts")] == [
        "bid",
        "nothing",
        True,
    ]
    assert (following["rules"]["hands"], following["three_handed_factor"]) == (8, 4)
    assert Night.objects.count() == 2


@pytest.mark.parametrize(
    "bad",
    [
        {"variant": "three_handed"},
        {"name": " "},
        {"round_count": 51},
        {"bye_points": 10**30},
        {"three_handed_factor": 0},
        {"three_handed_factor": 1.234},
        {"three_handed_factor": "nan"},
        {"top_places": 0},
        {"day": "0001-01-01"},
        {"rules": []},
    ],
)
def test_a_bad_setting_is_refused_by_name(club, bad):
    refusal = club.organiser.refusal("POST", f"{club.path}nights/", bad)
    assert (refusal["status"], refusal["field"]) == (400, *bad)
    assert not Night.objects.exists()


def test_the_rules_are_fixed_once_a_round_starts_but_rounds_can_be_added(evening):
    night = evening(8, round_count=1)
    night.play(1, [9, 5], [6, 6])
    assert night.refusal("", {"rules": {"hands": 12}}, "PATCH")["code"] == "night_started"
    assert night.refusal("rounds/2/start/")["code"] == "no_such_round"
    night.do("", {"round_count": 2}, "PATCH")
    night.start(2)
    assert night.refusal("", {"round_count": 1}, "PATCH")["field"] == "round_count"


def test_a_round_started_twice_has_one_game_a_table(evening):
    night = evening(9)
    assert night.start(1) == night.start(1)
    assert night.seats(1) == ["Ana Bo Cy Di", "Ed Flo Gus Hal", "Ivy"]
    assert Game.objects.count() == 2
    assert night.refusal("rounds/3/start/")["expected"] == 2


def test_going_on_without_a_score_asks_first_and_the_score_can_follow(evening):
    night = evening(8)
    night.play(1, [9, 5])
    assert night.refusal("rounds/2/start/")["tables"] == [2]
    night.do("rounds/2/start/?anyway=true")
    night.score(2, [6, 6], [6, 6])
    assert night.refusal("finish/")["round"] == 1
    night.score(1, None, [4, 8])
    assert night.do("finish/")["status"] == "finished"
    assert night.refusal("players/", {"players": ["Zed"]})["code"] == "night_over"
    night.do("reopen/")
    night.start(3)


def test_winners_move_up_and_partners_split(evening):
    night = evening(12, movement="winners_up")
    night.play(1, [9, 5], [4, 8])
    assert night.refusal("rounds/2/start/?anyway=true")["code"] == "scores_needed"
    night.score(1, None, None, [10, 2])
    night.start(2)
    tables = [table.split() for table in night.seats(2)[:3]]
    assert [sorted(table) for table in tables] == [
        ["Ana", "Cy", "Flo", "Hal"],
        ["Ed", "Gus", "Ivy", "Kim"],
        ["Bo", "Di", "Jo", "Lou"],
    ]
    before = [set(table.split()[side::2]) for table in night.seats(1) for side in (0, 1)]
    assert not [table for table in tables for side in (0, 1) if set(table[side::2]) in before]


def test_a_round_can_be_taken_back_only_while_it_has_no_score(club, evening):
    night = evening(7)
    night.start(1)
    night.check_in("Late")
    for _ in range(2):
        assert night.do("rounds/1/take-back/")["current_round"] == 0
    assert len(night.start(1)["tables"]) == Game.objects.count() == 2
    club.organiser.call("POST", night.game(1, 1) + "hands/", MARCH)
    assert night.refusal("rounds/1/take-back/")["code"] == "round_played"


def test_a_swap_sent_twice_is_made_once_and_the_games_follow(club, evening):
    night = evening(9)
    mark, ids = night.start(1)["mark"], night.ids
    for _ in range(2):
        night.do("rounds/1/swap/", {"players": [ids["Ana"], ids["Ed"]], "seen": mark})
    with_a_bye = {"players": [ids["Bo"], ids["Ivy"]]}
    assert night.refusal("rounds/1/swap/", with_a_bye | {"seen": mark})["code"] == "stale"
    night.do("rounds/1/swap/", with_a_bye)
    assert night.seats(1) == ["Ed Ivy Cy Di", "Ana Flo Gus Hal", "Bo"]
    assert [" ".join(game.names) for game in Game.objects.order_by("id")] == night.seats(1)[:2]


def test_a_table_may_change_its_order_but_not_its_people(club, evening):
    night = evening(8)
    night.start(1)
    table, game = Api(night.key(1)), night.game(1, 1)
    table.call("PATCH", game, {"players": ["Bo", "Ana", "Di", "Cy"]})
    assert night.seats(1)[0] == "Bo Ana Di Cy"
    refusal = club.organiser.refusal("PATCH", game, {"players": ["Ed", "Ana", "Di", "Cy"]})
    assert refusal["code"] == "night_seats"


def test_the_clock_starts_with_the_round_and_can_pause(evening):
    night = evening(4, round_minutes=20)
    night.start(1)
    assert 1100 < Night.objects.get().seconds_left <= 1200
    Night.objects.update(clock_ends_at=timezone.now() + timedelta(seconds=300))
    paused = night.do("clock/", {"state": "paused"}, "PUT")["clock"]
    assert paused["ends_at"] is None
    assert 200 < paused["paused_with"] <= 300
    running = night.do("clock/", {"state": "running"}, "PUT")["clock"]
    assert night.do("clock/", {"state": "running"}, "PUT")["clock"] == running
    assert 200 < Night.objects.get().seconds_left <= 300


def test_calling_time_ends_games_on_phones_and_lets_paper_fall_short(club, evening):
    night = evening(8)
    night.start(1)
    club.organiser.call("POST", night.game(1, 1) + "hands/", MARCH)
    short = {"scores": [{"table": 2, "final": [2, 3]}]}
    assert night.refusal("rounds/1/scores/", short)["code"] == "bad_final"
    tables = night.do("rounds/1/call-time/")["tables"]
    assert [table["status"] for table in tables] == ["finished", "playing"]
    night.do("rounds/1/scores/", short)
    assert (night.points["Ana"], night.points["Flo"]) == (2, 3)


def test_games_typed_in_later_belong_to_the_nights_day_in_order(club, evening):
    night = evening(4, day="2020-03-06")
    night.play(1, [9, 5])
    night.play(2, [9, 5])
    first, second = Game.objects.order_by("id")
    assert first.played_at < second.played_at
    assert str(club.league.day_of(second.played_at)) == "2020-03-06"


def test_deleting_a_night_keeps_its_games_restorable_and_revokes_its_keys(club, evening):
    night = evening(4)
    night.play(1, [9, 5])
    table, game = Api(night.key(1)), night.game(1, 1)
    night.do("", method="DELETE")
    assert night.refusal("", method="GET")["status"] == 404
    assert club.organiser.call("POST", game + "restore/")["scores"] == [9, 5]
    assert table.refusal("POST", game + "resume/")["code"] == "key_revoked"


def test_the_same_list_gets_other_partners_on_the_next_night(evening):
    nights = [evening(9) for _week in range(3)]
    for night in nights:
        night.do("draw/")
    firsts = [night.seats(1) for night in nights]
    assert firsts[0] == ["Ana Bo Cy Di", "Ed Flo Gus Hal", "Ivy"]
    assert len({tuple(seats) for seats in firsts}) == 3
    planned = nights[2].seats(2)
    nights[2].start(1)
    assert [nights[2].seats(1), nights[2].seats(2)] == [firsts[2], planned]
