from django.db import migrations


class Migration(migrations.Migration):
    """The figures follow from the games. A league with no snapshot rebuilds by itself."""

    dependencies = [("standings", "0001_initial")]

    operations = [
        migrations.RemoveField("progress", "book"),
        migrations.RemoveField("progress", "draft"),
        migrations.DeleteModel("Entry"),
        migrations.DeleteModel("Sum"),
        migrations.DeleteModel("Trail"),
        migrations.DeleteModel("Lesson"),
        migrations.DeleteModel("Book"),
    ]
