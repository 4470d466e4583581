from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.accounts.services import find_user, reset_path
from euchre_league.base.addresses import printed_url


class Command(BaseCommand):
    help = "Print a link with which an account's owner chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = find_user(name)
        if user is None:
            raise CommandError(f"No account is called {name}.")
        self.stdout.write(f"Give {user.username} this link. It works once, for three days:")
        self.stdout.write(printed_url(reset_path(user)))
