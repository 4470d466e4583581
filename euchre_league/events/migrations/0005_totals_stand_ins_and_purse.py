import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0004_dropped_swaps"),
        ("leagues", "0003_kept_ranking_and_forgotten_name"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendee",
            name="adjustment",
            field=models.DecimalField(
                decimal_places=2,
                default=0,
                max_digits=6,
                validators=[
                    django.core.validators.MinValueValidator(-9999),
                    django.core.validators.MaxValueValidator(9999),
                ],
            ),
        ),
        migrations.AddField(
            model_name="attendee",
            name="adjustment_reason",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
        migrations.AddField(
            model_name="attendee",
            name="lone_marches",
            field=models.SmallIntegerField(
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(99),
                ],
            ),
        ),
        migrations.AddField(
            model_name="attendee",
            name="paid",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="attendee",
            name="plays_for",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="stand_ins",
                to="leagues.player",
            ),
        ),
        migrations.AddField(
            model_name="attendee",
            name="total",
            field=models.DecimalField(
                decimal_places=2,
                max_digits=6,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(-9999),
                    django.core.validators.MaxValueValidator(9999),
                ],
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="purse",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="night",
            name="revision",
            field=models.BigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="night",
            name="round_byes",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="night",
            name="self_check_in",
            field=models.BooleanField(default=False),
        ),
    ]
