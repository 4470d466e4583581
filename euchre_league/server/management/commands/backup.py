from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from euchre_league.server.backups import back_up


class Command(BaseCommand):
    help = "Copy all data and the secret to a file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *args: Any, **options: Any) -> None:
        back_up(options["file"])
        self.stdout.write(
            f"Backed up to {options['file']}. It opens every league: keep it private.\n"
            f"It holds the data of {settings.DATA_DIR}."
        )
