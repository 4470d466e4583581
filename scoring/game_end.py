"""The end of a game."""

from math import inf

from scoring.exceptions import RuleError
from scoring.hands import Facts, Points
from scoring.options import HANDS, TARGET
from scoring.phrases import gettext_noop, score_line
from scoring.rules import Rules

Results = tuple[str, ...]  # "win", "loss" or "tie" for each side


def results_after(
    rules: Rules, scores: Points, last: Facts, scored_hands: int, no_ties: bool = False
) -> Results | None:
    """Each side's result if the hand just scored ends the game, else None."""
    winner = rules.variant.winner(rules, scores, last)
    if winner is not None:
        return won_by(winner, len(scores))
    limit = rules[HANDS]
    if limit is None or scored_hands < limit or (no_ties and level(scores)):
        return None
    return by_highest_score(scores)


def earliest_end(rules: Rules) -> tuple[float, float]:
    """No game ends until a side has this score, or this many hands are scored."""
    return rules[TARGET] or inf, rules[HANDS] or inf


def level(scores: Points) -> bool:
    return scores.count(max(scores)) > 1


def won_by(winner: int, sides: int) -> Results:
    return tuple("win" if side == winner else "loss" for side in range(sides))


def by_highest_score(scores: Points) -> Results:
    best = max(scores)
    top = "tie" if level(scores) else "win"
    return tuple(top if score == best else "loss" for score in scores)


def by_best_score(rules: Rules, scores: Points) -> Results:
    return by_highest_score(rules.points_of(scores))


def is_level(rules: Rules, scores: Points) -> bool:
    return level(rules.points_of(scores))


def no_tie(code: str, field: str, scores: Points) -> RuleError:
    return RuleError(
        code,
        field,
        gettext_noop("This game can't end in a tie. At %(scores)s, play on until one side leads."),
        scores=score_line(scores),
    )
