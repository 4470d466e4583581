import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="night",
            name="ranking",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="swap_undone",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="swapped",
            field=models.JSONField(default=list),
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
    ]
