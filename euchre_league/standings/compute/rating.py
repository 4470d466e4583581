"""Replaying ratings in the order of play, from the first game that changed.

Each variant has its own ratings, besides those over all. A piece replaces the points of its own
games and leaves later ones, so a long replay shows the old ratings until it reaches the end.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from django.db.models import Q

from euchre_league.standings.compute.adding import MOST_PICKED
from euchre_league.standings.compute.sharing import Piece
from euchre_league.standings.compute.trails import Key, Run, changed_trails
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import Book, Trail
from euchre_league.standings.packing import SEATS, Points, Position, time_of
from euchre_league.standings.spans import Shelf
from scoring.ratings import Rating

GAMES_A_PIECE = 6000
END: Position = (2**62, 0)
COLUMNS = ("book_id", "variant", "player", "year", "moment", "mu", "sigma", "points")

Read = tuple[Run, dict[Key, int]]  # with the id of each stored trail


def owe(book: Book, games: Iterable[tuple[str, int, int]]) -> None:
    """Note where to replay from, given each game's variant, moment and id."""
    earliest = {variant: position for variant, *position in sorted(games, reverse=True)}
    for variant, position in earliest.items():
        for each in ("", variant):
            book.replays[each] = min(position, book.replays.get(each, list(END)))


def pieces(book: Book, writes: Writes) -> Iterator[Piece]:
    """One run of each variant, since its next run starts from what this one stores."""
    variants = sorted(book.replays)
    read: list[Read] = []
    for variant in variants:
        read.append(_read(book, variant))
        runs = [run for run, _ids in read]
        full = sum(len(run.games) for run in runs) >= GAMES_A_PIECE
        if full or variant == variants[-1]:
            yield Piece(partial(changed_trails, runs), partial(_keep, book, writes, read), full)
            read = []


def _read(book: Book, variant: str) -> Read:
    moment, game = book.replays[variant]
    later = Shelf(book.pk, variant).entries().filter(moment__gte=moment)
    later = later.exclude(moment=moment, game__lt=game).order_by("moment", "game")
    games = list(later.values_list("moment", "game", "results", *SEATS)[: GAMES_A_PIECE + 1])
    stop: Position = games.pop()[:2] if len(games) > GAMES_A_PIECE else END

    players = {seat for game in games for seat in game[3:] if seat}
    trails = Trail.objects.filter(book=book, variant=variant)
    theirs = trails.filter(player__in=players) if len(players) <= MOST_PICKED else trails
    year = time_of(moment).year
    earlier = theirs.filter(year__lt=year).order_by("year").values_list("player", "mu", "sigma")
    ratings = {player: Rating(mu, sigma) for player, mu, sigma in earlier}

    # Those who have left a game since it was rated have points to lose too.
    years = Q(year__gte=year) & (Q() if stop == END else Q(year__lte=time_of(stop[0]).year))
    touched = theirs.filter(years)
    if theirs is not trails:  # A union, since for an OR PostgreSQL reads the whole table.
        left = trails.filter(years, moment__gte=moment).exclude(player__in=players)
        touched = touched.union(left, all=True)
    found = list(touched.values_list("player", "year", "pk", "points"))
    stored = {(player, of): bytes(points) for player, of, _pk, points in found}
    ids = {(player, of): pk for player, of, pk, _points in found}
    return Run(variant, (moment, game), stop, games, ratings, stored), ids


def _keep(
    book: Book, writes: Writes, read: Sequence[Read], changes: Sequence[dict[Key, Points]]
) -> None:
    stale, rows = [], []
    for (run, ids), changed in zip(read, changes, strict=True):
        stale += [ids[key] for key in changed if key in ids]
        for key, points in changed.items():
            if points:
                last = points[len(points) - 1]
                rows.append(
                    (book.pk, run.variant, *key, last.moment, last.mu, last.sigma, points.packed)
                )
        if run.stop == END:
            del book.replays[run.variant]
        else:
            book.replays[run.variant] = list(run.stop)
    writes.delete(Trail.objects.filter(pk__in=stale))
    writes.insert(Trail, COLUMNS, rows)
