from collections import Counter
from datetime import timedelta
from itertools import groupby

from django.apps.registry import Apps
from django.db import migrations, models


def date_the_rounds(apps: Apps, schema_editor: object) -> None:
    """Gives a round the date of most of its matches; among equals, the nearest to its turn."""
    for competition in apps.get_model("teams", "Competition").objects.all():
        due = competition.starts_at
        matches = list(competition.matches.order_by("-stage", "round"))
        for (stage, number), rows in groupby(matches, lambda row: (row.stage, row.round)):
            times = Counter(row.starts_at for row in rows)
            when = min(times, key=lambda time: (-times[time], abs(time - due)))
            of_round = competition.matches.filter(stage=stage, round=number)
            of_round.update(round_starts_at=when)
            of_round.exclude(starts_at=when).update(own_date=True)
            days, minutes = competition.days_between, competition.game_minutes
            due = when + (timedelta(days=days) or timedelta(minutes=minutes))


class Migration(migrations.Migration):
    dependencies = [("teams", "0001_initial")]

    operations = [
        migrations.AddField("match", "round_starts_at", models.DateTimeField(null=True)),
        migrations.AddField("match", "own_date", models.BooleanField(default=False)),
        migrations.RunPython(date_the_rounds, migrations.RunPython.noop),
    ]
