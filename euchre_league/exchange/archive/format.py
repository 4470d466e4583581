"""What the writer and the reader of an export share."""

from typing import Any

from django.apps import apps

MERGE = "organiser.Merge"
NAME = "euchre-league"
# Raise it when a reader of the last version would get a file wrong, and go on reading the old.
VERSION = 1


def merges() -> Any:
    """The model of a merge that stands. Its app is built on this one, so it is found by name."""
    return apps.get_model(MERGE)
