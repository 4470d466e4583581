"""Reads a file for a league, and keeps what was found until the organiser says to go ahead."""

from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from euchre_league.base.background import wake
from euchre_league.exchange import parts
from euchre_league.exchange.archive.parse import unpacked_size
from euchre_league.exchange.imports.describe import refusals_in_words
from euchre_league.exchange.imports.summary import BYTES_A_GAME, Analysis, analyse, summary_of
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.parsers import cells, files, limits, workbooks
from euchre_league.exchange.parsers.results import Choices, ParseResult, UnreadableError
from euchre_league.games.services import dates
from euchre_league.leagues.models import League

ADVANCE = "exchange.advance"
# Up to these a file is read while its sender waits. Workbooks are compressed, and get a quarter.
QUICK_BYTES, QUICK_SECONDS = 2 * 1024 * 1024, 8
KEPT_FOR = timedelta(days=2)
MOST_PREVIEWS = 10


def preview(
    league: League,
    data: bytes,
    file_name: str,
    choices: Choices,
    decisions: dict[str, Any] | None = None,
) -> Import:
    """Reads a file into a preview, and changes no game. An unreadable file raises a Problem.

    A long reading is left to the task.
    """
    for given in filter(None, [choices.day, *map(date.fromisoformat, choices.dates.values())]):
        dates.check_played_at(league.noon_of(given))
        dates.check_not_future(league.noon_of(given), day_only=True)
    day = choices.day or league.day_of(timezone.now())
    made = Import(league=league, file_name=cells.name(file_name)[-100:], day=day)
    made.choices = {name: value for name, value in asdict(choices).items() if value}
    made.choices["day"] = choices.day and choices.day.isoformat()
    made.decisions = decisions or {}
    with refusals_in_words():
        size, weight = _measure(data)
        analysis = _read_if_quick(made, data) if size <= QUICK_BYTES else None
    made.save()
    parts.keep_file(made, data)
    # The summary comes last, since a preview with none was cut off, and is never shown.
    if analysis:
        analysis.keep(made)
    else:
        made.stage, made.started_at = Stage.READING, timezone.now()
        made.summary = summary_of(ParseResult()) | {"size": weight}
    made.save()
    if made.stage == Stage.READING:
        wake(ADVANCE, league.pk)
    discard(list(league.imports.filter(stage=Stage.PREVIEW).order_by("-id")[MOST_PREVIEWS:]))
    return made


def _measure(data: bytes) -> tuple[int, int]:
    """About how many bytes there are to read, and how many the games will take when stored."""
    if files.is_own_export(data):
        size = unpacked_size(data)
        return size, 5 * size
    files.check(data)
    size = len(data) * (4 if workbooks.is_workbook(data) else 1)
    return size, min(len(data) // 30, limits.MOST_ROWS) * BYTES_A_GAME


def _read_if_quick(made: Import, data: bytes) -> Analysis | None:
    try:
        return analyse(made, data, QUICK_SECONDS)
    except UnreadableError as error:
        if error.code in ("too_slow", "rate_limited"):
            return None
        raise


def read_again(old: Import, choices: Choices) -> Import:
    """A new preview. The old one never changes, so that Back and an open tab still work."""
    return preview(old.league, parts.file_of(old), old.file_name, choices)


def discard(previews: list[Import]) -> None:
    for each in previews:
        with transaction.atomic():
            if Import.objects.select_for_update().filter(pk=each.pk, stage=Stage.PREVIEW).first():
                Import.objects.filter(pk=each.pk).delete()


def discard_old() -> None:
    old = Import.objects.filter(stage=Stage.PREVIEW, created_at__lt=timezone.now() - KEPT_FOR)
    discard(list(old.only("pk")[:20]))
