"""Catching up, a short step at a time.

A step reads, works with no lock held, and writes in one transaction that also records what is
still owed. So a worker may be killed anywhere, and two may run at once.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from euchre_league.leagues.models import League
from euchre_league.standings.keeping import adding, entering, rating
from euchre_league.standings.keeping.writes import Writes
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


def step(progress: Progress) -> None:
    """Do some of what is owed. Raises OvertakenError if another worker did it first."""
    league, book = progress.league, progress.draft or progress.book
    if book is None or not suits(book, league):
        book = _begin_book(progress)
    if games := entering.changed_games(league, book):
        writes = Writes()
        entering.enter(league, book, games, writes)
        _commit(progress, book, writes)
        if len(games) == entering.GAMES_A_STEP:
            return
    writes = Writes()
    adding.follow_seasons(league, book, writes)
    adding.add_up_some(book, writes)
    if not book.owed:
        rating.replay_some(book, writes)
    if book.owed or book.replays:
        _commit(progress, book, writes, **_SOUND)
        return
    if progress.book and progress.book != book:
        _close(progress.book, writes)
    done = {"book": book, "draft": None, "revision": league.revision, "behind_since": None}
    _commit(progress, book, writes, **done, **_SOUND)


def clear_some() -> bool:
    """Delete a little of a closed book. False if there is none."""
    book = Book.objects.filter(closed_at__lt=timezone.now() - GRACE).only("id").first()
    if book is None:
        return False
    for model, most in ROWS_A_CLEARING.items():
        rows = model._default_manager
        if rows.filter(pk__in=rows.filter(book=book).values("pk")[:most]).delete()[0] == most:
            return True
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
