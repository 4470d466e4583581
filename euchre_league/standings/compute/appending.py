"""The usual change: a game that is its players' latest is added to their totals as they stand.

That costs the same however many games the totals hold, and gives what adding up again would.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from euchre_league.standings import packing
from euchre_league.standings.compute.adding import COLUMNS, spans_around
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Book, Sum
from euchre_league.standings.packing import SEATS, Position
from euchre_league.standings.spans import Shelf, Span
from euchre_league.standings.summing import packed
from euchre_league.standings.terms import nights_in
from scoring.stats.totals import Played, Total

# With more games at once, as in an import, it is quicker to add up afterwards.
MOST_GAMES = 50
# A game with more than this many after it is back-dated.
MOST_LATER = 200

Games = Mapping[Position, tuple[str, Played]]  # each with its variant
Key = tuple[str, Span, int]  # variant, span and player


def players_in_order(book: Book, games: Games) -> set[int]:
    """Those whose new games all follow the ones that the book has."""
    first: dict[int, Position] = {}
    for position in sorted(games, reverse=True):
        first |= dict.fromkeys(games[position][1].players, position)
    entries = Shelf(book.pk, "", list(first)).entries().filter(moment__gte=min(games)[0])
    later = entries.values_list("moment", "game", *SEATS)[:MOST_LATER]
    if len(later) == MOST_LATER:
        return set()
    passed = {who for row in later for who in row[2:] if who in first and row[:2] > first[who]}
    return first.keys() - passed


def append(book: Book, games: Games, players: Collection[int], writes: Writes) -> None:
    """A total that is also owed is made anew later, so it does no harm to add to it."""
    added: dict[Key, list[tuple[Played, int]]] = defaultdict(list)
    for _position, (variant, played) in sorted(games.items()):
        for span in spans_around(book, played.day):
            for seat, player in enumerate(played.players):
                for each in ("", variant) if player in players else ():
                    added[each, span, player].append((played, seat))
    if not added:
        return
    stored, rows = _stored(book, added), []
    for key, seated in added.items():
        variant, span, player = key
        row, own = stored[key][1] if key in stored else [], len(packing.TOTAL_COLUMNS)
        total = packing.unpack_total(row[:own]) if row else Total()
        for played, seat in seated:
            total.add_game(played, seat)
        columns = packed(total, nights_in(book), not variant, row[own:])
        rows.append((book.pk, variant, *span, player, *columns))
    writes.delete(Sum.objects.filter(pk__in=[pk for pk, _row in stored.values()]))
    writes.insert(Sum, COLUMNS, rows)


def _stored(book: Book, keys: Collection[Key]) -> dict[Key, tuple[int, list[Any]]]:
    names = ("variant", *Span._fields, "player")
    columns = zip(*((variant, *span, player) for variant, span, player in keys), strict=True)
    among = {f"{name}__in": set(column) for name, column in zip(names, columns, strict=True)}
    sums = Sum.objects.filter(book=book, **among)
    rows = sums.values_list("pk", *names, *packing.TOTAL_COLUMNS, *packing.COMPANY)
    return {
        key: (pk, row)
        for pk, variant, kind, first, last, player, *row in rows
        if (key := (variant, Span(kind, first, last), player)) in keys
    }
