from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from euchre_league import environment
from euchre_league.server.backups.restore import restore


class Command(BaseCommand):
    help = "Put a backup back. The server must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="replace the data that is here"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        aside, had_host_link = restore(options["file"], overwrite=options["overwrite"])
        self.stdout.write(f"Restored {options['file']}.")
        if aside:
            self.stdout.write(f"The data that was here is in {aside}")
        if had_host_link:
            self.stdout.write("The host's link is not restored. host_link prints a new one.")
        restored = settings.SECRET_FILE.read_text("utf-8").strip()
        if environment.text("EUCHRE_SECRET") not in ("", restored):
            self.stderr.write("EUCHRE_SECRET is not this backup's. Unset it, or no link will work.")
