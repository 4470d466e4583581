"""Catching up, a short step at a time.

Work comes in pieces. Each is read, worked out with no lock held, and written in one transaction
that also records what is still owed. So a worker may be killed anywhere, and two may run at once.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from euchre_league.leagues.models import League
from euchre_league.standings.compute import adding, entering, rating
from euchre_league.standings.compute.sharing import Piece, worked_out
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Book, Entry, Progress, Sum, Trail
from euchre_league.standings.terms import LAYOUT, suits, terms_of

# A book that was replaced stays this long, for those who were in the middle of reading it.
GRACE = timedelta(seconds=60)
ROWS_A_CLEARING = {Entry: 3000, Sum: 1000, Trail: 200}
_SOUND = {"failures": 0, "retry_at": None, "error": ""}


def progress_of(league_id: int) -> Progress | None:
    """With its league and books, all as of one moment. None if the league is gone."""
    rows = Progress.objects.select_related("league", "book", "draft").filter(pk=league_id)
    if found := rows.first():
        return found
    if League.objects.filter(pk=league_id).exists():
        Progress.objects.get_or_create(league_id=league_id)
    return rows.first()


def is_fresh(progress: Progress, league: League) -> bool:
    caught_up = progress.revision >= league.revision and progress.draft_id is None
    return caught_up and suits(progress.book, league)


def step(progress: Progress, enough: Callable[[], bool] = lambda: True) -> None:
    """Do what is owed, but after each full piece ask whether that is `enough` for now.

    Raises OvertakenError if another worker wrote first.
    """
    league, book, writes = progress.league, progress.draft or progress.book, Writes()
    if book is None or not suits(book, league):
        book = _begin_book(progress)
    turn = _Turn(enough)
    for _kept in turn.keep(entering.pieces(league, book, writes)):
        _commit(progress, book, writes)
    if turn.over:
        return
    adding.follow_seasons(league, book, writes)
    while book.owed or book.replays:
        if turn.over:
            return
        for _kept in turn.keep((adding if book.owed else rating).pieces(book, writes)):
            if book.owed or book.replays:  # The very last piece is written below.
                _commit(progress, book, writes, **_SOUND)
    if progress.book and progress.book != book:
        _close(progress.book, writes)
    done = {"book": book, "draft": None, "revision": league.revision, "behind_since": None}
    _commit(progress, book, writes, **done, **_SOUND)


class _Turn:
    """Takes up pieces until it has done enough."""

    def __init__(self, enough: Callable[[], bool]) -> None:
        self.enough, self.over = enough, False

    def keep(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        """Each piece, once its result is in the book and waits to be written."""
        for piece, result in worked_out(self._in_time(pieces)):
            piece.keep(result)
            yield piece

    def _in_time(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        for piece in pieces:
            yield piece
            if piece.full and self.enough():
                self.over = True
                return


def clear_some() -> bool:
    """Delete a little of a closed book. False if there is none, or another worker has the rest."""
    book = Book.objects.filter(closed_at__lt=timezone.now() - GRACE).only("id").first()
    if book is None:
        return False
    for model, most in ROWS_A_CLEARING.items():
        # Unless told to follow an index, PostgreSQL looks among every other book's rows.
        rows = model._default_manager.filter(book=book).order_by(*model.key())
        with transaction.atomic():
            # Two workers that waited for each other's rows could deadlock.
            free = rows.select_for_update(skip_locked=True).values_list("pk", flat=True)
            if model._default_manager.filter(pk__in=list(free[:most])).delete()[0]:
                return True
        if rows.values("pk").first():
            return False
    book.delete()
    return True


@transaction.atomic
def _begin_book(progress: Progress) -> Book:
    league, writes = progress.league, Writes()
    book = Book.objects.create(
        league=league,
        layout=LAYOUT,
        terms=terms_of(league),
        begun_at_revision=league.revision,
        cursor=[-1, 0],
    )
    if progress.draft:
        _close(progress.draft, writes)
    writes.commit(progress, draft=book, behind_since=progress.behind_since or timezone.now())
    return book


def _close(book: Book, writes: Writes) -> None:
    writes.later(lambda: Book.objects.filter(pk=book.pk).update(closed_at=timezone.now()))


def _commit(progress: Progress, written: Book, writes: Writes, **changes: object) -> None:
    writes.later(lambda: written.save(update_fields=["cursor", "owed", "replays", "seasons"]))
    since = progress.behind_since or timezone.now()
    writes.commit(progress, **{"behind_since": since} | changes)
