"""The tables of a new database, made in one step so that a first start is quick."""

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import euchre_league.leagues.models


class Migration(migrations.Migration):
    initial = True

    replaces = [
        ("leagues", "0001_initial"),
        ("leagues", "0002_handout"),
        ("leagues", "0003_kept_ranking_and_forgotten_name"),
        ("leagues", "0004_kind_and_season_settings"),
        ("leagues", "0005_deleted_league"),
        ("leagues", "0006_notice_and_contact"),
        ("leagues", "0007_listed"),
        ("leagues", "0008_visibility_words"),
    ]

    dependencies = [
        # Django's own tables are altered quickest before ours are linked to them.
        ("auth", "0012_alter_user_first_name_max_length"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField(default=False, editable=False)),
                ("slug", models.SlugField(max_length=60, unique=True)),
                ("name", models.CharField(max_length=100)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("friends", "Friends at one table"),
                            ("weekly", "A weekly club, with changing partners"),
                            ("teams", "Fixed teams"),
                        ],
                        default="friends",
                        max_length=7,
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[
                            ("public", "Public: listed on the home page"),
                            ("unlisted", "Not listed: anyone with the address can look"),
                            ("private", "Private: only people you give a link to can look"),
                        ],
                        default="unlisted",
                        max_length=8,
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("notice", models.TextField(blank=True, default="")),
                ("contact", models.CharField(blank=True, default="", max_length=200)),
                ("usual_variant", models.CharField(default="standard", max_length=20)),
                ("usual_rules", models.JSONField(default=dict)),
                ("ranking", models.JSONField(default=dict)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revision", models.BigIntegerField(default=0)),
                ("rebuild_revision", models.BigIntegerField(default=0)),
                ("roster_version", models.IntegerField(default=0)),
                ("deleted_at", models.DateTimeField(null=True)),
                ("being_purged", models.BooleanField(default=False)),
                ("shared_listed", models.BooleanField(default=True, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField(default=False, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("guest", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                ("forgotten", models.BooleanField(default=False)),
                ("shared_listed", models.BooleanField(default=True, editable=False)),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="leagues.league",
                    ),
                ),
                (
                    "merged_into",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="duplicates",
                        to="leagues.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", False)),
                        fields=["league", "id"],
                        name="player_unlisted",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("match", models.CharField(max_length=400)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.league",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="names",
                        to="leagues.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("league", "match"), name="one_player_a_name")
                ],
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("listed", models.BooleanField(default=False, editable=False)),
                ("name", models.CharField(max_length=100)),
                ("starts_on", models.DateField()),
                ("ends_on", models.DateField()),
                ("ranking", models.JSONField(blank=True, null=True)),
                ("kept_ranking", models.JSONField(null=True)),
                ("purse", models.JSONField(blank=True, null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="leagues.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-starts_on", "-id"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", False)),
                        fields=["league", "id"],
                        name="season_unlisted",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ForgottenName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.league",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("league", "digest"), name="one_player_a_digest")
                ],
            },
        ),
        migrations.CreateModel(
            name="Key",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=euchre_league.leagues.models.new_key_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("scope", models.CharField(blank=True, db_index=True, max_length=64)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("watcher", "Watcher"),
                            ("scorekeeper", "Scorekeeper"),
                            ("organiser", "Organiser"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=100)),
                ("landing", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="keys",
                        to="leagues.league",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("action", models.CharField(max_length=32)),
                ("details", models.JSONField(default=dict)),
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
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
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="handouts",
                        to="leagues.key",
                    ),
                ),
                (
                    "through",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.key",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("through", "key"), name="one_handout")
                ],
            },
        ),
        migrations.CreateModel(
            name="HeldKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("device", models.CharField(blank=True, max_length=64)),
                ("taken_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "key",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holders",
                        to="leagues.key",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["device"], name="leagues_hel_device_a0028b_idx")],
            },
        ),
    ]
