"""The constants and helpers that an export's writer and reader share."""

from datetime import datetime
from hashlib import blake2b
from typing import Any
from uuid import UUID

from django.apps import apps

MERGE = "organiser.Merge"
NAME = "euchre-league"
# Raise it when a reader of the last version would get a file wrong, and go on reading the old.
VERSION = 2


def merges() -> Any:
    """The Merge model. Its app imports this one, so it is looked up by name."""
    return apps.get_model(MERGE)


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp()) * 1000 + moment.microsecond // 1000


def mark_of(game_id: UUID) -> str:
    """The fingerprint of a game that a file gives by its id."""
    return blake2b(game_id.bytes, digest_size=12).hexdigest()
