"""Which rules fit a table of four: a night's, or with `sides=PAIRS` a match between two pairs."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import invalid, rules_in_words
from euchre_league.games.rules_form import usual_rules
from euchre_league.leagues.models import League
from scoring.variants import DEFAULT_VARIANT

SEATS = 4
PAIRS = 2


def variants_that_fit(sides: int | None = None) -> list[str]:
    return [name for name, each in scoring.VARIANTS.items() if each.at_table(SEATS, sides)]


def why_not(variant: object, sides: int | None = None) -> str:
    """Say why a variant can't be played at such a table, or return "" if it can."""
    if variant in variants_that_fit(sides):
        return ""
    if not isinstance(variant, str) or variant not in scoring.VARIANTS:
        return _("There is no such game. Choose one of: %(variants)s.") % {
            "variants": ", ".join(variants_that_fit(sides))
        }
    found = scoring.VARIANTS[variant]
    return _misfit(found.at_table(SEATS) or scoring.rules_for(variant), sides)


def rules_that_fit(variant: str, options: Any, sides: int | None = None) -> scoring.Rules:
    """Return these rules, or refuse them with the reason.

    Where the variant lets a table choose its size, `options` may leave that out.
    """
    if reason := why_not(variant, sides):
        raise invalid("variant", reason)
    at_table = scoring.VARIANTS[variant].at_table(SEATS, sides)
    if at_table and isinstance(options, Mapping):
        options = at_table.changed() | dict(options)
    with rules_in_words():
        rules = scoring.rules_for(variant, options)
    if reason := _misfit(rules, sides):
        raise invalid("rules", reason)
    return rules


def usual_rules_that_fit(league: League, sides: int | None = None) -> scoring.Rules:
    """Return the league's usual rules, or the default game's if those need another table."""
    rules = usual_rules(league)
    return scoring.rules_for(DEFAULT_VARIANT) if _misfit(rules, sides) else rules


def _misfit(rules: scoring.Rules, sides: int | None) -> str:
    if rules.seats != SEATS:
        reason = _("%(game)s with these rules is for %(seats)s players, but these tables seat 4.")
    elif sides not in (None, rules.sides):
        reason = _("In %(game)s with these rules each player scores alone, so pairs can't play it.")
    else:
        return ""
    return reason % {"game": _(rules.variant.title), "seats": rules.seats}
