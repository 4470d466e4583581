"""Reads the games that changed, and replays each one that counts into its GameResult."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from euchre_league.games.models import Game, Seat
from euchre_league.games.results import counts_in_league
from euchre_league.leagues.models import League
from euchre_league.standings.models import CountedGame, PlayerGame
from euchre_league.standings.moments import Position, moment_of
from scoring.odds import count_hands
from scoring.stats.counters import without_zeros
from scoring.stats.games import GameSummary, count_game
from scoring.stats.totals import Played

# The columns that no count needs.
UNREAD = ("uuid", "scores", "results", "created_at", "updated_at")


class GameResult(NamedTuple):
    """The values of a CountedGame and its PlayerGames, which can be compared."""

    game: int
    variant: str
    moment: int
    day: int
    summary: GameSummary
    outcomes: dict[str, int]
    counters: dict[int, dict[str, int]]  # by player

    @property
    def position(self) -> Position:
        return self.moment, self.game

    @property
    def rated(self) -> tuple[object, ...]:
        """The part of the result that ratings depend on."""
        return self.variant, self.moment, self.summary.players, self.summary.results

    def played_by(self, player: int) -> Played:
        return Played(
            self.game, self.day, self.variant, self.summary, player, self.counters[player]
        )


def games_after(league: League, cursor: list[int], most: int) -> list[Game]:
    """The games after a [revision, id], in that order."""
    revision, last = cursor
    games = Game.objects.filter(league=league).defer(*UNREAD).order_by("revision", "id")
    # Two queries, since SQLite would not follow the index for an OR of the two.
    found = list(games.filter(revision=revision, id__gt=last)[:most])
    found += games.filter(revision__gt=revision)[: most - len(found)]
    # A game that changed between the two queries is in both, and the later row is the true one.
    return sorted({game.pk: game for game in found}.values(), key=lambda g: (g.revision, g.pk))


def results_of(league: League, games: Iterable[Game]) -> dict[int, GameResult]:
    """The result of each of these games that counts in the league, by its id."""
    counting = {game.pk: game for game in games if counts_in_league(game)}
    starters: dict[int, list[int]] = defaultdict(list)
    substitutes: dict[int, dict[int, int]] = defaultdict(dict)
    seats = Seat.objects.filter(game__in=counting).order_by("number")
    found = seats.values_list("game", "game__revision", "player", "substitute", "comes_in_at")
    for pk, revision, player, substitute, comes_in_at in found:
        # A game that has changed since it was read may not fit these seats. It comes up again.
        if revision == counting[pk].revision:
            starters[pk] += [] if substitute else [player]
            substitutes[pk] |= dict.fromkeys(comes_in_at, player)
    return {pk: _result_of(league, counting[pk], starters[pk], substitutes[pk]) for pk in starters}


def _result_of(
    league: League, game: Game, starters: list[int], substitutes: dict[int, int]
) -> GameResult:
    in_order = [substitutes[index] for index in sorted(substitutes)]
    summary, counters = count_game(game.said, game.sheet, starters, in_order)
    return GameResult(
        game.pk,
        game.variant,
        moment_of(game.played_at),
        league.day_of(game.played_at).toordinal(),
        summary,
        count_hands(game.sheet),
        {player: without_zeros(each) for player, each in counters.items()},
    )


def stored_results(games: QuerySet[CountedGame]) -> dict[int, GameResult]:
    return {
        each.game: GameResult(
            each.game,
            each.variant,
            each.moment,
            each.day,
            GameSummary(**each.summary),
            each.outcomes,
            {row.player: row.counters for row in each.rows.all()},
        )
        for each in games.prefetch_related("rows")
    }


def store_results(snapshot_id: int, results: list[GameResult]) -> None:
    games = CountedGame.objects.bulk_create(
        CountedGame(
            snapshot_id=snapshot_id,
            game=each.game,
            variant=each.variant,
            moment=each.moment,
            day=each.day,
            summary=each.summary._asdict(),
            outcomes=each.outcomes,
        )
        for each in results
    )
    PlayerGame.objects.bulk_create(
        PlayerGame(counted_id=counted.pk, player=player, counters=counters)
        for counted, result in zip(games, results, strict=True)
        for player, counters in result.counters.items()
    )
