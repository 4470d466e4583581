"""The tables of a new database, made in one step so that a first start is quick."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    replaces = [("organiser", "0001_initial"), ("organiser", "0002_record_earlier_handouts")]

    dependencies = [
        ("games", "0001_squashed_0006"),
        ("leagues", "0001_squashed_0008"),
    ]

    operations = [
        migrations.CreateModel(
            name="Merge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "duplicate",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="merge",
                        to="leagues.player",
                    ),
                ),
                ("games", models.ManyToManyField(related_name="+", to="games.game")),
            ],
        ),
    ]
