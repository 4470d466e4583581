import django.core.validators
from django.db import migrations, models

import euchre_league.teams.table_rules


class Migration(migrations.Migration):
    dependencies = [
        ("teams", "0003_round_dates_required"),
    ]

    operations = [
        migrations.AddField(
            model_name="competition",
            name="games_per_match",
            field=models.SmallIntegerField(
                default=1,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(15),
                ],
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="points",
            field=models.JSONField(default=euchre_league.teams.table_rules.usual_points),
        ),
        migrations.AddField(
            model_name="competition",
            name="ranked_by",
            field=models.JSONField(default=euchre_league.teams.table_rules.usual_ranking),
        ),
        migrations.AddField(
            model_name="competition",
            name="settled_ties",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="team",
            name="withdrawn",
            field=models.CharField(
                blank=True, choices=[("keep", "Keep"), ("void", "Void")], default="", max_length=4
            ),
        ),
        migrations.AddField(
            model_name="team",
            name="withdrawn_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="team",
            name="withdrew_in_playoff",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="competition",
            name="format",
            field=models.CharField(
                choices=[
                    ("round_robin", "Round robin"),
                    ("double_round_robin", "Double round robin"),
                    ("knockout", "Knock-out"),
                    ("double_knockout", "Double knock-out"),
                ],
                default="round_robin",
                max_length=18,
            ),
        ),
    ]
