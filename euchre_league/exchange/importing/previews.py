"""Reads a file for a league, and keeps what was found until the organiser says to go ahead."""

from dataclasses import asdict
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from euchre_league.base.background import wake
from euchre_league.exchange.importing import parts
from euchre_league.exchange.importing.surveying import Findings, summary_of, survey
from euchre_league.exchange.importing.wording import refusals_in_words
from euchre_league.exchange.models import Import, Stage
from euchre_league.exchange.reading import cells, files, workbooks
from euchre_league.exchange.reading.findings import Choices, Reading, UnreadableError
from euchre_league.leagues.access import Actor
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
    go_ahead: Actor | None = None,
) -> Import:
    """Changes nothing in the league. A file that can't be read at all raises a Problem.

    A long reading is left to the task, which then starts the import if `go_ahead` says who asked.
    """
    day = choices.day or league.day_of(timezone.now())
    made = Import(league=league, file_name=cells.name(file_name)[-100:], day=day)
    made.choices = asdict(choices) | {"day": choices.day and choices.day.isoformat()}
    made.actor = asdict(go_ahead) if go_ahead else {}
    with refusals_in_words():
        findings = _read_if_quick(made, data)
    made.save()
    parts.keep_file(made, data)
    # The summary comes last, since a preview with none was cut off, and is never shown.
    if findings:
        findings.keep(made)
    else:
        made.stage, made.started_at = Stage.READING, timezone.now()
        made.summary = summary_of(Reading())
    made.save()
    if made.stage == Stage.READING:
        wake(ADVANCE, league.pk)
    discard(list(league.imports.filter(stage=Stage.PREVIEW).order_by("-id")[MOST_PREVIEWS:]))
    return made


def _read_if_quick(made: Import, data: bytes) -> Findings | None:
    if files.is_own_export(data):
        files.check_export_size(len(data))
    else:
        files.check(data)
    if data.startswith(files.GZIP):  # It may unpack to any size.
        return None
    if len(data) > (QUICK_BYTES // 4 if workbooks.is_workbook(data) else QUICK_BYTES):
        return None
    try:
        return survey(made, data, QUICK_SECONDS)
    except UnreadableError as error:
        if error.code in ("too_slow", "rate_limited"):
            return None
        raise


def read_again(old: Import, choices: Choices, go_ahead: Actor | None) -> Import:
    """A new preview in place of the old, whose page may be open elsewhere."""
    new = preview(old.league, parts.file_of(old), old.file_name, choices, go_ahead)
    discard([old])
    return new


def discard(previews: list[Import]) -> None:
    for each in previews:
        with transaction.atomic():
            if Import.objects.select_for_update().filter(pk=each.pk, stage=Stage.PREVIEW).first():
                Import.objects.filter(pk=each.pk).delete()


def discard_old() -> None:
    old = Import.objects.filter(stage=Stage.PREVIEW, created_at__lt=timezone.now() - KEPT_FOR)
    discard(list(old.only("pk")[:20]))
