from django.db import migrations, models


class Migration(migrations.Migration):
    # Apart from 0002, since PostgreSQL may refuse to alter a table whose rows have just changed.
    dependencies = [("teams", "0002_round_dates")]

    operations = [migrations.AlterField("match", "round_starts_at", models.DateTimeField())]
