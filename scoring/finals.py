"""Games that are only a final score."""

from collections.abc import Sequence

from scoring.exceptions import RuleError
from scoring.game import MOST_HANDS, Game
from scoring.game_end import Results, by_highest_score, level, no_tie, won_by
from scoring.hands import MARCH, Facts, Points
from scoring.options import HANDS
from scoring.outcomes import legal_outcomes
from scoring.phrases import Phrase, gettext_noop, score_line
from scoring.reachable import can_end


def check_final(game: Game, start: Points) -> Results | None:
    """The results of a game given as a final score, or None for a game of hands."""
    rules, final = game.rules, game.final
    if final is None:
        for field in ("winner", "lone_marches"):
            if getattr(game, field) is not None:
                raise _refusal(
                    field, gettext_noop("“%(name)s” goes with a final score only."), name=field
                )
        return None
    if game.hands:
        raise _refusal("final", gettext_noop("Give the hands or a final score, not both."))
    rules.variant.check_sides("final", final, "bad_final")
    results = by_highest_score(final) if game.winner is None else won_by(game.winner, len(final))
    if not can_end(rules, start, final, results, game.time_called, game.no_ties):
        raise _unreachable(game, start, final)
    if game.lone_marches is not None:
        _check_lone_marches(game, game.lone_marches, start, final)
    return results


def lone_marches_of(game: Game, hands: Sequence[Facts]) -> tuple[int, ...] | None:
    """Each seat's lone marches, from the game's hands or its final score. None if not counted."""
    if not hands:
        return game.lone_marches
    makers = [each.maker for each in hands if each.alone and each.result == MARCH]
    return tuple(map(makers.count, range(game.rules.variant.seats)))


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
    if game.no_ties and level(final):
        return no_tie("bad_final", "final", final)
    stopped = by_highest_score(final)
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
    rules, variant = game.rules, game.rules.variant
    most_hands = MOST_HANDS if game.no_ties else rules[HANDS] or MOST_HANDS
    if len(marches) != variant.seats or min(marches) < 0:
        raise _refusal(
            "lone_marches", gettext_noop("Lone marches need a count, 0 or more, for each seat.")
        )
    outcomes = legal_outcomes(rules).values()
    worth = [max(each.points) for each in outcomes if each.alone and each.result == MARCH]
    scores_only_rise = all(min(each.points) >= 0 for each in outcomes)
    if any(marches) and not worth:
        raise _refusal("lone_marches", gettext_noop("This game has no lone marches."))
    for side in range(variant.sides):
        count = sum(marches[seat] for seat in variant.seats_of(side))
        too_dear = count and scores_only_rise and count * min(worth) > final[side] - start[side]
        if too_dear or (count and sum(marches) > most_hands):
            raise _refusal(
                "lone_marches",
                gettext_noop(
                    "That score leaves no room for the lone marches of %(side)s: %(count)s."
                ),
                side=variant.names_of(side),
                count=count,
            )


def _refusal(field: str, template: str, **values: object) -> RuleError:
    return RuleError("bad_final", field, template, expected=None, **values)
