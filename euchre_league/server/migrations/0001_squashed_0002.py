"""The tables of a new database, made in one step so that a first start is quick."""

from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    replaces = [("server", "0001_initial"), ("server", "0002_heartbeat")]

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("part", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
            ],
            options={
                "db_table": "server_pulse",
            },
        ),
    ]
