"""The steps that bring a released database's nights up to date."""

from importlib import import_module

from django.apps import apps

from euchre_league.events.models import Night
from euchre_league.games.models import Game, Seat
from euchre_league.leagues.models import League

migration = import_module("euchre_league.events.migrations.0003_released_nights")


def migrate():
    for operation in migration.Migration.operations:
        operation.code(apps, None)


def test_a_game_that_nobody_confirmed_leaves_the_standings(club, evening, games_in_league):
    night = evening(8, rules={"hands": 1})
    night.play(1, [2, 0])
    club.organiser.call("POST", night.game(1, 2) + "hands/", {"maker": 0, "tricks": 5})
    Night.objects.update(confirm_scores=True)
    assert len(games_in_league()) == 8
    migrate()
    assert sorted(games_in_league()) == ["Ana", "Bo", "Cy", "Di"]


def test_a_finished_night_keeps_the_tie_breaks_that_it_had(evening):
    League.objects.update(ranking={"metrics": ["rating", "league_points"], "points": {"win": 3}})
    finished, playing = evening(4), evening(4)
    finished.play(1, [9, 5])
    finished.do("finish/")
    kept = Night.objects.get(finished=True).ranking
    Night.objects.update(ranking=None)
    migrate()
    League.objects.update(ranking={"metrics": ["wins"]})
    assert Night.objects.get(finished=True).ranking == kept
    tie_breaks = [night.get("results/")["tie_breaks"] for night in (finished, playing)]
    assert tie_breaks == [["league_points"], ["wins"]]


def test_a_game_gets_the_player_whom_its_night_names(club, evening):
    annie = club.play(["Annie", "W", "X", "Y"], final=[10, 0]).players[0]
    evening(4).play(1, [9, 5])
    Seat.objects.filter(player__name="Ana").update(player=annie)
    migrate()
    assert [game.names[0] for game in Game.objects.order_by("pk")] == ["Annie", "Ana"]
