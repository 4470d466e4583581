"""Finds and rewrites the notes of adjustments, in games, their history and nights."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from euchre_league.events.models import Attendee
from euchre_league.games.models import Change, Game
from euchre_league.games.services import touch_games
from euchre_league.leagues.models import League

HISTORY_FIELDS = ("before", "after", "dropped")
NOTE = '"note"'


def notes_of(league: League) -> list[str]:
    """Return each different note once."""
    stored = [*_games(league).values_list("hands"), *_changes(league).values_list(*HISTORY_FIELDS)]
    reasons = _attendees(league).values_list("adjustment_reason", flat=True)
    return sorted({*reasons, *(hand["note"] for hand in _hands_with_notes(stored))})


def replace_note(league: League, old: str, new: str) -> None:
    """Replace a note wherever it is stored. Call it with the league locked."""
    for game in _games(league).select_for_update(no_key=True):
        if _replace(game.hands, old, new):
            touch_games(league.pk, Game.objects.filter(pk=game.pk), hands=game.hands)
    _attendees(league).filter(adjustment_reason=old).update(adjustment_reason=new)
    for change in _changes(league):
        if _replace([getattr(change, name) for name in HISTORY_FIELDS], old, new):
            change.save(update_fields=HISTORY_FIELDS)


def _attendees(league: League) -> QuerySet[Attendee]:
    return Attendee.objects.filter(night__league=league).exclude(adjustment_reason="")


def _games(league: League) -> QuerySet[Game]:
    return league.games.filter(hands__icontains=NOTE)


def _changes(league: League) -> QuerySet[Change]:
    has_note = Q(before__icontains=NOTE) | Q(after__icontains=NOTE) | Q(dropped__icontains=NOTE)
    return Change.objects.filter(has_note, league=league)


def _replace(stored: Any, old: str, new: str) -> bool:
    hands = [hand for hand in _hands_with_notes(stored) if hand["note"] == old]
    for hand in hands:
        hand["note"] = new
    return bool(hands)


def _hands_with_notes(stored: Any) -> Iterator[dict[str, Any]]:
    if isinstance(stored, dict):
        if stored.get("note"):
            yield stored
        stored = list(stored.values())
    if isinstance(stored, list | tuple):
        for each in stored:
            yield from _hands_with_notes(each)
