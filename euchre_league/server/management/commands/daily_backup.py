import sqlite3
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from euchre_league.server.backups.daily import make_todays
from euchre_league.server.in_use import mark_in_use


class Command(BaseCommand):
    help = "Make today's daily backup if there is none, and thin old ones. The server runs this."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        mark_in_use()
        try:
            self.stdout.write(f"Today's backup is {make_todays()}")
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"Can't write in {settings.BACKUP_DIR}: {cause}.") from error
