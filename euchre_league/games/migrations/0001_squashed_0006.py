"""The tables of a new database, made in one step so that a first start is quick."""

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    replaces = [
        ("games", "0001_initial"),
        ("games", "0002_unconfirmed"),
        ("games", "0003_days_zones_and_secrets"),
        ("games", "0004_substitutes_and_presets"),
        ("games", "0005_rematch"),
        ("games", "0006_listed"),
    ]

    dependencies = [
        ("leagues", "0001_squashed_0008"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField(default=False, editable=False)),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("day_only", models.BooleanField(default=False)),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("variant", models.CharField(max_length=20)),
                ("rules", models.JSONField()),
                ("terms", models.JSONField(default=dict)),
                ("hands", models.JSONField(default=list)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        max_length=9,
                    ),
                ),
                ("scores", models.JSONField(null=True)),
                ("results", models.JSONField(null=True)),
                ("source", models.CharField(blank=True, max_length=64)),
                ("rematch", models.UUIDField(null=True)),
                ("earlier_games", models.JSONField(default=list)),
                ("counts", models.BooleanField(default=True)),
                ("unconfirmed", models.BooleanField(default=False)),
                ("deleted_at", models.DateTimeField(null=True)),
                ("digest", models.CharField(blank=True, max_length=32)),
                ("secret_hash", models.CharField(blank=True, max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("version", models.IntegerField(default=1)),
                ("revision", models.BigIntegerField(default=0)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="leagues.league",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["league", "played_at", "id"], name="game_in_order"),
                    models.Index(
                        fields=["league", "status", "played_at", "id"], name="game_by_status"
                    ),
                    models.Index(
                        fields=["league", "variant", "played_at", "id"], name="game_by_variant"
                    ),
                    models.Index(fields=["league", "revision", "id"], name="game_by_revision"),
                    models.Index(fields=["source"], name="game_by_source"),
                    models.Index(
                        condition=models.Q(("deleted_at__isnull", False)),
                        fields=["league", "deleted_at"],
                        name="game_deleted",
                    ),
                    models.Index(
                        condition=models.Q(("listed", False)),
                        fields=["league", "id"],
                        name="game_unlisted",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="SavedPreset",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("match", models.CharField(max_length=400)),
                ("summary", models.CharField(blank=True, max_length=200)),
                ("variant", models.CharField(max_length=20)),
                ("rules", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presets",
                        to="leagues.league",
                    ),
                ),
            ],
            options={
                "ordering": ["match"],
                "constraints": [
                    models.UniqueConstraint(fields=("league", "match"), name="one_preset_a_name")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("substitute", models.BooleanField(default=False)),
                ("comes_in_at", models.JSONField(default=list)),
                ("played_at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="seats",
                        to="leagues.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["player", "played_at", "game"], name="seat_by_player")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("substitute", False)),
                        fields=("game", "number"),
                        name="one_starter_a_seat",
                    ),
                    models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("action", models.CharField(max_length=32)),
                ("number", models.IntegerField(null=True)),
                ("hand_id", models.UUIDField(null=True, unique=True)),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                ("dropped", models.JSONField(null=True)),
                (
                    "key",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="leagues.key",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.league",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["league", "id"], name="change_by_league")],
            },
        ),
    ]
