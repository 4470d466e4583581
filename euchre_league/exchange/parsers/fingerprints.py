"""Fingerprints, by which a game is recognised in another file."""

from collections.abc import Hashable, Sequence
from datetime import datetime
from hashlib import blake2b

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import Draft
from scoring import Game
from scoring.hands import Points

_WON = 10**9


def result_of(players: Sequence[str], scores: Sequence[int]) -> Hashable:
    """Who played with whom, for what score, whichever team is written first."""
    sides = len(scores)
    return tuple(sorted((*sorted(players[side::sides]), scores[side]) for side in range(sides)))


def for_no_score(winner: int | None, sides: int) -> Points:
    """Stands in for the scores of a game that has only a winner, when games are compared."""
    return tuple(_WON if side == winner else -_WON for side in range(sides))


def scores_of(draft: Draft) -> Points:
    return draft.final or for_no_score(draft.winner, draft.sides)


def mark(draft: Draft, game: Game, scores: Points | None) -> str:
    """A hash of what the file says of a game. The organiser's answers are no part of it."""
    played = draft.played
    when = played.isoformat(timespec="minutes") if isinstance(played, datetime) else str(played)
    names = [cells.fold(name) for name in draft.players]
    hands = [
        (hand.maker is not None and names[hand.maker], hand.points and sorted(hand.points))
        for hand in game.hands
    ]
    said = repr((when, result_of(names, scores or scores_of(draft)), hands))
    return blake2b(said.encode(), digest_size=12).hexdigest()
