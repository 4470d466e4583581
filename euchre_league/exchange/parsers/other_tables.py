"""Score cards kept at tables of two, or of five and more. Each is taken as it is written."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import mode

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.card_tables import Card, Table
from euchre_league.exchange.parsers.results import RowError
from euchre_league.exchange.parsers.table_sizes import USUAL, Seating, rules_at
from scoring.phrases import gettext_noop

_SAMPLE = 400


def gather(cards: Sequence[Card]) -> list[Table]:
    """The cards by table, or none if most tables are of the usual sizes."""
    sample = cards[:_SAMPLE]
    if not sample:
        return []
    record, largest = cards[0].record, max(len(_team(card)) for card in sample)
    # A misspelt partner is one name more, and no team more.
    size = mode(len(_names(table)) // largest * largest for table in _gathered(sample))
    # Two who are both "Guest" make a table look smaller.
    has_visitors = any(cells.is_visitor(name) for card in sample for name in card.names)
    if not rules_at(size) or not (size > USUAL.seats or (size == USUAL.sides and not has_visitors)):
        return []
    # Where no row says whose table it is, eight rows are two tables of four.
    is_told = record.has("opponent") or largest > USUAL.seats // USUAL.sides
    is_numbered = record.has("table") or record.has("game")
    return _gathered(cards) if is_told or (is_numbered and size % USUAL.seats) else []


def _gathered(cards: Sequence[Card]) -> list[Table]:
    tables: list[Table] = []
    latest: dict[Hashable, Table] = {}
    slot: tuple[str, ...] = ("",) * 4
    for card in cards:
        slot = tuple(new or old for new, old in zip(card.record.slot(), slot, strict=True))
        key = slot, card.record.has("opponent") and frozenset(_names([card]))
        if key not in latest or any(each.folded[0] == card.folded[0] for each in latest[key]):
            latest[key] = []
            tables.append(latest[key])
        latest[key].append(card)
    return tables


def _team(card: Card) -> list[str]:
    record, roster = card.record, card.record.layout.roster
    partners = roster.side(record.filled("partner"))
    return [*(roster.side([record["player"]]) if not partners else card.names[:1]), *partners]


def _opponents(card: Card) -> list[str]:
    return card.record.layout.roster.side(card.record.filled("opponent"))


def _names(table: Table) -> dict[str, str]:
    """Everyone whom the cards name, by folded name."""
    return {cells.fold(name): name for card in table for name in (*_team(card), *_opponents(card))}


def seat(table: Table) -> tuple[Seating, list[Card | None]]:
    """The seating, and each seat's card. Sides are as named, or by label, or by equal points."""
    names = _names(table)
    groups: dict[Hashable, list[str]] = defaultdict(list)
    for card in table:
        team = list(map(cells.fold, _team(card)))
        label = cells.fold(card.record["side"]) or (card.points, card.record["total"])
        groups[frozenset(team) if len(team) > 1 else label] += team
    teams = [list(dict.fromkeys(group)) for group in groups.values()]
    if rest := [name for name in names if not any(name in team for team in teams)]:
        teams.append(rest)
    is_named = any(card.partnered or card.record["side"] for card in table)
    if not is_named and (
        table[0].record.has("opponent") or len(set(map(len, teams))) > 1 or not teams[1:]
    ):
        teams = [[name] for name in names]
    seats = [name for row in zip(*teams, strict=False) for name in row]
    if sorted(seats) != sorted(names) or not rules_at(len(seats), len(teams)):
        raise RowError("bad_players", gettext_noop("The rows don't show who played with whom."))
    owners = {card.folded[0]: card for card in table}
    return Seating(tuple(names[name] for name in seats), len(teams)), list(map(owners.get, seats))
