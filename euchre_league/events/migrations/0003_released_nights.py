"""Brings nights that were stored before 0002 into line with what the services now keep."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

USUAL_METRICS = ("wins", "win_rate", "point_difference")
USUAL_POINTS = {"win": 2, "tie": 1, "loss": 0}


def keep_tie_breaks(apps: Apps, schema_editor: object) -> None:
    """A finished night's prizes were worked out with its league's ranking as it now is."""
    nights = apps.get_model("events", "Night").objects.filter(finished=True)
    for league in apps.get_model("leagues", "League").objects.filter(nights__in=nights).distinct():
        metrics = [m for m in league.ranking.get("metrics", USUAL_METRICS) if m != "rating"]
        points = USUAL_POINTS | league.ranking.get("points", {})
        nights.filter(league=league).update(ranking={"metrics": metrics, "points": points})


def mark_unconfirmed(apps: Apps, schema_editor: object) -> None:
    tables = apps.get_model("events", "Table").objects
    finished = tables.filter(round__night__confirm_scores=True, game__status="finished")
    for table in finished.select_related("game").defer("game__hands"):
        if table.confirmed_scores != table.game.scores:
            _touch(apps, table.game, unconfirmed=True)


def seat_whom_the_night_names(apps: Apps, schema_editor: object) -> None:
    """Undoing a merge could leave the other player of the two in a night's game."""
    players = apps.get_model("leagues", "Player").objects
    merged_into = dict(players.exclude(merged_into=None).values_list("pk", "merged_into"))
    seats = apps.get_model("games", "Seat").objects
    for night in apps.get_model("events", "Night").objects.all():
        people = dict(night.attendees.values_list("number", "player"))
        rounds = dict(night.rounds.values_list("pk", "seats"))
        found = seats.filter(game__night_table__round__night=night)
        for seat in found.select_related("game__night_table").defer("game__hands"):
            table = seat.game.night_table
            player = people[rounds[table.round_id][table.number - 1][seat.number]]
            while player in merged_into:
                player = merged_into[player]
            if player in (None, seat.player_id):
                continue
            if not seats.filter(game=seat.game, player=player).exists():
                seats.filter(pk=seat.pk).update(player=player)
                _touch(apps, seat.game)


def _touch(apps: Apps, game: Any, **columns: object) -> None:
    """Change a game so that its league's standings follow."""
    league = apps.get_model("leagues", "League").objects.filter(pk=game.league_id)
    league.update(revision=F("revision") + 1)
    row = apps.get_model("games", "Game").objects.filter(pk=game.pk)
    row.update(revision=league.get().revision, version=F("version") + 1, **columns)


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0002_tie_breaks_swaps_and_taken_back_games"),
        ("games", "0002_unconfirmed"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (keep_tie_breaks, mark_unconfirmed, seat_whom_the_night_names)
    ]
