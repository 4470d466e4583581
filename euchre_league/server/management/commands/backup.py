from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from euchre_league.server.backups import daily
from euchre_league.server.backups.files import back_up, database_file


class Command(BaseCommand):
    help = "Copy all data and the secret to a file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        if daily.NAME.fullmatch(options["file"].name):
            raise CommandError("Files of that name are thinned as daily backups. Choose another.")
        back_up(options["file"])
        place = settings.DATA_DIR if connection.vendor == "sqlite" else database_file()
        self.stdout.write(
            f"Backed up to {options['file']}. It opens every league: keep it private.\n"
            f"It holds the data of {place}."
        )
