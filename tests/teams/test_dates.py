import importlib

import pytest
from django.apps import apps

from euchre_league.teams.archive import dump_competition, load_competition
from euchre_league.teams.models import Match


def days(season):
    """Each round's day, then its matches'."""
    return [
        [each["starts_at"][5:16] for each in (one, *one["matches"])]
        for one in season.get("rounds/")["results"]
    ]


def move_match(season, place, when):
    season.do(f"matches/{season.matches[place]['id']}/", {"starts_at": f"2026-{when}"}, "PATCH")


def move_round(season, number, when):
    body = {"starts_at": f"2026-{when}", "later_too": True}
    season.do(f"rounds/round_robin/{number}/", body, "PATCH")


@pytest.mark.parametrize("own", ["01-04T14:00", "01-08T20:00", "01-13T19:00"])
def test_a_moved_match_stays_when_its_round_and_the_later_ones_move(contest, own):
    season = contest(4)
    move_match(season, 0, own)
    move_round(season, 1, "01-13T19:00")
    assert days(season) == [
        ["01-13T19:00", own, "01-13T19:00"],
        ["01-20T19:00"] * 3,
        ["01-27T19:00"] * 3,
    ]
    move_round(season, 1, "03-03T19:00")
    assert days(season)[::2] == [["03-03T19:00", own, "03-03T19:00"], ["03-17T19:00"] * 3]


def test_a_match_that_is_moved_back_follows_its_round_again(contest):
    season = contest(4)
    move_match(season, 0, "01-04T14:00")
    move_match(season, 0, "01-06T19:00")
    move_round(season, 1, "01-07T19:00")
    assert days(season)[0] == ["01-07T19:00"] * 3


@pytest.fixture
def moved(contest):
    season = contest(4, playoff_teams=2)
    move_round(season, 2, "01-20T19:00")
    move_match(season, 0, "01-04T14:00")
    move_match(season, 5, "01-22T19:00")
    return season


def test_the_upgrade_gives_rounds_their_dates(moved):
    before = list(Match.objects.values_list("round_starts_at", "own_date"))
    Match.objects.update(round_starts_at="2000-01-01T00:00Z", own_date=False)
    migration = importlib.import_module("euchre_league.teams.migrations.0002_round_dates")
    migration.date_the_rounds(apps, None)
    assert list(Match.objects.values_list("round_starts_at", "own_date")) == before


def test_an_older_export_gives_rounds_their_dates(club, moved):
    data = dump_competition(club.league.competitions.get())
    new = ("round_starts_at", "own_date")
    older = [{name: v for name, v in each.items() if name not in new} for each in data["matches"]]
    club.league.competitions.all().delete()
    players = {str(player.pk): player for player in club.league.players.all()}
    loaded = load_competition(club.league, data | {"matches": older}, players, {})
    assert dump_competition(loaded) == data
