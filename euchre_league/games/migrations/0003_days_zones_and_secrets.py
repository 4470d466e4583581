from datetime import time
from itertools import islice
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations, models


def mark_day_only_games(apps: Apps, schema_editor: object) -> None:
    """They were stored at the league's noon, a night's a few milliseconds apart, or at midnight."""
    games = apps.get_model("games", "Game").objects
    for league in apps.get_model("leagues", "League").objects.all():
        zone = ZoneInfo(league.time_zone)
        moments = list(games.filter(league=league).values_list("pk", "played_at"))
        clocks = ((pk, moment.astimezone(zone).time()) for pk, moment in moments)
        ids = (pk for pk, at in clocks if at == time.min or time(12) <= at < time(12, 0, 1))
        while batch := list(islice(ids, 500)):
            games.filter(pk__in=batch).update(day_only=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_unconfirmed"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="day_only",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="time_zone",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="game",
            name="secret_hash",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.RunPython(mark_day_only_games, migrations.RunPython.noop),
    ]
