"""Entering the games that changed, and noting what that leaves owed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast

from euchre_league.games.models import Game, Seat, Status
from euchre_league.leagues.models import League
from euchre_league.standings import packing
from euchre_league.standings.keeping import adding, appending, rating
from euchre_league.standings.keeping.rows import Row, rows_of
from euchre_league.standings.keeping.sharing import partner
from euchre_league.standings.keeping.writes import Writes
from euchre_league.standings.models import Book, Entry, Lesson

GAMES_A_STEP = 400
# So many games at once are of a rebuild or an import, and more will follow.
LONG_WORK = 300
# The odds are taught again once this share of the league's hands is new to them.
RETEACH_SHARE = 0.05
GAME_COLUMNS = ("id", "revision", "played_at", "status", "counts", "deleted_at", "variant")
# As text, since it may be read in another process.
JSON_COLUMNS = [Cast(name, TextField()) for name in ("rules", "terms", "hands")]


def changed_games(league: League, book: Book) -> list[Any]:
    """The next few after the book's cursor. Two queries, so that each is one run of the index."""
    revision, last = book.cursor
    games = Game.objects.filter(league=league).order_by("revision", "id")
    rows = games.values_list(*GAME_COLUMNS, *JSON_COLUMNS, named=True)
    found = list(rows.filter(revision=revision, id__gt=last)[:GAMES_A_STEP])
    return found + list(rows.filter(revision__gt=revision)[: GAMES_A_STEP - len(found)])


def enter(league: League, book: Book, games: Sequence[Any], writes: Writes) -> None:
    entries = Entry.objects.filter(book=book)
    known = entries.filter(game__in=[game.id for game in games]).values_list(*Row._fields)
    old = {row[0]: Row(*row) for row in known}
    new = {row.game: row for row in rows_for(league, games)}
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
    _learn(book, gone, come, writes)
    book.cursor = [games[-1].revision, games[-1].id]


def _follow_totals(book: Book, gone: list[Row], come: list[Row], writes: Writes) -> None:
    appended: set[int] = set()
    if 0 < len(come) <= appending.MOST_GAMES:
        games = {(row.moment, row.game): (row.variant, row.played) for row in come}
        appended = appending.players_in_order(book, games)
        appended.difference_update(*(row.players for row in gone))
        appending.append(book, games, appended, writes)
    adding.owe(book, ((row.variant, row.day, set(row.players) - appended) for row in gone + come))


def rows_for(league: League, games: Iterable[Any]) -> list[Row]:
    """For those that count. `games` are from `changed_games`."""
    counting = {
        game.id: game
        for game in games
        if game.status == Status.FINISHED and game.counts and game.deleted_at is None
    }
    seats: dict[int, list[int]] = defaultdict(list)
    seated = Seat.objects.filter(game__in=counting).order_by("game_id", "number")
    for game_id, player in seated.values_list("game_id", "player_id"):
        seats[game_id].append(player)
    # A game with no seats was deleted a moment ago, and a rebuild follows that.
    found = ((counting[game_id], players) for game_id, players in seats.items())
    finished = [(game.id, game.played_at, players, *game[-4:]) for game, players in found]
    return partner.map(partial(rows_of, league.zone), finished, len(finished) >= LONG_WORK)


def lessons_in(rows: Iterable[Row]) -> dict[str, Counter[str]]:
    lessons: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        lessons[row.variant].update(packing.unpack_json(row.lesson))
    return lessons


def _learn(book: Book, gone: list[Row], come: list[Row], writes: Writes) -> None:
    less, more = lessons_in(gone), lessons_in(come)
    variants = {*less, *more}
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
