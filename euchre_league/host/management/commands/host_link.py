from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from euchre_league.host.links import MOST_DAYS, USUAL_DAYS, make_link, revoke_link


class Command(BaseCommand):
    help = "Print a new link to the host's page. The last one stops, on every device."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=USUAL_DAYS, help="how long it works")
        parser.add_argument("--port", type=int, default=8000, help="the server's, on this computer")
        parser.add_argument("--revoke", action="store_true", help="stop the link, and make none")

    def handle(self, *args: Any, days: int, port: int, revoke: bool, **options: Any) -> None:
        if revoke:
            revoke_link()
            self.stdout.write("No link opens the host's page now.")
            return
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days is a number from 1 to {MOST_DAYS}, not {days}.")
        origin = settings.PUBLIC_URL or settings.LAN_URL or f"http://127.0.0.1:{port}"
        self.stdout.write(f"Host's link: {origin}{make_link(days)}")
        self.stdout.write(
            f"It works for {days} day{'s' * (days > 1)}, and any earlier link has stopped. "
            "It opens every league: keep it private."
        )
