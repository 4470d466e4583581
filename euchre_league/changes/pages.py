"""Reads a league's list of changes, a page at a time."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.changes.models import Entry, Turn
from euchre_league.changes.services import last_turn, take_turn
from euchre_league.changes.types import GAME, LEAGUE, PLAYER, TYPES, Type
from euchre_league.games.selectors import MOST_IDS
from euchre_league.leagues.models import League

PAGE = MOST_IDS  # So that one call fetches a page's games.
_CURSOR = re.compile(r"([0-9a-f]{16})-([0-9]{1,18})-([0-9]{1,18})")


class Place(NamedTuple):
    """A place in the list: the entries after it are yet to be read."""

    turn: int = 0
    entry: int = 0


class Changed(NamedTuple):
    type: str
    id: str
    deleted: bool
    merged_into: int | None = None


class Page(NamedTuple):
    results: list[Changed]
    cursor: str
    more: bool


def page_of_changes(league: League, since: str | None) -> Page:
    """What has changed since that cursor, or everything. What waits is listed first."""
    turn, waiting = last_turn(league)
    place = _read_cursor(league, since, turn) if since else Place()
    entries = _entries_after(place, turn) if turn else []
    if turn is None or (waiting and len(entries) <= PAGE):
        turn, waiting = take_turn(league)
        entries = _entries_after(place, turn)
    shown, more = entries[:PAGE], len(entries) > PAGE
    place = Place(shown[-1].turn, shown[-1].pk) if more else Place(turn.number + 1)
    cursor = f"{turn.token}-{place.turn}-{place.entry}"
    return Page(_as_they_are(league, shown), cursor, more or waiting)


def _read_cursor(league: League, cursor: str, last: Turn | None) -> Place:
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise invalid("since", _("This is not a cursor. Send the last answer's, or none."))
    turns = Turn.objects.filter(change_list=league.pk, token=parts[1])
    if last is None or not (last.token == parts[1] or turns.exists()):
        detail = _(
            "This cursor is from before a backup was restored, or from another league. "
            "Drop your copy, and start again with no cursor."
        )
        raise Problem(410, "cursor_expired", detail, field="since")
    return Place(int(parts[2]), int(parts[3]))


def _entries_after(place: Place, last: Turn) -> list[Entry]:
    """A page's entries and one more, up to the end of the `last` turn."""
    if place.turn > last.number:
        return []
    entries = Entry.objects.filter(change_list=last.change_list_id).order_by("turn", "id")
    # Two queries, since with OR a database would read all of a long turn for each page.
    found = list(entries.filter(turn=place.turn, pk__gt=place.entry)[: PAGE + 1])
    if len(found) <= PAGE and place.turn < last.number:
        later = entries.filter(turn__gt=place.turn, turn__lte=last.number)
        found += later[: PAGE + 1 - len(found)]
    return found


def _as_they_are(league: League, entries: list[Entry]) -> list[Changed]:
    """Whether each is deleted or merged is read now, so that an entry can't be out of date."""
    found = {(LEAGUE.name, str(league.pk)): Changed(LEAGUE.name, league.slug, False)}
    for kind in TYPES:
        if kind != LEAGUE and (keys := [each.key for each in entries if each.type == kind.name]):
            found |= {(kind.name, each.id): each for each in _existing(league, kind, keys)}
    return [
        found.get((each.type, each.key), Changed(each.type, each.key, True)) for each in entries
    ]


def _existing(league: League, kind: Type, keys: list[str]) -> list[Changed]:
    extra = {GAME: ["deleted_at"], PLAYER: ["merged_into"]}.get(kind, [])
    # Asked for the league too, SQLite would read all of its games.
    rows = kind.rows.filter(**{f"{kind.key}__in": keys}).values(kind.key, "league", *extra)
    return [
        Changed(kind.name, str(row[kind.key]), bool(row.get("deleted_at")), row.get("merged_into"))
        for row in rows
        if row["league"] == league.pk
    ]
