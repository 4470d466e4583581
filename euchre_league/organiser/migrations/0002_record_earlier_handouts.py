"""Earlier releases did not record who was shown a key, so each counts as shown to all who could."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db import migrations

ROWS_A_BATCH = 1000


def record_handouts(apps: Any, schema_editor: Any) -> None:
    Key, Handout = apps.get_model("leagues", "Key"), apps.get_model("leagues", "Handout")
    Game = apps.get_model("games", "Game")
    for league in apps.get_model("leagues", "League").objects.values_list("pk", flat=True):
        keys = list(Key.objects.filter(league=league, revoked_at=None))
        sources = {}
        if any(key.scope for key in keys):
            games = Game.objects.filter(league=league).exclude(source="")
            sources = {str(uuid): source for uuid, source in games.values_list("uuid", "source")}
        rows = (Handout(key=key, through=through) for key, through in _pairs(keys, sources))
        Handout.objects.bulk_create(rows, batch_size=ROWS_A_BATCH, ignore_conflicts=True)
    # A calendar's key opens its feed alone, so no browser needs to hold one.
    apps.get_model("leagues", "HeldKey").objects.filter(key__scope__startswith="calendar:").delete()


def _pairs(keys: list[Any], sources: dict[str, str]) -> Iterator[tuple[Any, Any]]:
    """Yields each key with every other key whose holder could have been shown it."""
    organisers = [key for key in keys if key.role == "organiser"]
    scorekeepers = defaultdict(list)
    for key in keys:
        if key.role == "scorekeeper":
            scorekeepers[key.scope].append(key)
    for key in keys:
        could = list(organisers)
        if key.scope.startswith("calendar:"):
            could += scorekeepers[""]
        elif key.scope and ":" not in key.scope:  # A game's, which its table's key showed too.
            for scope in {"", key.scope, sources.get(key.scope, "")}:
                could += scorekeepers[scope]
        yield from ((key, through) for through in could if through != key)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("leagues", "0002_handout"),
        ("organiser", "0001_initial"),
    ]

    operations = [migrations.RunPython(record_handouts, migrations.RunPython.noop)]
