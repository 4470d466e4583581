"""Entering the games that changed, and noting what that leaves owed."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from euchre_league.leagues.models import League
from euchre_league.standings.compute import adding, appending, rating
from euchre_league.standings.compute.changed import games_after
from euchre_league.standings.compute.rows import Lessons, Row, lessons_in, reduced
from euchre_league.standings.compute.sharing import Piece
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Book, Entry, Lesson

GAMES_A_PIECE = 400
# The odds are taught again once this share of the league's hands is new to them.
RETEACH_SHARE = 0.05


def pieces(league: League, book: Book, writes: Writes) -> Iterator[Piece]:
    """The games after the book's cursor, a few at a time."""
    cursor, full = book.cursor, True
    while full:
        changed, counting = games_after(league.pk, cursor, GAMES_A_PIECE)
        if not changed:
            return
        cursor, full = changed[-1], len(changed) == GAMES_A_PIECE
        # A game that has not changed since the book began comes up only once, so has no entry.
        again = [game for revision, game in changed if revision > book.begun_at_revision]
        work = partial(reduced, league.zone, counting)
        yield Piece(work, partial(_keep, book, writes, again, cursor), full)


def _keep(
    book: Book, writes: Writes, again: list[int], cursor: list[int], made: tuple[list[Row], Lessons]
) -> None:
    entries, (made_rows, lessons) = Entry.objects.filter(book=book), made
    old = {row[0]: Row(*row) for row in entries.filter(game__in=again).values_list(*Row._fields)}
    new = {row.game: row for row in made_rows}
    gone = [row for row in old.values() if row != new.get(row.game)]
    come = [row for row in new.values() if row != old.get(row.game)]
    _follow_totals(book, gone, come, writes)
    moved = [
        (row.variant, row.moment, row.game)
        for rows, others in ((gone, new), (come, old))
        for row in rows
        if row.game not in others or row.rated != others[row.game].rated
    ]
    rating.owe(book, moved)
    if gone:
        writes.delete(entries.filter(game__in=[row.game for row in gone]))
    writes.insert(Entry, ("book_id", *Row._fields), [(book.pk, *row) for row in come])
    variants = {row.variant for row in gone + come}
    _learn(book, variants, lessons_in(old.values()), lessons, writes)
    book.cursor = cursor


def _follow_totals(book: Book, gone: list[Row], come: list[Row], writes: Writes) -> None:
    appended: set[int] = set()
    if 0 < len(come) <= appending.MOST_GAMES:
        games = {(row.moment, row.game): (row.variant, row.played) for row in come}
        appended = appending.players_in_order(book, games)
        appended.difference_update(*(row.players for row in gone))
        appending.append(book, games, appended, writes)
    adding.owe(book, ((row.variant, row.day, set(row.players) - appended) for row in gone + come))


def _learn(book: Book, variants: set[str], less: Lessons, more: Lessons, writes: Writes) -> None:
    known = {each.variant: each for each in Lesson.objects.filter(book=book, variant__in=variants)}
    for variant in sorted(variants):
        lesson = known.get(variant) or Lesson(book=book, variant=variant, counts={}, taught={})
        counts, taught = Counter(lesson.counts), lesson.taught
        counts.update(more[variant])
        counts.subtract(less[variant])
        lesson.counts = dict(+counts)
        apart = sum(abs(counts.get(key, 0) - taught.get(key, 0)) for key in {*counts, *taught})
        fields = ["counts"]
        if apart > RETEACH_SHARE * sum(taught.values()):
            lesson.taught, fields = lesson.counts, ["counts", "taught"]
        writes.later(partial(lesson.save, update_fields=fields if lesson.pk else None))
