"""The end of a game."""

from scoring.hands import Facts, Points
from scoring.options import HANDS
from scoring.rules import Rules

Results = tuple[str, ...]  # "win", "loss" or "tie" for each side


def results_after(rules: Rules, scores: Points, last: Facts, scored_hands: int) -> Results | None:
    """Each side's result if the hand just scored ends the game, else None."""
    winner = rules.variant.winner(rules, scores, last)
    if winner is not None:
        return won_by(winner, len(scores))
    if scored_hands == rules[HANDS]:
        return by_highest_score(scores)
    return None


def won_by(winner: int, sides: int) -> Results:
    return tuple("win" if side == winner else "loss" for side in range(sides))


def by_highest_score(scores: Points) -> Results:
    best = max(scores)
    top = "win" if scores.count(best) == 1 else "tie"
    return tuple(top if score == best else "loss" for score in scores)
