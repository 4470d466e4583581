"""What the writer and the reader of an export share."""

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
    """The model of a merge that stands. Its app is built on this one, so it is found by name."""
    return apps.get_model(MERGE)


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp()) * 1000 + moment.microsecond // 1000


def mark_of(game_id: UUID) -> str:
    """What an import remembers a game by, whichever id it has had to give it."""
    return blake2b(game_id.bytes, digest_size=12).hexdigest()
