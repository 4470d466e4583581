"""Starting and undoing an import. The work itself is owed to the task `exchange.advance`."""

from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.background import wake
from euchre_league.base.problems import Problem, not_found
from euchre_league.exchange.importing import previews, showing, surveying
from euchre_league.exchange.models import Import, Part, Stage
from euchre_league.exchange.reading.findings import Reading
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league


def imports_of(league: League) -> QuerySet[Import]:
    """Those that were started, newest first."""
    return (
        league.imports.exclude(stage=Stage.PREVIEW).exclude(actor={}).order_by("-started_at", "-id")
    )


def find_import(league: League, uuid: UUID | None) -> Import:
    found = league.imports.filter(uuid=uuid).first() if uuid else None
    if found is None or not found.summary:
        raise not_found()
    return found


def start(made: Import, actor: Actor) -> Import:
    """Safe to send again. Refuses while a required question is open."""
    if unanswered := showing.unanswered(made):
        raise Problem(
            400,
            "answer_needed",
            showing.how_to_answer(unanswered[0]),
            field=unanswered[0]["field"],
            questions=showing.questions(made),
            columns=made.summary["columns"],
        )
    begun = {"started_at": timezone.now(), "games_skipped": 0, "actor": asdict(actor)}
    return _move(made, [Stage.PREVIEW], Stage.RUNNING, actor, "imported", **begun)


def undo(made: Import, actor: Actor) -> Import:
    """Safe to send again. It also stops an import that is still running."""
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
        wake(previews.ADVANCE, league.pk)
    return find_import(league, made.uuid)


def forget_names(league: League) -> None:
    """Drop all that past imports quote from their files, for when a player asks to be forgotten."""
    previews.discard(list(league.imports.filter(stage=Stage.PREVIEW)))
    Part.objects.filter(owner__league=league, kind=Part.Kind.PROBLEMS).delete()
    for each in league.imports.exclude(stage=Stage.READING):
        bare = surveying.summary_of(Reading(each.summary.get("shape", "")))
        Import.objects.filter(pk=each.pk).update(summary=bare, choices={}, problem_count=0)
