"""Notes the rows that are deleted for good, since they can't keep a flag."""

from typing import Any

from django.db.models import QuerySet

from euchre_league.base.tracked import Tracked
from euchre_league.changes.models import ChangeList, Deletion
from euchre_league.changes.types import GAME, LEAGUE, TYPES, WITH_GAMES


def note_deletion(sender: type[Tracked], rows: QuerySet[Any], **signal: object) -> None:
    [kind] = (each for each in TYPES if each.model is sender)
    if kind == LEAGUE:
        return  # Its list goes with it.
    # Once they are locked, a first reader has either made the list or won't see them.
    locked = kind.rows.filter(pk__in=rows.values("pk"), league__isnull=False)
    going = list(locked.select_for_update().values_list("league", kind.key, "pk"))
    lists = ChangeList.objects.filter(pk__in={league for league, _key, _row in going})
    if not (read := set(lists.values_list("pk", flat=True))):
        return
    Deletion.objects.bulk_create(
        Deletion(change_list_id=league, type=kind.name, key=str(key), row=row)
        for league, key, row in going
        if league in read
    )
    # A game's link to its night or match goes too, and a reader could no longer follow it.
    ids = [row for _league, _key, row in going]
    if kind == GAME:
        for other in WITH_GAMES:
            linked = GAME.rows.filter(pk__in=ids).values(other.from_game)
            other.rows.filter(pk__in=linked).list_again()
    elif kind.from_game:
        GAME.rows.filter(**{f"{kind.from_game}__in": ids}).list_again()
