"""The tables of a new database, made in one step so that a first start is quick."""

import datetime
import uuid
from decimal import Decimal

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    replaces = [
        ("events", "0001_initial"),
        ("events", "0002_tie_breaks_swaps_and_taken_back_games"),
        ("events", "0003_released_nights"),
        ("events", "0004_dropped_swaps"),
        ("events", "0005_totals_stand_ins_and_purse"),
        ("events", "0006_listed"),
    ]

    dependencies = [
        ("games", "0001_squashed_0006"),
        ("leagues", "0001_squashed_0008"),
    ]

    operations = [
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField(default=False, editable=False)),
                ("uuid", models.UUIDField(default=uuid.uuid4)),
                ("name", models.CharField(max_length=100)),
                (
                    "day",
                    models.DateField(
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1900, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2900, 1, 1)),
                        ]
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("rules", models.JSONField()),
                (
                    "round_count",
                    models.SmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(50),
                        ],
                    ),
                ),
                (
                    "movement",
                    models.CharField(
                        choices=[
                            ("chart", "A fixed chart"),
                            ("winners_up", "Winners move up, partners split"),
                        ],
                        default="chart",
                        max_length=10,
                    ),
                ),
                (
                    "bye_rule",
                    models.CharField(
                        choices=[
                            ("average", "The player's own average"),
                            ("fixed", "A fixed number"),
                            ("nothing", "Nothing"),
                        ],
                        default="average",
                        max_length=7,
                    ),
                ),
                (
                    "bye_points",
                    models.SmallIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(500),
                        ],
                    ),
                ),
                ("round_byes", models.BooleanField(default=False)),
                ("three_handed", models.BooleanField(default=False)),
                (
                    "three_handed_factor",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=4,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(Decimal("0.01")),
                            django.core.validators.MaxValueValidator(20),
                        ],
                    ),
                ),
                ("confirm_scores", models.BooleanField(default=False)),
                (
                    "round_minutes",
                    models.SmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(240),
                        ],
                    ),
                ),
                (
                    "top_places",
                    models.SmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                    ),
                ),
                ("counts", models.BooleanField(default=True)),
                ("self_check_in", models.BooleanField(default=False)),
                ("purse", models.JSONField(blank=True, null=True)),
                ("drawn", models.BooleanField(default=False)),
                ("dropped_swaps", models.JSONField(blank=True, default=list)),
                ("current_round", models.SmallIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("ranking", models.JSONField(blank=True, null=True)),
                ("clock_ends_at", models.DateTimeField(blank=True, null=True)),
                ("clock_paused_with", models.IntegerField(blank=True, null=True)),
                ("version", models.IntegerField(default=1)),
                ("revision", models.BigIntegerField(default=0)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nights",
                        to="leagues.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "-id"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", False)),
                        fields=["league", "id"],
                        name="night_unlisted",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("league", "uuid"), name="one_night_a_uuid")
                ],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("seats", models.JSONField()),
                ("byes", models.JSONField(default=list)),
                ("time_called", models.BooleanField(default=False)),
                ("swapped", models.JSONField(default=list)),
                ("swap_undone", models.BooleanField(default=False)),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="events.night",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("night", "number"), name="one_round_a_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("confirmed_scores", models.JSONField(null=True)),
                ("confirmed_by", models.SmallIntegerField(null=True)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="night_table",
                        to="games.game",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="events.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "number"), name="one_table_a_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="TakenBackGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uuid", models.UUIDField(unique=True)),
                ("round", models.SmallIntegerField()),
                ("table", models.SmallIntegerField()),
                ("version", models.IntegerField()),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="taken_back_games",
                        to="events.night",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attendee",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.SmallIntegerField()),
                ("present", models.BooleanField(default=True)),
                ("kept_at", models.SmallIntegerField(null=True)),
                (
                    "total",
                    models.DecimalField(
                        decimal_places=2,
                        max_digits=6,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(-9999),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                (
                    "lone_marches",
                    models.SmallIntegerField(
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "adjustment",
                    models.DecimalField(
                        decimal_places=2,
                        default=0,
                        max_digits=6,
                        validators=[
                            django.core.validators.MinValueValidator(-9999),
                            django.core.validators.MaxValueValidator(9999),
                        ],
                    ),
                ),
                ("adjustment_reason", models.CharField(blank=True, default="", max_length=100)),
                ("paid", models.BooleanField(default=False)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attendances",
                        to="leagues.player",
                    ),
                ),
                (
                    "plays_for",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="stand_ins",
                        to="leagues.player",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendees",
                        to="events.night",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("night", "number"), name="one_attendee_a_number"
                    ),
                    models.UniqueConstraint(
                        fields=("night", "player"), name="one_attendee_a_player"
                    ),
                ],
            },
        ),
    ]
