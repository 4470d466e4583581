import json

import pytest

from euchre_league.base.exceptions import Problem
from euchre_league.events.archive import dump_night, load_night
from euchre_league.events.models import Night
from euchre_league.events.results import results_table
from tests.support.making import Api, Club
from tests.support.nights import Evening


def copied(night):
    """Its JSON, and another club with the same players and games."""
    other = Club("Other")
    games = {
        str(game.uuid): other.play(game.names, rules={"hands": 8}, final=game.scores)
        for game in night.league.games.all()
    }
    other.play(["Ed", "Flo", "Gus", "Hal"], final=[10, 0])
    players = {str(p.pk): other.league.players.get(name=p.name) for p in night.league.players.all()}
    return json.loads(json.dumps(dump_night(night))), other, players, games


def test_a_night_comes_back_from_its_json_with_the_same_results(evening):
    played = evening(5, three_handed_factor=1.25)
    for number, final in enumerate([[6, 6], [9, 5], [4, 8]], 1):
        played.play(number, final)
    data, other, players, games = copied(night := Night.objects.get())
    assert results_table(load_night(other.league, data, players, games)) == results_table(night)
    assert load_night(other.league, data, players, games) is None


def test_every_field_of_a_night_is_carried_or_left_on_purpose(evening):
    evening(4)
    left = {"league", "uuid", "version", "revision", "clock_ends_at", "clock_paused_with"}
    left.add("listed")
    fields = {field.name for field in Night._meta.concrete_fields}
    assert fields - set(dump_night(Night.objects.get())) == left


def test_a_night_that_was_half_played_goes_on_where_it_stopped(evening):
    night = evening(6, confirm_scores=True)
    night.play(1, [9, 5])
    night.leave("Bo")
    night.do(f"players/{night.ids['Ed']}/", {"kept_at": 1}, "PATCH")
    data, other, players, games = copied(Night.objects.get())
    moved = Evening.of(
        other.organiser, other.slug, load_night(other.league, data, players, games).pk
    )
    people = [
        (e["player"]["name"], e["present"], e["kept_at"]) for e in moved.get("players/")["results"]
    ]
    assert people[1:5] == [
        ("Bo", False, None),
        ("Cy", True, None),
        ("Di", True, None),
        ("Ed", True, 1),
    ]
    assert moved.get("tables/1/")["status"] == "finished"
    for each in (night, moved):
        each.play(2, [7, 4])
    assert (moved.seats(2), moved.points) == (night.seats(2), night.points)
    table = Api(moved.key(1))
    assert table.call("GET", moved.game(1, 1))["scores"] == [9, 5]


def test_two_who_were_merged_come_back_as_one(club, evening):
    night = evening(4)
    night.play(1, [9, 5])
    night.do(f"players/{night.ids['Ana']}/replace/", {"by": "Flo"})
    night.play(2, [6, 6])
    club.organiser.call("POST", f"{club.path}merges/", {"duplicate": "Flo", "kept": "Ana"})
    data, other, players, games = copied(Night.objects.get())
    loaded = load_night(other.league, data, players, games)
    assert loaded.attendees.count() == 4
    assert results_table(loaded)[1][0][1:3] == ["Ana", 15]


def test_a_night_does_without_a_game_that_is_missing(club, evening):
    evening(8).play(1, [9, 5], [7, 4])
    data = dump_night(night := Night.objects.get())
    night.delete()
    club.league.games.order_by("id").last().delete()
    players = {str(each.pk): each for each in club.league.players.all()}
    games = {str(each.uuid): each for each in club.league.games.all()}
    back = Evening.of(club.organiser, club.slug, load_night(club.league, data, players, games).pk)
    assert [table["status"] for table in back.get("rounds/1/")["tables"]] == ["finished", "void"]
    assert (back.points["Ana"], back.points["Ed"]) == (9, 0)


def test_a_damaged_night_is_refused_whole(evening):
    evening(5).play(1, [9, 5])
    data, other, players, games = copied(Night.objects.get())
    first, *later = data["rounds"]
    for damage in [
        {"id": 4},
        {"attendees": []},
        {"current_round": 9},
        {"finished": "soon"},
        {"day": None},
        {"rules": {"hands": "eight"}},
        {"rounds": [first | {"seats": [[1, 1, 2, 3]]}, *later]},
        {"rounds": [first | {"seats": [[1, 2, 3]]}, *later]},
        {"rounds": [first | {"games": first["games"] * 2}, *later]},
        {"rounds": [first | {"games": [first["games"][0] | {"table": 2}]}, *later]},
    ]:
        with pytest.raises(Problem):
            load_night(other.league, data | damage, players, games)
        assert not other.league.nights.exists(), damage
