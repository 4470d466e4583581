"""The tables of a new database, made in one step so that a first start is quick."""

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    replaces = [
        ("exchange", "0001_initial"),
        ("exchange", "0002_plans_and_corrections"),
        ("exchange", "0003_imported_nights"),
    ]

    dependencies = [
        ("events", "0001_squashed_0006"),
        ("games", "0001_squashed_0006"),
        ("leagues", "0001_squashed_0008"),
    ]

    operations = [
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("file_name", models.CharField(blank=True, max_length=100)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("reading", "Reading the file"),
                            ("preview", "Not imported yet"),
                            ("running", "Importing"),
                            ("done", "Imported"),
                            ("undoing", "Undoing"),
                            ("undone", "Undone"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="preview",
                        max_length=8,
                    ),
                ),
                ("choices", models.JSONField(default=dict)),
                ("decisions", models.JSONField(default=dict)),
                ("summary", models.JSONField(default=dict)),
                ("day", models.DateField()),
                ("games_found", models.IntegerField(default=0)),
                ("games_added", models.IntegerField(default=0)),
                ("games_skipped", models.IntegerField(default=0)),
                ("games_corrected", models.IntegerField(default=0)),
                ("problem_count", models.IntegerField(default=0)),
                ("fault", models.JSONField(null=True)),
                ("position", models.IntegerField(default=0)),
                ("added", models.JSONField(default=list)),
                ("busy_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("actor", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="leagues.league",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ImportedGame",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("mark", models.CharField(blank=True, max_length=24)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="exchange.import",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ImportedNight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(null=True)),
                ("created", models.BooleanField(default=False)),
                ("moved_from", models.DateField(null=True)),
                ("rows", models.JSONField(default=list)),
                (
                    "night",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="events.night",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nights",
                        to="exchange.import",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Part",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("file", "File"),
                            ("games", "Games"),
                            ("plan", "Plan"),
                            ("applied", "Applied"),
                            ("skips", "Skips"),
                            ("frame", "Frame"),
                            ("event", "Event"),
                            ("problems", "Problems"),
                            ("nights", "Nights"),
                            ("writes", "Writes"),
                        ],
                        max_length=8,
                    ),
                ),
                ("number", models.IntegerField()),
                ("data", models.BinaryField()),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="exchange.import",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("owner", "kind", "number"), name="one_part_a_number"
                    )
                ],
            },
        ),
    ]
