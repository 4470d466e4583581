"""Score cards, gathered into the tables that they were kept at."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.records import Record

_MARKED = re.compile(r"(\D*?) ?([-−]?[0-9]{1,3})(?:[.,]0+)? ?(\D*)")
_NEARBY = 8


class Card(NamedTuple):
    """One player's row. `names` starts with the player's own; a partner's comes next."""

    record: Record
    names: tuple[str, ...]
    folded: tuple[str, ...]
    partnered: bool
    points: tuple[int | None, ...]


Table = list[Card]


@cells.cached
def points_and_mark(text: str) -> tuple[int | None, str]:
    """A hand's cell may hold the caller's mark too, as "2*"."""
    if (points := cells.number(text)) is not None:
        return points, ""
    found = _MARKED.fullmatch(text[:20])
    if found is None:
        return None, text.strip("-–—.")
    return cells.number(found[2]), (found[1] + found[3]).strip("() ")


def read_card(record: Record) -> Card:
    roster = record.layout.roster
    ours = [record["player"], *record.filled("partner")[:1]]
    ours = list(map(roster.player, ours)) if record.has("partner") else roster.side(ours)[:2]
    names = (*ours, *roster.side(record.filled("opponent"))[:2])
    points = tuple(points_and_mark(text)[0] for text in record.each("hand_points"))
    return Card(record, names, tuple(map(cells.fold, names)), len(ours) == 2, points)


def gather(cards: Sequence[Card]) -> list[Table]:
    if cards and cards[0].record.has("opponent"):
        seen: Counter[object] = Counter()
        return _by_names(each for card in cards for each in _with_visitors_apart([card], seen))
    return [_with_visitors_apart(table, Counter()) for table in _by_position(cards)]


def _with_visitors_apart(cards: Table, seen: Counter[object]) -> Table:
    """The cards, with each "Guest" at the table numbered alike on all of them.

    A visitor is known by their partner. Visitors whose cards read the same take turns.
    """
    if not any(cells.is_visitor(name) for card in cards for name in card.names):
        return cards
    keys = []
    for card in cards:
        same = card.record.slot(), card.folded[:2], frozenset(card.folded)
        turn = seen[same]
        seen[same] += 1
        partners = [*card.folded, ""] if card.partnered else [""] * (len(card.names) + 1)
        mentions = [(name, partners[at ^ 1]) for at, name in enumerate(card.folded)]
        turns = [
            (at + turn) % 2 if a == b else turn * (not b) for at, (a, b) in enumerate(mentions)
        ]
        keys.append(list(zip(mentions, turns, strict=True)))
    spelling = {f: name for card in cards for f, name in zip(card.folded, card.names, strict=True)}
    people = sorted({key for each in keys for key in each})
    apart = cells.with_visitors_apart([spelling[name] for (name, _), _ in people])
    named = (tuple(apart[people.index(key)] for key in each) for each in keys)
    return [
        card._replace(names=names, folded=tuple(map(cells.fold, names)))
        for card, names in zip(cards, named, strict=True)
    ]


def _by_position(cards: Sequence[Card]) -> list[Table]:
    """With no opponents named, a table is its number, or else rows that follow one another."""
    slots = defaultdict(list)
    slot: tuple[str, ...] = ("",) * 4
    for card in cards:
        slot = tuple(new or old for new, old in zip(card.record.slot(), slot, strict=True))
        slots[slot].append(card)
    tables = []
    for group in slots.values():
        by_team = group[0].partnered and not group[0].record.has("partner")
        size = 2 if by_team else 4
        if len(group) % 4 and not len(group) % 3 and not group[0].partnered:
            size = 3
        tables += [group[start : start + size] for start in range(0, len(group), size)]
    return tables


def _by_names(cards: Iterable[Card]) -> list[Table]:
    tables: list[Table] = []
    # Tables with a seat free, under each name at them and under all their names together.
    waiting: dict[object, dict[int, Table]] = defaultdict(dict)
    for card in cards:
        slot = card.record.slot()
        last = tables[-1] if tables and tables[-1][0].record.slot() == slot else None
        table = last if last and _fit(last, card, True) == (2, True, True) else None
        if table is None:
            nearby = [t for key in _keys(card, slot) for t in _ends(waiting.get(key, {}))]
            table = max(nearby, key=lambda each: _fit(each, card, each is last), default=None)
        if table is None or not _fit(table, card, table is last)[0]:
            tables.append(table := [])
            for key in _keys(card, slot):
                waiting[key][id(table)] = table
        table.append(card)
        if len(table) >= max(len(table[0].names), 3):
            for key in _keys(table[0], slot):
                waiting[key].pop(id(table), None)
                if not waiting[key]:
                    del waiting[key]
    return tables


def _keys(card: Card, slot: tuple[str, ...]) -> list[object]:
    return [(slot, frozenset(card.folded)), *((slot, name) for name in card.folded)]


def _ends(tables: dict[int, Table]) -> list[Table]:
    ends = (zip(range(_NEARBY), each, strict=False) for each in (tables, reversed(tables)))
    return [tables[key] for key in dict.fromkeys(key for end in ends for _, key in end)]


def _fit(table: Table, card: Card, adjacent: bool) -> tuple[int, bool, bool]:
    """2 if the card names this table's players, 1 if it does but for a slip, else 0."""
    seats = max(len(table[0].names), 3)
    if len(table) >= seats or any(each.folded[0] == card.folded[0] for each in table):
        return 0, False, False
    names = set(card.folded)
    shared = max(len(names.intersection(each.folded)) for each in table)
    agrees = all(each.points == card.points for each in table if _partners(each, card))
    if shared == seats:
        return 2, agrees, adjacent
    # In one round a player is at one table, so there a looser match is safe.
    in_round = bool(card.record["round"] or card.record["game"] or card.record["table"])
    vouched = agrees and any(_partners(each, card) for each in table)
    if (shared == seats - 1 and (in_round or adjacent or vouched)) or (
        shared == 2 and adjacent and in_round
    ):
        return 1, agrees, adjacent
    return 0, False, False


def _partners(one: Card, other: Card) -> bool:
    return one.partnered and one.folded[1] == other.folded[0]
