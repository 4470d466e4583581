"""A hand in words, for score sheets and refusals."""

from scoring.exceptions import RuleError
from scoring.hands import ADJUSTMENT, PASSED, Facts, Hand, Points
from scoring.phrases import Phrase, Seat, all_of, gettext_noop
from scoring.rules import Rules

_REDEALS = {
    "misdeal": gettext_noop("Misdeal, dealt again"),
    "ace_no_face": gettext_noop("Ace, no face, dealt again"),
    "farmer": gettext_noop("Farmer's hand, dealt again"),
}


def tell(rules: Rules, hand: Hand, facts: Facts) -> Phrase:
    """What happened, with no full stop: "Ana went alone and took all five tricks"."""
    if hand.kind == PASSED:
        return Phrase(gettext_noop("Everyone passed"))
    if hand.kind == ADJUSTMENT:
        if hand.note:
            return Phrase(gettext_noop("Score adjusted: %(note)s"), note=hand.note)
        return Phrase(gettext_noop("Score adjusted"))
    if hand.reason is not None:
        return Phrase(_REDEALS[hand.reason])
    if hand.offender is not None:
        return Phrase(gettext_noop("%(player)s reneged"), player=Seat(hand.offender))
    if facts.maker_side is not None and facts.result is not None:
        return rules.variant.tell(facts)
    if not rules.variant.needs_maker and hand.maker is None and hand.tricks_by_side:
        return Phrase(gettext_noop("Played with no maker"))
    return Phrase(gettext_noop("Points only: %(points)s"), points=tell_points(rules, facts.points))


def tell_points(rules: Rules, points: Points) -> object:
    """A value for a phrase, which reads as "2 for Ana and Cy"."""
    shares = [
        Phrase(gettext_noop("%(points)s for %(side)s"), points=each, side=rules.names_of(side))
        for side, each in enumerate(points)
        if each
    ]
    return all_of(shares) if shares else 0


def wrong_points(rules: Rules, hand: Hand, facts: Facts) -> RuleError:
    """The refusal of a hand whose stated points aren't those of its facts."""
    right, claimed = facts.points, hand.points or ()
    scorers = [side for side, points in enumerate(right) if points or claimed[side]]
    one_side = len(scorers) == 1
    return RuleError(
        "wrong_points",
        "points",
        gettext_noop("%(what)s, which scores %(right)s, not %(claimed)s."),
        expected=list(right),
        what=tell(rules, hand, facts),
        right=right[scorers[0]] if one_side else tell_points(rules, right),
        claimed=claimed[scorers[0]] if one_side else tell_points(rules, claimed),
    )
