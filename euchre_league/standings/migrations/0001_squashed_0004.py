"""The tables of a new database, made in one step so that a first start is quick."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import euchre_league.standings.fields


class Migration(migrations.Migration):
    initial = True

    replaces = [
        ("standings", "0001_initial"),
        ("standings", "0002_drop_packed_figures"),
        ("standings", "0003_named_counters"),
        ("standings", "0004_counted_nights"),
    ]

    dependencies = [
        ("leagues", "0001_squashed_0008"),
        ("teams", "0001_squashed_0005"),
    ]

    operations = [
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.CharField(max_length=16)),
                ("settings", models.JSONField()),
                ("begun_at_revision", models.BigIntegerField()),
                ("cursor", models.JSONField()),
                ("stale_totals", models.JSONField(default=dict)),
                ("stale_ratings", models.JSONField(default=dict)),
                ("seasons", models.JSONField(default=list)),
                ("replaced_at", models.DateTimeField(db_index=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="CountedGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("game", models.BigIntegerField()),
                ("moment", models.BigIntegerField()),
                ("day", models.IntegerField()),
                ("summary", euchre_league.standings.fields.JSONTextField()),
                ("outcomes", euchre_league.standings.fields.JSONTextField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["snapshot", "moment", "game"], name="counted_in_order"),
                    models.Index(fields=["snapshot", "day"], name="counted_by_day"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("snapshot", "game"), name="counted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="CountedNight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("night", models.BigIntegerField()),
                ("revision", models.BigIntegerField()),
                ("day", models.IntegerField()),
                ("players", models.IntegerField()),
                ("has_games", models.BooleanField()),
                ("digest", models.CharField(max_length=32)),
                ("cards", euchre_league.standings.fields.JSONTextField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["snapshot", "day", "night"], name="nights_in_order")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("snapshot", "night"), name="night_counted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="NightTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("totals", euchre_league.standings.fields.JSONTextField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("snapshot", "key"), name="one_total_a_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="OutcomeCounts",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("counts", models.JSONField()),
                ("for_odds", models.JSONField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("snapshot", "variant"), name="one_count_a_variant"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PeriodTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("kind", models.CharField(max_length=7)),
                ("first", models.IntegerField()),
                ("last", models.IntegerField()),
                ("player", models.BigIntegerField()),
                ("counters", euchre_league.standings.fields.JSONTextField()),
                ("results", models.TextField()),
                ("feats", euchre_league.standings.fields.JSONTextField()),
                ("nights", euchre_league.standings.fields.JSONTextField()),
                ("partners", euchre_league.standings.fields.JSONTextField()),
                ("opponents", euchre_league.standings.fields.JSONTextField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("snapshot", "kind", "first", "last", "variant", "player"),
                        name="one_total_a_span",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.BigIntegerField()),
                ("counters", euchre_league.standings.fields.JSONTextField()),
                (
                    "counted",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rows",
                        to="standings.countedgame",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("counted", "player"), name="one_row_a_player")
                ],
            },
        ),
        migrations.CreateModel(
            name="RatingHistory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=20)),
                ("player", models.BigIntegerField()),
                ("block", models.IntegerField()),
                ("points", euchre_league.standings.fields.JSONTextField()),
                ("moment", models.BigIntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                (
                    "snapshot",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("snapshot", "variant", "player", "block"),
                        name="one_history_a_block",
                    )
                ],
            },
        ),
        # The league comes last, since each new model makes Django rebuild all that it is linked to.
        migrations.AddField(
            model_name="snapshot",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="leagues.league"
            ),
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="progress",
                        serialize=False,
                        to="leagues.league",
                    ),
                ),
                ("turn", models.BigIntegerField(default=0)),
                ("stepped_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revision", models.BigIntegerField(default=0)),
                ("behind_since", models.DateTimeField(null=True)),
                ("failures", models.IntegerField(default=0)),
                ("retry_at", models.DateTimeField(null=True)),
                ("error", models.CharField(blank=True, max_length=100)),
                (
                    "draft",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
                (
                    "snapshot",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="standings.snapshot",
                    ),
                ),
            ],
        ),
    ]
