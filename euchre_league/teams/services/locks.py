"""The lock and the log line that every write to a competition uses."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import lock_league
from euchre_league.teams.models import Competition
from euchre_league.teams.selectors import find_competition


@contextmanager
def locked(competition: Competition) -> Iterator[Competition]:
    """Yield the competition freshly read, in a transaction that holds its league's lock."""
    with transaction.atomic():
        yield find_competition(lock_league(competition.league_id), competition.pk)


def mark_changed(competition: Competition) -> None:
    """Raise the competition's version, which is part of each calendar event's sequence."""
    row = Competition.objects.filter(pk=competition.pk)
    row.update(version=F("version") + 1, updated_at=timezone.now())


def note(competition: Competition, actor: Actor, action: str, **details: object) -> None:
    mark_changed(competition)
    log.note(competition.league, actor, action, competition=competition.pk, **details)
