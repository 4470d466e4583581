"""Whether a game is over, each side's result, and the reason."""

from scoring.exceptions import RuleError
from scoring.hands import Facts, Points
from scoring.phrases import Phrase, gettext_noop, score_line
from scoring.rules import Rules

Results = tuple[str, ...]  # "win", "loss" or "tie" for each side


def results_after(
    rules: Rules, scores: Points, last: Facts, scored_hands: int, no_ties: bool = False
) -> Results | None:
    """Each side's result if the hand just scored ends the game, else None."""
    winner = rules.variant.winner(rules, scores, last)
    if winner is not None:
        return won_by(winner, len(scores))
    ending = rules.ending
    stops = (ending.hands and scored_hands >= ending.hands) or ending.someone_fell(scores)
    if not stops or (no_ties and is_level(rules, scores)):
        return None
    return by_best_score(rules, scores)


def why_won(rules: Rules, scores: Points, winner: int, unchecked: bool) -> Phrase | None:
    """The reason for a win that a higher score at the usual end doesn't explain."""
    ending = rules.ending
    if by_best_score(rules, scores)[winner] != "win":
        if unchecked:
            return Phrase(gettext_noop("The table named the winner, whatever the score."))
        return Phrase(
            gettext_noop("Both sides went out, so the bidders who made their bid win.")
            if rules.sides == 2
            else gettext_noop("More than one side went out, so the bidders who made their bid win.")
        )
    if rules.low_wins:
        return Phrase(gettext_noop("The lowest score wins."))
    if ending.someone_fell(scores) and not ending.sides_out(scores):
        return Phrase(
            gettext_noop("The game ends when a side falls to %(score)s. The highest score wins."),
            score=ending.lose_at,
        )
    return None


def is_level(rules: Rules, scores: Points) -> bool:
    """Whether the best score is shared."""
    return scores.count(rules.best(scores)) > 1


def won_by(winner: int, sides: int) -> Results:
    return tuple("win" if side == winner else "loss" for side in range(sides))


def by_best_score(rules: Rules, scores: Points) -> Results:
    best = rules.best(scores)
    top = "tie" if is_level(rules, scores) else "win"
    return tuple(top if score == best else "loss" for score in scores)


def no_tie(code: str, field: str, scores: Points) -> RuleError:
    return RuleError(
        code,
        field,
        gettext_noop("This game can't end in a tie. At %(scores)s, play on until one side leads."),
        scores=score_line(scores),
    )
