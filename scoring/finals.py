"""Games that are only a final score, or only a winner."""

from collections.abc import Sequence
from functools import lru_cache

from scoring.exceptions import RuleError
from scoring.game import MOST_HANDS, Game
from scoring.game_end import Results, by_best_score, is_level, no_tie, won_by
from scoring.hands import MARCH, Facts, Points
from scoring.labels import label_of
from scoring.options import HANDS
from scoring.phrases import Phrase, gettext_noop, score_line
from scoring.reachable import can_end
from scoring.rules import Rules


def check_final(game: Game, start: Points) -> Results | None:
    """The results of a game given as a final score or a winner, or None for a game of hands."""
    rules, final = game.rules, game.final
    if game.winner is not None and not 0 <= game.winner < rules.sides:
        raise _refusal(
            "winner",
            gettext_noop("The winner must be one of the %(sides)s sides."),
            sides=rules.sides,
        )
    if final is None:
        return _winner_only(game)
    if game.hands:
        raise _refusal("final", gettext_noop("Give the hands or a final score, not both."))
    rules.check_sides("final", final, "bad_final")
    results = (
        by_best_score(rules, final) if game.winner is None else won_by(game.winner, len(final))
    )
    if game.unchecked:
        if game.no_ties and "tie" in results:
            raise no_tie("bad_final", "final", final)
    elif not can_end(rules, start, final, results, game.time_called, game.no_ties):
        raise _unreachable(game, start, final)
    if game.lone_marches is not None:
        _check_lone_marches(game, game.lone_marches, start, final)
    return results


def lone_marches_of(game: Game, hands: Sequence[Facts]) -> tuple[int, ...] | None:
    """Each seat's lone marches, from the game's hands or its final score. None if not counted."""
    if not hands:
        return game.lone_marches
    makers = [each.maker for each in hands if each.alone and each.result == MARCH]
    return tuple(map(makers.count, range(game.rules.seats)))


def _winner_only(game: Game) -> Results | None:
    misplaced = {
        "winner": game.winner is not None and game.hands,
        "lone_marches": game.lone_marches is not None,
        "unchecked": game.unchecked,
    }
    for field, given in misplaced.items():
        if given:
            raise _refusal(
                field,
                gettext_noop("The hands decide who won: give them or the winner, not both.")
                if field == "winner"
                else gettext_noop("“%(name)s” goes with a final score only."),
                name=label_of(field),
            )
    return None if game.winner is None else won_by(game.winner, game.rules.sides)


def _unreachable(game: Game, start: Points, final: Points) -> RuleError:
    rules, scores = game.rules, score_line(final)
    endings = [won_by(side, len(final)) for side in range(len(final))]
    if any(can_end(rules, start, final, each, game.time_called, game.no_ties) for each in endings):
        return _refusal(
            "winner",
            gettext_noop("A score of %(scores)s doesn't show who won: say which side did.")
            if game.winner is None
            else gettext_noop("That side can't win a game that ends %(scores)s."),
            scores=scores,
        )
    if game.no_ties and is_level(rules, final):
        return no_tie("bad_final", "final", final)
    stopped = by_best_score(rules, final)
    if not game.time_called and can_end(rules, start, final, stopped, True, game.no_ties):
        return _refusal(
            "final",
            gettext_noop(
                "At %(scores)s the game isn't over. %(length)s "
                "If it stopped there, say that time was called."
            ),
            scores=scores,
            length=_length(game),
        )
    return _refusal(
        "final",
        gettext_noop("No game at this table can end %(scores)s. %(length)s"),
        scores=scores,
        length=_length(game),
    )


def _length(game: Game) -> Phrase:
    rules = game.rules
    if rules[HANDS] is not None and game.no_ties:
        return Phrase(
            gettext_noop("The game ends with hand %(last)s, or once a side leads after that."),
            last=rules[HANDS],
        )
    return rules.explain()["target" if rules[HANDS] is None else "hands"]


def _check_lone_marches(game: Game, marches: tuple[int, ...], start: Points, final: Points) -> None:
    rules = game.rules
    most_hands = MOST_HANDS if game.no_ties else rules[HANDS] or MOST_HANDS
    if len(marches) != rules.seats or min(marches) < 0:
        raise _refusal(
            "lone_marches", gettext_noop("Loners made need a count, 0 or more, for each seat.")
        )
    if not any(marches):
        return
    if not rules.has_loners:
        raise _refusal("lone_marches", gettext_noop("This game has no loners made."))
    if game.unchecked:
        return
    worth = _least_lone_march(rules)
    for side in range(rules.sides):
        count = sum(marches[seat] for seat in rules.seats_of(side))
        too_dear = count and count * worth > final[side] - start[side] and not rules.can_lose_points
        if too_dear or (count and sum(marches) > most_hands):
            raise _refusal(
                "lone_marches",
                gettext_noop(
                    "That score leaves no room for the loners made by %(side)s: %(count)s."
                ),
                side=rules.names_of(side),
                count=count,
            )


@lru_cache(maxsize=128)
def _least_lone_march(rules: Rules) -> int:
    variant = rules.variant
    marches = (each for each in variant.outcomes(rules) if each.tricks == rules.tricks)
    return min(max(variant.points(rules, each)) for each in marches if each.alone)


def _refusal(field: str, template: str, **values: object) -> RuleError:
    return RuleError("bad_final", field, template, expected=None, **values)
