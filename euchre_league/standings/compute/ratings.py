"""The last stage of catching up: rate games in the order of play, from the first that changed.

Each variant has its own ratings, besides those over all. A batch replaces the points of its own
games and leaves later ones, so the old ratings show until the last batch is written.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from django.db.models import Q

from euchre_league.standings.compute.results import GameResult
from euchre_league.standings.compute.writes import Writes
from euchre_league.standings.models import RatingHistory, Snapshot
from euchre_league.standings.moments import Position, block_of
from euchre_league.standings.rows import SnapshotRows
from scoring.ratings import Rating, rate
from scoring.stats.games import RESULTS, GameSummary

GAMES_A_BATCH = 2500
# Past this many players, it is quicker to read everyone's ratings than to pick theirs out.
MOST_PICKED = 60
END: Position = (2**62, 0)

Games = list[tuple[Position, GameSummary]]
Points = dict[tuple[int, int], list[list[Any]]]  # RatingHistory.points, by player and block


def mark_stale(snapshot: Snapshot, results: Iterable[GameResult]) -> None:
    """Mark the ratings as stale from the earliest of these games on."""
    stale = snapshot.stale_ratings
    for each in results:
        for variant in ("", each.variant):
            stale[variant] = min(list(each.position), stale.get(variant, list(END)))


def rate_next(snapshot: Snapshot, writes: Writes) -> bool:
    """Rate a batch of the games whose ratings are stale, and return whether it was a full one."""
    rated = 0
    for variant in sorted(snapshot.stale_ratings):
        if rated < GAMES_A_BATCH:
            rated += _rate_variant(snapshot, variant, writes)
    return rated >= GAMES_A_BATCH


def _rate_variant(snapshot: Snapshot, variant: str, writes: Writes) -> int:
    start: Position = tuple(snapshot.stale_ratings.pop(variant))
    games = _games_from(SnapshotRows(snapshot.pk, variant), start)
    stop = games.pop()[0] if len(games) > GAMES_A_BATCH else END
    if stop != END:
        snapshot.stale_ratings[variant] = list(stop)

    players = {player for _position, summary in games for player in summary.players}
    rows = SnapshotRows(snapshot.pk, variant, players if len(players) <= MOST_PICKED else None)
    stored = _histories(rows, start, stop)
    points: Points = defaultdict(list)
    ratings = rows.ratings_before(snapshot.league_id, block_of(start[0]))
    for key, history in stored.items():
        points[key] = [point for point in history.points if tuple(point[:2]) < start]
        if points[key]:
            ratings[history.player] = Rating(*points[key][-1][2:])
    _rate(games, ratings, points)
    for key, history in stored.items():
        points[key] += [point for point in history.points if tuple(point[:2]) >= stop]

    changed = [key for key in points if key not in stored or stored[key].points != points[key]]
    replaced = [stored[key].pk for key in changed if key in stored]
    writes.delete(RatingHistory.objects.filter(pk__in=replaced))
    made = [_history(rows, *key, points[key]) for key in changed if points[key]]
    writes.insert(RatingHistory.objects, made)
    return len(games)


def _games_from(rows: SnapshotRows, start: Position) -> Games:
    """A batch of games and the one after it, from `start` on."""
    later = rows.games().filter(moment__gte=start[0]).exclude(moment=start[0], game__lt=start[1])
    found = later.order_by("moment", "game").values_list("moment", "game", "summary")
    return [((moment, pk), GameSummary(**each)) for moment, pk, each in found[: GAMES_A_BATCH + 1]]


def _histories(
    rows: SnapshotRows, start: Position, stop: Position
) -> dict[tuple[int, int], RatingHistory]:
    """The stored histories that a batch may change, by player and block."""
    found = rows._replace(players=None).rating_history()
    found = found.filter(block__range=(block_of(start[0]), block_of(stop[0])))
    if rows.players is not None:
        # A player who has left a game since it was rated has a point to lose too.
        found = found.filter(Q(player__in=rows.players) | Q(moment__gte=start[0]))
    return {(each.player, each.block): each for each in found}


def _rate(games: Games, ratings: dict[int, Rating], points: Points) -> None:
    """Carry `ratings` through the games, and append each new rating to `points`."""
    newcomer = Rating()
    for (moment, game), summary in games:
        sides = summary.sides()
        before = [[ratings.get(player, newcomer) for player in side] for side in sides]
        after = rate(before, [RESULTS[letter] for letter in summary.results])
        for player, rating in zip(chain(*sides), chain(*after), strict=True):
            ratings[player] = rating
            points[player, block_of(moment)].append([moment, game, *rating])


def _history(rows: SnapshotRows, player: int, block: int, points: list[Any]) -> RatingHistory:
    moment, _game, mu, sigma = points[-1]
    return RatingHistory(
        snapshot_id=rows.snapshot,
        variant=rows.variant,
        player=player,
        block=block,
        points=points,
        moment=moment,
        mu=mu,
        sigma=sigma,
    )
