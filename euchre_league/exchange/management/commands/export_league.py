"""Writes a whole league to a file."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.exchange.archive.write import export
from euchre_league.exchange.atomic_files import replacing
from euchre_league.exchange.management.leagues import league_called


class Command(BaseCommand):
    help = "Write a whole league as JSON, which import_games takes back."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("league", help="the league's slug, as in its address")
        parser.add_argument(
            "file", type=Path, nargs="?", help="compressed if it ends in .gz; else standard output"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        league, file = league_called(options["league"]), options["file"]
        if file is None:
            sys.stdout.buffer.writelines(export(league))
            return
        try:
            with replacing(file) as draft, draft.open("wb") as out:
                out.writelines(export(league, compressed=file.suffix == ".gz"))
        except OSError as error:
            raise CommandError(f"Can't write {file}: {error.strerror}.") from error
