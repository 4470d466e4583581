"""Score cards, gathered into the tables that they were kept at, and seated."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.findings import Reading, RowError
from euchre_league.exchange.reading.outcomes import report_respelling
from euchre_league.exchange.reading.records import Record
from scoring.phrases import gettext_noop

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


@cells.remembered
def points_and_mark(text: str) -> tuple[int | None, str]:
    """A hand's cell may hold the caller's mark too, as "2*"."""
    if (points := cells.number(text)) is not None:
        return points, ""
    found = _MARKED.fullmatch(text[:20])
    if found is None:
        return None, text.strip("-–—.")
    return cells.number(found[2]), (found[1] + found[3]).strip("() ")


def read_card(record: Record) -> Card:
    ours = [record["player"], *record.filled("partner")[:1]]
    theirs = record.filled("opponent")[:2]
    if not record.has("partner"):
        ours = list(cells.team(ours[0]))
    if len(theirs) == 1:
        theirs = list(cells.team(theirs[0]))
    names = tuple(map(cells.name, (*ours, *theirs)))
    points = tuple(points_and_mark(text)[0] for text in record.each("hand_points"))
    return Card(record, names, tuple(map(cells.fold, names)), len(ours) == 2, points)


def gather(cards: Sequence[Card]) -> list[Table]:
    if cards and cards[0].record.has("opponent"):
        return _by_names(cards)
    return _by_position(cards)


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


def seat(table: Table, reading: Reading) -> tuple[tuple[str, ...], list[Card | None]]:
    """The players in seat order, and the card of each. Most of the cards outvote a slip."""
    for card in table:
        cells.check_no_bye(card.names)
    votes: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for card in table:
        votes.update(dict.fromkeys(filter(None, card.folded), 2))
        votes[card.folded[0]] += bool(card.folded[0])  # People spell their own names best.
        spelling = dict(zip(card.folded, card.names, strict=True)) | spelling
    seats = 4 if len(table) == 4 or any(card.partnered for card in table) else 3
    names = [name for name, count in votes.most_common(seats) if count]
    if len(names) < seats:
        raise RowError("bad_players", gettext_noop("The other rows of this table are missing."))
    owners = _owners(table, names)
    names.sort(key=lambda name: owners[name].record.place if name in owners else ("\uffff", 0))
    if seats == 4:
        ours = _partnership(names, owners)
        theirs = [name for name in names if name not in ours]
        names = [ours[0], theirs[0], ours[1], theirs[1]]
    for owner, card in owners.items():
        _report_slips(card, owner, names, spelling, reading)
    return tuple(spelling[name] for name in names), [owners.get(name) for name in names]


def _owners(table: Table, names: list[str]) -> dict[str, Card]:
    owners = {card.folded[0]: card for card in table if card.folded[0] in names}
    for card in table:
        if owners.get(card.folded[0]) is not card:
            free = [name for name in names if name not in owners and name not in card.folded[1:]]
            if len(free) != 1:
                raise RowError(
                    "bad_players", gettext_noop("The rows of this table disagree on who played.")
                )
            owners[free[0]] = card
    return owners


def _partnership(names: list[str], owners: dict[str, Card]) -> list[str]:
    """The first player and their partner: as named, or by a team's label, or by equal points."""
    votes: Counter[frozenset[str]] = Counter()
    for owner, card in owners.items():
        votes[frozenset((owner, *card.folded[1:2]))] += 4 * card.partnered
        votes[frozenset(card.folded[2:])] += 2 * card.partnered
    for (one, a), (other, b) in combinations(owners.items(), 2):
        labelled = bool(a.record["side"]) and cells.fold(a.record["side"]) == cells.fold(
            b.record["side"]
        )
        level = a.points == b.points and a.record["total"] == b.record["total"]
        votes[frozenset((one, other))] += 4 * labelled + level

    def support(partner: str) -> int:
        ours = frozenset((names[0], partner))
        return votes[ours] + votes[frozenset(names) - ours]

    ranked = [list(tied) for _, tied in groupby(sorted(names[1:], key=support), support)]
    if len(ranked[-1]) > 1:
        raise RowError("bad_players", gettext_noop("The rows don't show who played with whom."))
    return [names[0], ranked[-1][0]]


def _report_slips(
    card: Card, owner: str, names: list[str], spelling: dict[str, str], reading: Reading
) -> None:
    at = names.index(owner)
    ours = [owner, names[(at + 2) % 4]] if card.partnered and len(names) == 4 else [owner]
    said = card.folded[len(ours) :]
    theirs = [name for name in names if name not in ours]
    unnamed = iter([name for name in theirs if name not in said])
    meant = ours + [name if name in theirs else next(unnamed, name) for name in said]
    for written, folded, right in zip(card.names, card.folded, meant, strict=True):
        if folded == right:
            continue
        if folded == owner:
            reading.report(
                card.record.place,
                "name_settled",
                gettext_noop(
                    "%(name)s is listed as their own opponent or partner. "
                    "The other rows of this table show that %(other)s is meant."
                ),
                name=written,
                other=spelling[right],
            )
        else:
            report_respelling(reading, card.record, written, spelling[right])
