"""A hand in words, for score sheets and refusals."""

from scoring.hands import PASSED, Facts, Hand
from scoring.outcomes import tell_points
from scoring.phrases import Phrase, Seat, gettext_noop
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
    if hand.reason is not None:
        return Phrase(_REDEALS[hand.reason])
    if hand.offender is not None:
        return Phrase(gettext_noop("%(player)s reneged"), player=Seat(hand.offender))
    if facts.makers is not None and facts.result is not None:
        return rules.variant.tell(facts)
    return Phrase(gettext_noop("Points only: %(points)s"), points=tell_points(rules, facts.points))
