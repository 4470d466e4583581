"""Imports a file from the server's own disk, and waits until that is done."""

import shlex
import time
from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from euchre_league.base.exceptions import Problem
from euchre_league.exchange.imports import plan, previews, selectors, services, worker
from euchre_league.exchange.imports.describe import say
from euchre_league.exchange.imports.totals import describe as totals
from euchre_league.exchange.management.leagues import league_called
from euchre_league.exchange.models import OWED, Import
from euchre_league.exchange.parsers.dates import ORDERS
from euchre_league.exchange.parsers.results import Choices
from euchre_league.exchange.parsers.roles import ROLES
from euchre_league.leagues.access import Actor
from scoring import VARIANTS

_OPTIONS = {"answers": "answer", "names": "same", "dates": "block-date"}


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
        add("--answer", nargs=2, action="append", default=[], metavar=("KEY", "VALUE"))
        add("--block-date", nargs=2, action="append", default=[], metavar=("KEY", "DAY"))
        add("--corrections", choices=plan.FOR_CORRECTIONS, help="for rows that mend a game")
        add("--repeats", choices=plan.FOR_REPEATS, help="for games that the league has")

    def handle(self, *args: Any, **options: Any) -> None:
        league = league_called(options["league"])
        plain = ("date_order", "variant", "target", "hands", "time_called", "sheet", "columns")
        try:
            days = {key: str(date.fromisoformat(day)) for key, day in options["block_date"]}
        except ValueError:
            raise CommandError("Write a block's date as 2026-03-10.") from None
        choices = Choices(
            day=options["date"],
            names=dict(options["same"]),
            answers=dict(options["answer"]),
            dates=days,
            **{key: options[key] for key in plain},
        )
        decisions, file = {key: options[key] for key in ("corrections", "repeats")}, options["file"]
        try:
            made = previews.preview(league, file.read_bytes(), file.name, choices, decisions)
        except OSError as error:
            raise CommandError(f"Can't read {file}: {error.strerror}.") from error
        except Problem as problem:
            raise CommandError(problem.detail) from problem
        self._finish(made)
        self._check(made)
        if not options["dry_run"]:
            self._finish(made := services.start(made, Actor()))
        self._report(made, options["dry_run"])
        previews.discard([made])

    def _check(self, made: Import) -> None:
        if not (refusal := selectors.refusal(made)):
            return
        previews.discard([made])
        asked = []
        for each in selectors.unanswered(made):
            values = " or ".join(f"{one['value']} ({one['label']})" for one in each["options"])
            values = values or ("YYYY-MM-DD" if each["field"] == "dates" else "ROLE…")
            option = _OPTIONS.get(each["field"], each["field"].replace("_", "-"))
            about = each["about"] and f"{shlex.quote(each['about'])} "
            asked.append(f"{each['message']} Give --{option} {about}{values}.")
        raise CommandError("\n".join(asked) or refusal.detail)

    def _report(self, made: Import, dry_run: bool) -> None:
        write = self.stdout.write
        for note in selectors.notes(made):
            write(note)
        for each in made.summary["blocks"] if dry_run else ():
            write(f"Block {shlex.quote(each['key'])}: {each['day'] or 'no date'}")
        for each in selectors.problems(made)[:]:
            place = f"{each['sheet']} row {each['row']}".strip()
            write(f"{place}: {each['message']}{' Left out.' * each['left_out']}")
        if totals.counts(made):
            self._report_totals(made, dry_run)
        elif dry_run:
            write(f"Would add {selectors.games_to_add(made)} games and skip {made.games_skipped}.")
        else:
            write(f"Added {made.games_added} games and skipped {made.games_skipped}.")
        if count := made.summary.get("to_apply") if dry_run else made.games_corrected:
            write(f"{'Would correct' if dry_run else 'Corrected'} {count} of those skipped.")

    def _report_totals(self, made: Import, dry_run: bool) -> None:
        for each in totals.first_nights(made) if dry_run else ():
            self.stdout.write(f"{each['sentence']} ({each['best']})")
        new = "{nights_added} nights and {added} totals"
        said = "Added " + new + ", skipped {skipped} and corrected {corrected}."
        if dry_run:
            said = "Would add " + new + ", skip {skipped} and correct {corrected}."
        self.stdout.write(said.format_map(totals.counts(made) or {}))

    def _finish(self, made: Import) -> None:
        while made.stage in OWED:
            if not worker.take_turn(made.league_id):
                time.sleep(0.2)  # A running server's worker has it.
            made.refresh_from_db()
        if made.fault:
            raise CommandError(f"{say(made.fault)} Nothing was kept.")
