from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("server", "0001_initial")]

    # The table keeps its name, so that a worker of the last release can go on writing to it.
    operations = [
        migrations.AlterModelTable(name="pulse", table="server_pulse"),
        migrations.RenameModel(old_name="Pulse", new_name="Heartbeat"),
    ]
