"""A table of up to eight named players, for the tests of the rules."""

import pytest

from scoring import RuleError, read_game, replay

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def play(
    *hands, variant="standard", first_dealer=0, start=None, time_called=None, no_ties=None, **rules
):
    """Score hands, with Ana dealing first. Other keywords are options."""
    body = {"variant": variant, "rules": rules, "first_dealer": first_dealer, "start": start}
    return score(body | {"hands": list(hands), "time_called": time_called, "no_ties": no_ties})


def score(body):
    return replay(read_game(body))


def facts(hand, **table):
    return play(hand, **table).lines[0].facts


def error_of(call, *args, **keywords):
    with pytest.raises(RuleError) as caught:
        call(*args, **keywords)
    return caught.value


def told(error):
    return error.code, error.field, error.phrase.say(NAMES)


def refusal(*hands, **table):
    """The code, field and sentence with which these hands are refused."""
    return told(error_of(play, *hands, **table))
