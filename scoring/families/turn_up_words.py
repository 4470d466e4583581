"""A played hand of a turn-up game, in words."""

from scoring.hands import EUCHRED, MADE, MARCH, Facts
from scoring.phrases import Phrase, Seat, gettext_noop, names_in
from scoring.special_calls import tell_special_call

_BY_MAKER = {
    MARCH: gettext_noop("%(maker)s called and took all five tricks"),
    MADE: gettext_noop("%(maker)s called and made it"),
    EUCHRED: gettext_noop("%(maker)s called and was euchred"),
}
_BY_LONER = {
    MARCH: gettext_noop("%(maker)s went alone and took all five tricks"),
    MADE: gettext_noop("%(maker)s went alone and made it"),
    EUCHRED: gettext_noop("%(maker)s went alone and was euchred"),
}
_WITH_PARTNER = {
    MARCH: gettext_noop("%(maker)s called, with %(partner)s, and took all five tricks"),
    MADE: gettext_noop("%(maker)s called, with %(partner)s, and made it"),
    EUCHRED: gettext_noop("%(maker)s called, with %(partner)s, and was euchred"),
}
_BY_SIDE = {
    MARCH: gettext_noop("%(makers)s took all five tricks"),
    MADE: gettext_noop("%(makers)s made it"),
    EUCHRED: gettext_noop("%(makers)s were euchred"),
}


def tell_turn_up(facts: Facts) -> Phrase:
    result = str(facts.result)
    makers = names_in(facts.maker_seats or {facts.maker or 0})
    if facts.call is not None:
        return tell_special_call(facts)
    if result == EUCHRED and facts.lone_defender is not None:
        return Phrase(
            gettext_noop("%(defender)s defended alone and euchred %(makers)s"),
            defender=Seat(facts.lone_defender),
            makers=makers,
        )
    if result == MARCH and facts.tricks != 5:
        return Phrase(gettext_noop("Every trick went to %(makers)s"), makers=makers)
    if facts.maker is None:
        return Phrase(_BY_SIDE[result], makers=makers)
    maker = Seat(facts.maker)
    if facts.partner is not None:
        return Phrase(_WITH_PARTNER[result], maker=maker, partner=Seat(facts.partner))
    if result == MARCH and facts.alone is False and len(facts.maker_seats) > 1:
        return Phrase(gettext_noop("%(makers)s took all five tricks together"), makers=makers)
    return Phrase((_BY_LONER if facts.alone else _BY_MAKER)[result], maker=maker)
