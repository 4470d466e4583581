from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.base.addresses import printed_url
from euchre_league.base.exceptions import Problem
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Kind, Visibility
from euchre_league.leagues.services import found_league


class Command(BaseCommand):
    help = "Make a league and print its links. It works when sign-up is closed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--visibility", choices=Visibility.values, default="unlisted")
        parser.add_argument("--kind", choices=Kind.values, default="friends", help="how it plays")
        parser.add_argument("--time-zone", default="UTC", help="such as America/Toronto")

    def handle(self, *args: Any, name: str, visibility: str, time_zone: str, **more: Any) -> None:
        try:
            league, organiser, scorekeeper = found_league(name, visibility, time_zone, more["kind"])
        except Problem as problem:
            raise CommandError(problem.detail) from None
        self.stdout.write(f"Slug: {league.slug}")
        self.stdout.write(f"Organiser's link: {printed_url(link_of(organiser))}")
        self.stdout.write(f"Scorekeeper's link: {printed_url(link_of(scorekeeper))}")
