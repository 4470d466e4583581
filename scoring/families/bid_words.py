"""A played hand with a bid, in words."""

from scoring.hands import EUCHRED, Facts
from scoring.phrases import Phrase, Seat, gettext_noop, names_in
from scoring.special_calls import tell_special_call


def tell_bid(facts: Facts) -> Phrase:
    if facts.call is not None:
        return tell_special_call(facts)
    who = names_in(facts.maker_seats) if facts.maker is None else Seat(facts.maker)
    if facts.bid is None or facts.tricks is None or facts.maker is None:
        return Phrase(
            gettext_noop("Bid by %(who)s, and set")
            if facts.result == EUCHRED
            else gettext_noop("Bid by %(who)s, and made"),
            who=who,
        )
    if facts.conceded and facts.alone:
        template = gettext_noop("%(maker)s bid %(bid)s alone and was given %(tricks)s")
    elif facts.conceded:
        template = gettext_noop("%(maker)s bid %(bid)s and was given %(tricks)s")
    elif facts.alone:
        template = gettext_noop("%(maker)s bid %(bid)s alone and took %(tricks)s")
    else:
        template = gettext_noop("%(maker)s bid %(bid)s and took %(tricks)s")
    return Phrase(template, maker=who, bid=facts.bid, tricks=facts.tricks)
