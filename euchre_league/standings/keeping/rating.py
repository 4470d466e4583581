"""Replaying ratings in the order of play, from the first game that changed.

Each variant has its own ratings, besides those over all. A step replaces the points of its own
games and leaves later ones, so a long replay shows the old ratings until it reaches the end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Q, QuerySet

from euchre_league.standings.keeping.adding import MOST_PICKED
from euchre_league.standings.keeping.writes import Writes
from euchre_league.standings.models import Book, Entry, Trail
from euchre_league.standings.packing import SEATS, Point, Points, Position, time_of
from euchre_league.standings.spans import Shelf
from scoring.ratings import Rating, rate
from scoring.tallies.games import RESULTS

GAMES_A_STEP = 3000
END: Position = (2**62, 0)
COLUMNS = ("book_id", "variant", "player", "year", "moment", "mu", "sigma", "points")


def owe(book: Book, variant: str, position: Position) -> None:
    for each in ("", variant):
        book.replays[each] = min(list(position), book.replays.get(each, list(END)))


def replay_some(book: Book, writes: Writes) -> None:
    room = GAMES_A_STEP
    for variant in sorted(book.replays):
        moment, game = book.replays.pop(variant)
        later = in_order(Shelf(book.pk, variant)).filter(moment__gte=moment)
        games = list(later.exclude(moment=moment, game__lt=game)[: room + 1])
        stop = END
        if len(games) > room:
            stop = games.pop()[:2]
            book.replays[variant] = list(stop)
        _replay(book, variant, games, (moment, game), stop, writes)
        room -= len(games)
        if not room:
            return


def in_order(shelf: Shelf) -> QuerySet[Entry, Any]:
    return (
        shelf.entries().order_by("moment", "game").values_list("moment", "game", "results", *SEATS)
    )


def rated(games: Iterable[Any], ratings: dict[int, Rating]) -> Iterator[tuple[int, int, Point]]:
    """Each player's year and point after each game. `ratings` is kept up as they go."""
    newcomer = Rating()
    for moment, game, results, *seats in games:
        players = [seat for seat in seats if seat]
        sides = [players[side :: len(results)] for side in range(len(results))]
        before = [[ratings.get(player, newcomer) for player in side] for side in sides]
        after = rate(before, [RESULTS[letter] for letter in results])
        year = time_of(moment).year
        for side, moved in zip(sides, after, strict=True):
            for player, rating in zip(side, moved, strict=True):
                ratings[player] = rating
                yield player, year, Point(moment, game, *rating)


def _replay(
    book: Book, variant: str, games: Sequence[Any], start: Position, stop: Position, writes: Writes
) -> None:
    players = {seat for game in games for seat in game[3:] if seat}
    trails = Trail.objects.filter(book=book, variant=variant)
    theirs = trails.filter(player__in=players) if len(players) <= MOST_PICKED else trails
    year = time_of(start[0]).year
    earlier = theirs.filter(year__lt=year).order_by("year").values_list("player", "mu", "sigma")
    ratings = {player: Rating(mu, sigma) for player, mu, sigma in earlier}

    # Those who have left a game since it was rated have points to lose too.
    years = Q(year__gte=year) & (Q() if stop == END else Q(year__lte=time_of(stop[0]).year))
    touched = theirs.filter(years)
    if theirs is not trails:  # A union, since for an OR PostgreSQL reads the whole table.
        left = trails.filter(years, moment__gte=start[0]).exclude(player__in=players)
        touched = touched.union(left, all=True)
    found = touched.values_list("player", "year", "pk", "points")
    old = {(player, of): (pk, Points(points)) for player, of, pk, points in found}
    for (player, _of), (_pk, points) in old.items():
        if rating := points.last_before(start):
            ratings[player] = rating

    new: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for player, of, point in rated(games, ratings):
        new[player, of].append(point)
    stale, rows = [], []
    for key in sorted({*old, *new}):
        pk, points = old.get(key, (None, Points()))
        spliced = points.spliced(start, stop, new[key])
        if spliced.packed != points.packed:
            stale += [pk] if pk else []
            rows += [(book.pk, variant, *key, *trail_columns(spliced))] if len(spliced) else []
    writes.delete(Trail.objects.filter(pk__in=stale))
    writes.insert(Trail, COLUMNS, rows)


def trail_columns(points: Points) -> tuple[int, float, float, bytes]:
    last = points[len(points) - 1]
    return last.moment, last.mu, last.sigma, points.packed
