"""What the other tests, which run their nights through the API, leave out."""

import pytest
from django.urls import resolve

from api.nights.serializers import responses
from tests.support.making import Club
from tests.support.nights import Evening

READS = {
    "": responses.NightSerializer,
    "results/": responses.NightResultsSerializer,
    "players/": responses.NightPlayersSerializer,
    "players/{ana}/": responses.NightCardSerializer,
    "chart/": responses.NightChartSerializer,
    "rounds/1/": responses.NightRoundSerializer,
    "tables/1/": responses.NightTableSerializer,
}


def assert_shaped(value, field):
    if value is None:
        assert field.allow_null, field
    elif hasattr(field, "fields"):
        assert set(value) == set(field.fields), field
        for name, inner in field.fields.items():
            assert_shaped(value[name], inner)
    elif isinstance(value, list):
        for each in value:
            assert_shaped(each, field.child)


def test_each_answer_has_the_fields_that_the_reference_gives_it(evening):
    night = evening(9, round_minutes=20)
    night.play(1, [9, 5])
    for path, serializer in (READS | {"keys/": responses.NightKeysSerializer}).items():
        assert_shaped(night.get(path.format(ana=night.ids["Ana"])), serializer())


def test_each_read_can_be_polled_and_sees_a_change(club, evening):
    night = evening(4)
    night.start(1)
    paths = [night.path + path.format(ana=night.ids["Ana"]) for path in READS]
    tags = {path: club.stranger.send("GET", path)["ETag"] for path in paths}

    def statuses():
        return [club.stranger.send("GET", p, If_None_Match=tags[p]).status_code for p in paths]

    assert statuses() == [304] * 7
    club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": 0, "tricks": 5})
    assert statuses() == [304] * 4 + [200] * 3
    night.do("rounds/1/call-time/")
    assert statuses() == [200] * 7


def test_a_player_reads_where_they_sit_and_with_whom(club, evening):
    night = evening(5)
    night.play(1, [9, 5])

    def first_seat(name):
        return club.stranger.call("GET", f"{night.path}players/{night.ids[name]}/")["seats"][0]

    bo = first_seat("Bo")
    assert (bo["table"], bo["seat"], bo["partner"]["name"], bo["points"]) == (1, 1, "Di", 5)
    assert [each["name"] for each in bo["opponents"]] == ["Ana", "Cy"]
    assert (first_seat("Ed")["table"], first_seat("Ed")["opponents"]) == (None, [])


def test_nights_are_listed_latest_first(club, evening):
    for day in ("2026-03-06", "2026-03-20", "2026-03-13"):
        evening(0, day=day)
    listed = club.stranger.call("GET", f"{club.path}nights/")["results"]
    assert [each["day"][-2:] for each in listed] == ["20", "13", "06"]
    assert resolve(listed[0]["board_url"].removeprefix("http://testserver")).url_name == "board"


def test_a_night_that_is_over_takes_nobody_until_it_is_reopened(evening):
    night = evening(4)
    night.play(1, [9, 5])
    assert night.do("finish/")["status"] == "finished"
    assert len(night.get("chart/")["rounds"]) == 1
    assert night.refusal("players/", {"players": ["Ed"]})["code"] == "night_over"
    assert night.refusal("rounds/2/start/")["code"] == "night_over"
    assert night.do("reopen/")["status"] == "playing"
    assert night.start(2)["started"]


@pytest.mark.parametrize(
    "path", ["rounds/0/", "rounds/4/", "tables/2/", "players/0/", "players/x/"]
)
def test_what_a_night_lacks_is_not_found(evening, path):
    night = evening(4)
    night.start(1)
    assert night.refusal(path, method="GET")["status"] == 404


@pytest.mark.parametrize("kind", ["nights", "teams"])
def test_an_id_too_large_for_the_database_is_not_found(club, kind):
    assert club.browser().get(f"/l/{club.slug}/{kind}/{2**64}/").status_code == 404


def test_another_leagues_night_and_players_are_not_found(club, evening):
    night, other = evening(4), Club("Other")
    assert Evening.of(other.organiser, other.slug, night.id).refusal("draw/")["status"] == 404
    stranger = {"id": str(other.play(final=[10, 0]).players[0].pk)}
    assert night.refusal("players/", {"players": [stranger]})["code"] == "unknown_player"
