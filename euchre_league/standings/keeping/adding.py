"""Adding up again the totals that a change touched: a month from its games, and so on upward.

Nothing is ever taken off a total. It is made anew from its parts, so it can't drift.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial

from euchre_league.leagues.models import League
from euchre_league.standings import packing
from euchre_league.standings.keeping.sharing import partner
from euchre_league.standings.keeping.writes import Writes
from euchre_league.standings.models import Book, Sum
from euchre_league.standings.spans import (
    ALL_TIME,
    KINDS,
    WHOLE,
    Rows,
    Shelf,
    Span,
    month_of,
    parts_of,
    year_of,
)
from euchre_league.standings.summing import Source, packed_totals
from euchre_league.standings.terms import nights_in
from scoring import VARIANTS

# Past this many players, it is quicker to take everyone than to pick them out.
MOST_PICKED = 60
# A step ends once it has made this many totals.
TOTALS_A_STEP = 500
COLUMNS = ("book_id", "variant", *Span._fields, "player", *packing.TOTAL_COLUMNS, *packing.COMPANY)


def owe(book: Book, games: Iterable[tuple[str, int, set[int]]]) -> None:
    """Note the totals that hold these games, each given as its variant, day and players."""
    days: dict[tuple[str, int], set[int]] = defaultdict(set)
    for variant, day, players in games:
        days[variant, day].update(players)
    touched: dict[str, set[int]] = defaultdict(set)
    for (variant, day), seated in days.items():
        for span in spans_around(book, day) if seated else ():
            touched[_key(span, variant)] |= seated
            touched[_key(span, "")] |= seated
    for key, seated in touched.items():
        if (already := book.owed.get(key, [])) is not None:
            seated.update(already)
            book.owed[key] = sorted(seated) if len(seated) <= MOST_PICKED else None


def spans_around(book: Book, day: int) -> list[Span]:
    seasons = [Span(WHOLE, first, last) for first, last in book.seasons if first <= day <= last]
    return [month_of(day), year_of(day), *seasons, ALL_TIME]


def follow_seasons(league: League, book: Book, writes: Writes) -> None:
    """Owe the totals of new seasons, and drop those of seasons that are gone."""
    days = league.seasons.values_list("starts_on", "ends_on")
    wanted = {whole_of(first.toordinal(), last.toordinal()) for first, last in days} - {ALL_TIME}
    had = {Span(WHOLE, *season) for season in book.seasons}
    for variant in ("", *VARIANTS):
        book.owed |= {_key(span, variant): None for span in wanted - had}
        for span in had - wanted:
            book.owed.pop(_key(span, variant), None)
            writes.delete(Shelf(book.pk, variant).sums(span))
    book.seasons = [[span.first, span.last] for span in sorted(wanted)]


def whole_of(first: int, last: int) -> Span:
    return Span(WHOLE, max(first, ALL_TIME.first), min(last, ALL_TIME.last))


def is_stored(book: Book, span: Span, variant: str) -> bool:
    """Whether a whole can be read as it is. A season's may not be added up yet."""
    listed = [span.first, span.last] in book.seasons
    return span == ALL_TIME or (listed and book.owed.get(_key(span, variant), []) is not None)


def add_up_some(book: Book, writes: Writes) -> None:
    fresh: dict[str, dict[Span, Rows]] = defaultdict(dict)
    made = 0
    for span, variant in sorted(
        map(_read_key, book.owed), key=lambda k: (KINDS.index(k[0].kind), k)
    ):
        picked = book.owed.pop(_key(span, variant))
        shelf = Shelf(book.pk, variant, picked and set(picked))
        sources = [shelf.source(part, fresh=fresh[variant]) for part in parts_of(span)]
        rows = _added_up(book, variant, sources, picked)
        writes.delete(shelf.sums(span))
        writes.insert(Sum, COLUMNS, [(book.pk, variant, *span, who, *rows[who]) for who in rows])
        before = picked or shelf.sums(span).values_list("player", flat=True)
        fresh[variant][span] = dict.fromkeys(before, ()) | rows
        made += max(len(rows), 1)
        if made >= TOTALS_A_STEP:
            return


def _added_up(book: Book, variant: str, sources: list[Source], picked: list[int] | None) -> Rows:
    players = set(picked or ()) or set().union(*(source.players for source in sources))
    parts = Counter(player for source in sources for player, _row in source.sums)
    playing = set().union(*(source.players for source in sources if source.games))
    # A total of one part, as of a season that is a year, is that part.
    alone = {player for player in players - playing if parts[player] == 1}
    rows = {player: row for source in sources for player, row in source.sums if player in alone}
    add_up = partial(packed_totals, sources, nights_in(book), not variant)
    return rows | dict(partner.map(add_up, sorted(players - alone), long=False))


def _key(span: Span, variant: str) -> str:
    return f"{span.kind}/{span.first}/{span.last}/{variant}"


def _read_key(key: str) -> tuple[Span, str]:
    kind, first, last, variant = key.split("/")
    return Span(kind, int(first), int(last)), variant
