"""Entering the games that changed, and noting what that leaves owed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast

from euchre_league.games.models import Game, Seat, Status
from euchre_league.leagues.models import League
from euchre_league.standings.keeping import adding, appending, rating
from euchre_league.standings.keeping.rows import Finished, Lessons, Row, lessons_in, reduced
from euchre_league.standings.keeping.sharing import Piece
from euchre_league.standings.keeping.writes import Writes
from euchre_league.standings.models import Book, Entry, Lesson

GAMES_A_PIECE = 400
# The odds are taught again once this share of the league's hands is new to them.
RETEACH_SHARE = 0.05
GAME_COLUMNS = ("id", "revision", "played_at", "status", "counts", "deleted_at", "variant")
# As text, since it may be read in another process.
JSON_COLUMNS = [Cast(name, TextField()) for name in ("rules", "terms", "hands")]


def pieces(league: League, book: Book, writes: Writes) -> Iterator[Piece]:
    """The games after the book's cursor, a few at a time."""
    cursor, full = book.cursor, True
    while full and (games := _changed_games(league, *cursor)):
        cursor, full = [games[-1].revision, games[-1].id], len(games) == GAMES_A_PIECE
        # A game that has not changed since the book began comes up only once, so has no entry.
        again = [game.id for game in games if game.revision > book.begun_at_revision]
        work = partial(reduced, league.zone, _counting(games))
        yield Piece(work, partial(_keep, book, writes, again, cursor), full)


def _changed_games(league: League, revision: int, last: int) -> list[Any]:
    """Two queries, so that each is one run of the index."""
    games = Game.objects.filter(league=league).order_by("revision", "id")
    rows = games.values_list(*GAME_COLUMNS, *JSON_COLUMNS, named=True)
    found = list(rows.filter(revision=revision, id__gt=last)[:GAMES_A_PIECE])
    return found + list(rows.filter(revision__gt=revision)[: GAMES_A_PIECE - len(found)])


def _counting(games: Iterable[Any]) -> list[Finished]:
    # One that changed between the two queries is there twice, and the later holds.
    latest = {game.id: game for game in games}
    counting = {
        game.id: game
        for game in latest.values()
        if game.status == Status.FINISHED and game.counts and game.deleted_at is None
    }
    seats: dict[int, list[int]] = defaultdict(list)
    seated = Seat.objects.filter(game__in=counting).order_by("game_id", "number")
    for game_id, player in seated.values_list("game_id", "player_id"):
        seats[game_id].append(player)
    # A game with no seats was deleted a moment ago, and a rebuild follows that.
    found = ((counting[game_id], players) for game_id, players in seats.items())
    return [(game.id, game.played_at, players, game[-4:]) for game, players in found]


def _keep(
    book: Book, writes: Writes, again: list[int], cursor: list[int], made: tuple[list[Row], Lessons]
) -> None:
    entries, (made_rows, lessons) = Entry.objects.filter(book=book), made
    old = {row[0]: Row(*row) for row in entries.filter(game__in=again).values_list(*Row._fields)}
    new = {row.game: row for row in made_rows}
    gone = [row for row in old.values() if row != new.get(row.game)]
    come = [row for row in new.values() if row != old.get(row.game)]
    _follow_totals(book, gone, come, writes)
    for rows, others in ((gone, new), (come, old)):
        for row in rows:
            if row.game not in others or row.rated != others[row.game].rated:
                rating.owe(book, row.variant, (row.moment, row.game))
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
        counts, taught = (
            Counter(lesson.counts) + more[variant] - less[variant],
            Counter(lesson.taught),
        )
        lesson.counts = dict(counts)
        if ((counts - taught) + (taught - counts)).total() > RETEACH_SHARE * taught.total():
            lesson.taught = lesson.counts
        writes.later(lesson.save)
