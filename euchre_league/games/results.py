"""Whether a game has a result, and whether it counts in its league."""

from euchre_league.games.models import Game, Status
from scoring.hands import PASSED, REDEAL


def has_result(game: Game) -> bool:
    """Whether the game was played and ended. One timed out before any hand was not played."""
    if game.status != Status.FINISHED or game.deleted_at:
        return False
    unplayed = (PASSED, REDEAL)
    return "final" in game.terms or any(hand.get("kind") not in unplayed for hand in game.hands)


def counts_in_league(game: Game) -> bool:
    """Whether the game is in its league's standings, stats and ratings."""
    return has_result(game) and game.counts and not game.unconfirmed
