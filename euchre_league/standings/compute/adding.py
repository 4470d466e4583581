"""Adding up again the totals that a change touched: a quarter from its games, and so on upward.

Nothing is ever taken off a total. It is made anew from its parts, so it can't drift.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from euchre_league.leagues.models import League
from euchre_league.standings import packing
from euchre_league.standings.compute.sharing import Piece
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Book, Sum
from euchre_league.standings.spans import (
    ALL_TIME,
    KINDS,
    QUARTER,
    WHOLE,
    Shelf,
    Span,
    parts_of,
    quarter_of,
    year_of,
)
from euchre_league.standings.summing import Recipe, Rows, packed_totals
from euchre_league.standings.terms import nights_in
from scoring import VARIANTS

# Past this many players, it is quicker to take everyone than to pick them out.
MOST_PICKED = 60
# A piece is full once it has this many totals to make, or to make them from.
TOTALS_A_PIECE = 500
COLUMNS = ("book_id", "variant", *Span._fields, "player", *packing.TOTAL_COLUMNS, *packing.COMPANY)

Key = tuple[Span, str]  # with its variant


def owe(book: Book, games: Iterable[tuple[str, int, set[int]]]) -> None:
    """Note the totals that hold these games, each given as its variant, day and players."""
    days: dict[tuple[str, int], set[int]] = defaultdict(set)
    for variant, day, players in games:
        days[variant, day].update(players)
    # After so many, as in a rebuild, the lists of whom to pick would cost more than they save.
    crowd = len(set().union(*days.values())) > MOST_PICKED
    touched: dict[str, set[int]] = defaultdict(set)
    for (variant, day), seated in days.items():
        for span in spans_around(book, day) if seated else ():
            touched[_key(span, variant)] |= seated
            touched[_key(span, "")] |= seated
    for key, seated in touched.items():
        if (already := book.owed.get(key, [])) is not None:
            seated.update(already)
            book.owed[key] = None if crowd or len(seated) > MOST_PICKED else sorted(seated)


def spans_around(book: Book, day: int) -> list[Span]:
    seasons = [Span(WHOLE, first, last) for first, last in book.seasons if first <= day <= last]
    return [quarter_of(day), year_of(day), *seasons, ALL_TIME]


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


def pieces(book: Book, writes: Writes) -> Iterator[Piece]:
    """Of the smallest kind of span that is owed, since the next is made from what these store."""
    owed = sorted(map(_read_key, book.owed))
    kind = min((span.kind for span, _variant in owed), key=KINDS.index)
    keys = [key for key in owed if key[0].kind == kind]
    recipes: dict[Key, Recipe] = {}
    size = 0
    # A quarter's games are read once, for all its variants.
    quarter = lru_cache(1)(lambda span: Shelf(book.pk, "").source(parts_of(span)[0]))
    for (span, variant), following in zip(keys, [*keys[1:], None], strict=True):
        picked = book.owed[_key(span, variant)]
        if kind == QUARTER and picked is None:
            sources = [quarter(span).within(variant)]
        else:
            sources = [Shelf(book.pk, variant, picked).source(part) for part in parts_of(span)]
        players = set(picked or ()) or set().union(*(source.players for source in sources))
        recipes[span, variant] = Recipe(sources, players, mixed=not variant)
        size += max(len(players), sum(len(source.sums) for source in sources), 1)
        full = size >= TOTALS_A_PIECE
        if not following or (full and (kind != QUARTER or following[0] != span)):
            work = partial(packed_totals, list(recipes.values()), nights_in(book))
            yield Piece(work, partial(_keep, book, writes, list(recipes)), full)
            recipes, size = {}, 0


def _keep(book: Book, writes: Writes, keys: Sequence[Key], totals: Sequence[Rows]) -> None:
    rows = []
    for (span, variant), made in zip(keys, totals, strict=True):
        writes.delete(Shelf(book.pk, variant, book.owed.pop(_key(span, variant))).sums(span))
        rows += [(book.pk, variant, *span, player, *row) for player, row in made.items()]
    writes.insert(Sum, COLUMNS, rows)


def _key(span: Span, variant: str) -> str:
    return f"{span.kind}/{span.first}/{span.last}/{variant}"


def _read_key(key: str) -> Key:
    kind, first, last, variant = key.split("/")
    return Span(kind, int(first), int(last)), variant
