from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.exchange.management.leagues import league_called
from euchre_league.organiser.services.purge import purge_now


class Command(BaseCommand):
    help = "Delete a league for good, with its games, players and keys."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--yes", action="store_true", help="go ahead")

    def handle(self, *args: Any, slug: str, yes: bool, **options: Any) -> None:
        league = league_called(slug)
        what = f"{league.name} (games: {league.games.count()}, players: {league.players.count()})"
        if not yes:
            raise CommandError(f"This would delete {what} for good. To go ahead, add --yes.")
        purge_now(league)
        self.stdout.write(f"Deleted {what}.")
