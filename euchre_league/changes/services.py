"""Adds to a league's list the rows that have changed since it was last read.

Only committed rows are seen, and readers add them one turn at a time. So a write that commits
late gets a late place, and no cursor has passed it. A reader never waits for a writer's rows.
"""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Exists, Q, QuerySet, Subquery
from django.db.models.lookups import IsNull

from euchre_league.changes.models import ChangeList, Deletion, Entry, Turn
from euchre_league.changes.types import GAME, LEAGUE, NIGHT, PLAYER, TYPES, WITH_GAMES, Type
from euchre_league.leagues.models import League, Player

ROWS_A_TURN = 500


def last_turn(league: League) -> tuple[Turn | None, bool]:
    """The list's last turn, if it has one, and whether any change waits to be listed."""
    waiting = Q(Exists(Deletion.objects.filter(change_list=league.pk)))
    for kind in TYPES:
        # Not `Exists`, which would drop the order that `unlisted` needs for its index.
        waiting |= Q(IsNull(Subquery(kind.unlisted(league.pk).values("pk")[:1]), False))
    turns = Turn.objects.filter(change_list=league.pk).order_by("-number")
    turn = turns.annotate(waiting=waiting).first()
    return turn, turn is None or turn.waiting


@transaction.atomic
def take_turn(league: League) -> tuple[Turn, bool]:
    """List a batch of what waits. Returns the new turn, and whether the batch was full."""
    changes, _made = ChangeList.objects.select_for_update().get_or_create(league=league)
    changes.last_turn += 1
    changes.save(update_fields=["last_turn"])
    turn = Turn.objects.create(change_list=changes, number=changes.last_turn)
    room = ROWS_A_TURN - _list_deletions(turn)
    for kind in TYPES:
        if room:
            room -= _list_rows(turn, kind, room)
    return turn, not room


def _list_deletions(turn: Turn) -> int:
    rows = Deletion.objects.filter(change_list=turn.change_list_id).order_by("id")[:ROWS_A_TURN]
    if deletions := list(rows):
        _add(turn, {(each.type, each.key): each.row for each in deletions})
        Deletion.objects.filter(pk__in=[each.pk for each in deletions]).delete()
    return len(deletions)


def _list_rows(turn: Turn, kind: Type, most: int) -> int:
    """List up to `most` changed rows, and those that show them. Returns how many are done with."""
    waiting = kind.unlisted(turn.change_list_id)
    if not (keys := dict(waiting.values_list("pk", kind.key)[:most])):
        return 0
    # One that a writer holds is listed for what it has committed, and stays unlisted for the rest.
    rows = kind.rows.filter(pk__in=keys).order_by()
    free = list(rows.select_for_update(no_key=True, skip_locked=True).values_list("pk", flat=True))
    flags, shared = {"listed": True}, []
    if kind.model.SHARED:
        flags["shared_listed"] = True
        shared = list(rows.filter(shared_listed=False).values_list("pk", flat=True))
    kind.rows.filter(pk__in=free).update(**flags)
    _add(turn, {(kind.name, str(key)): row for row, key in keys.items()})
    if kind == LEAGUE:
        _follow_league(turn, everything=bool(shared))
    elif kind == PLAYER:
        _follow_players(turn, keys, shared)
    elif kind == GAME:
        _follow_games(turn, keys)
    return len(free)


def _follow_league(turn: Turn, *, everything: bool) -> None:
    if everything:  # Their addresses or their times have changed.
        kinds = [each.name for each in (GAME, *WITH_GAMES)]
        _entries(turn).filter(type__in=kinds).update(turn=turn.number)
    else:  # Until a night ends, the league's ranking breaks its ties.
        nights = NIGHT.rows.filter(league=turn.change_list_id, ranking__isnull=True)
        _move(turn, NIGHT, nights.values_list("pk", flat=True))


def _follow_players(turn: Turn, changed: Collection[int], renamed: Collection[int]) -> None:
    """A merged player's answer is the kept one's, which has the names of both."""
    merged = Player.objects.filter(league=turn.change_list_id, merged_into__isnull=False)
    merges = list(merged.values_list("pk", "merged_into"))
    _move(turn, PLAYER, _with_merged(changed, merges))
    # A night or a team keeps the duplicate, and shows whoever they are now.
    if named := _with_merged(renamed, merges, only_duplicates=True):
        for kind in TYPES:
            for lookup in kind.players:
                rows = kind.rows.filter(**{f"{lookup}__in": named}).values("pk")
                _entries(turn).filter(type=kind.name, row__in=rows).update(turn=turn.number)


def _with_merged(
    players: Collection[int], merges: list[tuple[int, Any]], *, only_duplicates: bool = False
) -> set[int]:
    """The players, with all who were merged into them or they into, however indirectly."""
    steps = [(kept, duplicate) for duplicate, kept in merges] + ([] if only_duplicates else merges)
    found = set(players)
    while more := {other for one, other in steps if one in found} - found:
        found |= more
    return found


def _follow_games(turn: Turn, games: Collection[int]) -> None:
    lookups = [kind.from_game for kind in WITH_GAMES]
    links = list(GAME.rows.filter(pk__in=games).values(*lookups))
    for kind in WITH_GAMES:
        _move(turn, kind, {each[kind.from_game] for each in links} - {None})


def _add(turn: Turn, rows: dict[tuple[str, str], int]) -> None:
    """Put these at the end of the list. `rows` has each one's primary key, by its type and key."""
    Entry.objects.bulk_create(
        (
            Entry(change_list_id=turn.change_list_id, type=kind, key=key, row=row, turn=turn.number)
            for (kind, key), row in rows.items()
        ),
        update_conflicts=True,
        unique_fields=["change_list", "type", "key"],
        update_fields=["row", "turn"],
    )


def _move(turn: Turn, kind: Type, keys: Collection[object] | QuerySet[Any]) -> None:
    """Move these to the end of the list. One with no entry yet is unlisted, and will get one."""
    entries = _entries(turn).filter(type=kind.name, key__in=[str(each) for each in keys])
    entries.update(turn=turn.number)


def _entries(turn: Turn) -> QuerySet[Entry]:
    return Entry.objects.filter(change_list=turn.change_list_id)
