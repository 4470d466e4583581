"""What makes a game the same game, in whichever file it comes."""

from collections.abc import Hashable, Sequence
from datetime import datetime
from hashlib import blake2b

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.findings import Draft
from scoring import Game
from scoring.hands import Points


def result_of(players: Sequence[str], scores: Sequence[int]) -> Hashable:
    """Who played with whom, for what score, whichever team is written first."""
    sides = len(scores)
    return tuple(sorted((*sorted(players[side::sides]), scores[side]) for side in range(sides)))


def mark(draft: Draft, game: Game, scores: Points) -> str:
    """From what the file says alone: no answer of the organiser's about names or rules is in it."""
    played = draft.played
    when = played.isoformat(timespec="minutes") if isinstance(played, datetime) else str(played)
    names = [cells.fold(name) for name in draft.players]
    hands = [
        (hand.maker is not None and names[hand.maker], hand.points and sorted(hand.points))
        for hand in game.hands
    ]
    said = repr((when, result_of(names, scores), hands))
    return blake2b(said.encode(), digest_size=12).hexdigest()
