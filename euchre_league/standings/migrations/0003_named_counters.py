import django.db.models.deletion
from django.db import migrations, models

from euchre_league.standings.fields import JSONTextField


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0003_kept_ranking_and_forgotten_name"),
        ("standings", "0002_drop_packed_figures"),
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
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.league",
                    ),
                ),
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
                ("summary", JSONTextField()),
                ("outcomes", JSONTextField()),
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
        ),
        migrations.AddField(
            model_name="progress",
            name="draft",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="standings.snapshot",
            ),
        ),
        migrations.AddField(
            model_name="progress",
            name="snapshot",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="standings.snapshot",
            ),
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
                ("counters", JSONTextField()),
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
                ("points", JSONTextField()),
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
                ("counters", JSONTextField()),
                ("results", models.TextField()),
                ("feats", JSONTextField()),
                ("nights", JSONTextField()),
                ("partners", JSONTextField()),
                ("opponents", JSONTextField()),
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
        migrations.AddIndex(
            model_name="countedgame",
            index=models.Index(fields=["snapshot", "moment", "game"], name="counted_in_order"),
        ),
        migrations.AddIndex(
            model_name="countedgame",
            index=models.Index(fields=["snapshot", "day"], name="counted_by_day"),
        ),
        migrations.AddConstraint(
            model_name="countedgame",
            constraint=models.UniqueConstraint(fields=("snapshot", "game"), name="counted_once"),
        ),
    ]
