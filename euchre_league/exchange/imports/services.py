"""Starts and undoes imports. The task `exchange.advance` does the work."""

import os
from collections.abc import Callable
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base import rate_limits
from euchre_league.base.background import wake
from euchre_league.base.exceptions import Problem, not_found
from euchre_league.exchange.imports import previews, selectors, summary
from euchre_league.exchange.models import Import, Part, Stage
from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import ParseResult
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league

# By address, in processor time: about 30 large files at once.
FILE_READS = rate_limits.Rate(30_000, 6 * rate_limits.HOUR)


def imports_of(league: League) -> QuerySet[Import]:
    """The league's imports that were started, newest first."""
    return (
        league.imports.exclude(stage=Stage.PREVIEW).exclude(actor={}).order_by("-started_at", "-id")
    )


def find_import(league: League, uuid: UUID | None) -> Import:
    found = league.imports.filter(uuid=uuid).first() if uuid else None
    if found is None or not found.summary:
        raise not_found()
    return found


def preview_for(request: HttpRequest, read: Callable[[], Import]) -> Import:
    """Make a preview, and count the sandbox's processor time against the sender's address."""
    FILE_READS.spend(request)
    before = _child_seconds()
    try:
        made = read()
    finally:
        FILE_READS.charge_time(request, min(_child_seconds() - before, previews.QUICK_SECONDS))
    if made.stage == Stage.READING:
        # The task can't reach this process's counts, so the most that it may take is charged now.
        FILE_READS.charge_time(request, limits.MOST_SECONDS)
    return made


def _child_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def start_for(
    request: HttpRequest, made: Import, actor: Actor, decisions: dict[str, Any] | None = None
) -> Import:
    """Start an import, and count what it will store against the sender's address."""
    if made.stage in (Stage.PREVIEW, Stage.READING) and not selectors.refusal(made):
        # The whole allowance is never free, as the upload itself has used some.
        size = made.summary.get("size", 0)
        first = min(size, rate_limits.STORED.count // 2)
        rate_limits.STORED.spend(request, first)
        rate_limits.STORED.charge(request, size - first)
    return start(made, actor, decisions)


def start(made: Import, actor: Actor, decisions: dict[str, Any] | None = None) -> Import:
    """Starts a previewed import, once. Refuses an open question, or a file with no game."""
    if made.stage == Stage.READING:
        # The task starts it once it is read. If it has been read meanwhile, that falls to us.
        Import.objects.filter(pk=made.pk, stage=Stage.READING).update(actor=asdict(actor))
        made.refresh_from_db()
    if refusal := selectors.refusal(made):
        raise refusal
    begun = {"started_at": timezone.now(), "games_skipped": 0, "actor": asdict(actor)}
    begun["decisions"] = made.decisions if decisions is None else decisions
    if made.stage != Stage.PREVIEW:
        return made
    return _move(made, [Stage.PREVIEW], Stage.RUNNING, actor, "imported", **begun)


def undo(made: Import, actor: Actor) -> Import:
    """Starts undoing an import, once. It also stops one that is still running."""
    if made.stage == Stage.PREVIEW or not made.actor:
        raise Problem(409, "conflict", _("This file was only previewed. There is nothing to undo."))
    return _move(
        made, [Stage.READING, Stage.RUNNING, Stage.DONE], Stage.UNDOING, actor, "import_undone"
    )


@transaction.atomic
def _move(
    made: Import, before: list[Stage], after: Stage, actor: Actor, action: str, /, **columns: object
) -> Import:
    league = lock_league(made.league_id)
    if Import.objects.filter(pk=made.pk, stage__in=before).update(stage=after, **columns):
        log.note(league, actor, action, id=str(made.uuid))
        if after == Stage.UNDOING:
            _keep_counts_in_log(league, made.uuid)
        wake(previews.ADVANCE, league.pk)
    return find_import(league, made.uuid)


def _keep_counts_in_log(league: League, uuid: UUID) -> None:
    """Copy an import's counts to its line of the log, before undoing takes them away."""
    counts = selectors.outcome_of(league.imports.get(uuid=uuid))
    entry = league.log.filter(action="imported", details__id=str(uuid))
    entry.update(details={"id": str(uuid), "counts": counts})


def forget_names(league: League) -> None:
    """Drop all that past imports quote from their files, for when a player asks to be forgotten."""
    previews.discard(list(league.imports.filter(stage=Stage.PREVIEW)))
    Part.objects.filter(owner__league=league, kind=Part.Kind.PROBLEMS).delete()
    for each in league.imports.exclude(stage=Stage.READING):
        bare = summary.summary_of(ParseResult(each.summary.get("shape", "")))
        bare |= {name: each.summary[name] for name in ("totals",) if name in each.summary}
        Import.objects.filter(pk=each.pk).update(summary=bare, choices={}, problem_count=0)
