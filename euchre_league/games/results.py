"""Whether a game has a result, and whether it counts in its league."""

from euchre_league.games.models import Game, Status
from scoring.hands import PASSED, REDEAL


def has_result(game: Game) -> bool:
    """Whether the game was played and ended. One timed out before any hand was not played."""
    return game.status == Status.FINISHED and not game.deleted_at and not ended_unplayed(game)


def ended_unplayed(game: Game) -> bool:
    """Whether time was called before any hand was played."""
    if game.status != Status.FINISHED or "final" in game.terms or "winner" in game.terms:
        return False
    return all(hand.get("kind") in (PASSED, REDEAL) for hand in game.hands)


def counts_in_league(game: Game) -> bool:
    """Whether the game is in its league's standings, stats and ratings."""
    return has_result(game) and game.counts and not game.unconfirmed
