from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0007_listed"),
    ]

    operations = [
        migrations.AlterField(
            model_name="league",
            name="visibility",
            field=models.CharField(
                choices=[
                    ("public", "Public: listed on the home page"),
                    ("unlisted", "Not listed: anyone with the address can look"),
                    ("private", "Private: only people you give a link to can look"),
                ],
                default="unlisted",
                max_length=8,
            ),
        ),
    ]
