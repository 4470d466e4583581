"""Imports a file from the server's own disk, and waits until that is done."""

import time
from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.base.problems import Problem
from euchre_league.exchange.importing import parts, previews, services, showing, working
from euchre_league.exchange.importing.wording import say
from euchre_league.exchange.management.leagues import league_called
from euchre_league.exchange.models import OWED, Import
from euchre_league.exchange.reading.dates import ORDERS
from euchre_league.exchange.reading.findings import Choices
from euchre_league.exchange.reading.roles import ROLES
from euchre_league.games.services.starting import check_played_at
from euchre_league.leagues.access import Actor
from scoring import VARIANTS


class Command(BaseCommand):
    help = "Import a spreadsheet, an EGN game or a league's export into a league."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("league", help="the league's slug, as in its address")
        add("file", type=Path)
        add("--dry-run", action="store_true", help="say what would be added, and add nothing")
        add("--date", type=date.fromisoformat, help="for games that the file gives no date")
        add("--date-order", choices=ORDERS)
        add("--variant", choices=list(VARIANTS))
        add("--target", type=int, choices=range(1, 501), metavar="POINTS")
        add("--hands", type=int, choices=range(1, 101), metavar="COUNT")
        add("--time-called", action="store_true", help="keep games that stop before their end")
        add("--sheet", help="read this sheet only")
        add("--columns", nargs="+", choices=list(ROLES), default=[], metavar="ROLE")
        add("--same", nargs=2, action="append", default=[], metavar=("WRITTEN", "MEANT"))

    def handle(self, *args: Any, **options: Any) -> None:
        league = league_called(options["league"])
        plain = ("date_order", "variant", "target", "hands", "time_called", "sheet", "columns")
        choices = Choices(
            day=options["date"], names=dict(options["same"]), **{key: options[key] for key in plain}
        )
        try:
            if choices.day:
                check_played_at(league.noon_of(choices.day))
            made = previews.preview(
                league, options["file"].read_bytes(), options["file"].name, choices
            )
        except OSError as error:
            raise CommandError(f"Can't read {options['file']}: {error.strerror}.") from error
        except Problem as problem:
            raise CommandError(problem.detail) from problem
        self._finish(made)
        self._report(made)
        if options["dry_run"]:
            self.stdout.write(
                f"Would add {showing.games_to_add(made)} games and skip {made.games_skipped}."
            )
            previews.discard([made])
        else:
            self._finish(made := services.start(made, Actor()))
            self.stdout.write(f"Added {made.games_added} games and skipped {made.games_skipped}.")

    def _report(self, made: Import) -> None:
        for question in showing.unanswered(made):
            values = " or ".join(
                f"{each['value']} ({each['label']})" for each in question["options"]
            )
            option = question["field"].replace("_", "-")
            previews.discard([made])
            raise CommandError(f"{question['message']} Give --{option} {values or 'ROLE…'}.")
        for note in showing.notes(made):
            self.stdout.write(note)
        for each in parts.Problems(made)[:]:
            place = f"{each['sheet']} row {each['row']}".strip()
            self.stdout.write(f"{place}: {each['message']}{' Left out.' * each['left_out']}")

    def _finish(self, made: Import) -> None:
        while made.stage in OWED:
            if not working.take_turn(made.league_id):
                time.sleep(0.2)  # A running server's worker has it.
            made.refresh_from_db()
        if made.fault:
            raise CommandError(f"{say(made.fault)} Nothing was kept.")
