from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from euchre_league.base.addresses import printed_url
from euchre_league.exchange.management.leagues import league_called
from euchre_league.leagues.keys import link_of
from euchre_league.organiser.services.keys import recover_key


class Command(BaseCommand):
    help = "Make a new organiser's key for a league that has lost its own, and print its link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument(
            "--revoke-others",
            action="store_true",
            help="revoke every other organiser's key, and all that those made or were shown",
        )

    def handle(self, *args: Any, slug: str, revoke_others: bool, **options: Any) -> None:
        key = recover_key(league_called(slug), revoke_others=revoke_others)
        self.stdout.write(f"Organiser's link: {printed_url(link_of(key))}")
