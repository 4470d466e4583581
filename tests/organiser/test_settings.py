from datetime import UTC, datetime

import pytest

from tests.support.nights import Evening
from tests.support.sheets import CLEAN, upload
from tests.support.teams import Contest

FORM = {"name": "Friday Euchre", "visibility": "public", "time_zone": "Europe/Paris"}


def test_the_page_saves_every_setting(club):
    assert "saved" in club.submit("settings", **FORM, variant="bid", **{"bid-target": 25})
    now = club.call("GET")
    assert now.items() >= (FORM | {"variant": "bid", "slug": club.slug}).items()
    assert now["rules"]["target"] == 25
    assert club.log() == [
        "The usual rules were changed.",
        "The time zone was set to Europe/Paris.",
        "The league was made public.",
        "The league was renamed.",
    ]


def test_saving_with_no_change_logs_nothing(club):
    club.submit("settings", name="Tuesday Euchre", visibility="unlisted", time_zone="UTC")
    assert club.log() == []


def test_a_patch_keeps_the_options_that_it_leaves_out_until_the_variant_changes(club):
    club.call("PATCH", "", {"rules": {"target": 7}})
    rules = club.call("PATCH", "", {"rules": {"stick_the_dealer": True}})["rules"]
    assert (rules["target"], rules["stick_the_dealer"]) == (7, True)
    assert club.call("PATCH", "", {"variant": "three_handed"})["rules"]["target"] == 10


@pytest.mark.parametrize(
    "wrong",
    [{"time_zone": "Mars"}, {"rules": {"target": True}}, {"rules": []}, {"slug": "x"}],
)
def test_a_refused_patch_changes_nothing(club, wrong):
    before = club.call("GET")
    assert club.refusal("PATCH", "", {"name": "Other", **wrong})[0] == 400
    assert (club.call("GET"), club.log()) == (before, [])


def test_a_game_at_eleven_joins_its_evening_once_the_time_zone_is_right(club, run_background):
    def players_in_the_season():
        run_background()
        return len(club.call("GET", "standings/?season=March")["rows"])

    club.play(played_at=datetime(2025, 4, 1, 3, tzinfo=UTC), final=[10, 3])
    march = {"name": "March", "starts_on": "2025-03-01", "ends_on": "2025-03-31"}
    club.call("POST", "seasons/", march)
    assert players_in_the_season() == 0
    club.call("PATCH", "", {"time_zone": "America/Toronto"})
    assert players_in_the_season() == 4


def test_a_league_made_private_is_gone_for_strangers(club):
    assert club.stranger.call("GET", club.path)["name"] == "Tuesday Euchre"
    club.call("PATCH", "", {"visibility": "private"})
    for path in ("", "players/", "seasons/"):
        assert club.stranger.refusal("GET", club.path + path)["status"] == 404


def test_what_was_given_a_day_keeps_it_in_another_time_zone(club, run_background):
    def days():
        games = club.call("GET", "games/")["results"]
        times = [match["starts_at"][:16] for match in contest.matches]
        return [game["played_at"][:10] for game in games], times, contest.get()["starts_at"][:16]

    club.call("PATCH", "", {"time_zone": "America/Toronto"})
    upload(club, CLEAN)
    run_background()
    Evening(club.organiser, club.slug, day="2025-03-01").play(1, [9, 5], [7, 8])
    Evening(club.organiser, club.slug).play(1, [9, 5], [7, 8])
    contest = Contest(club.organiser, club.slug)
    before = days()
    assert len(before[0]) > 4
    for each in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        club.call("PATCH", "", {"time_zone": each})
        assert (sorted(days()[0]), *days()[1:]) == (sorted(before[0]), *before[1:])
