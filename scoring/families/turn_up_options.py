"""The house rules of turn-up games."""

from typing import Any

from scoring import options
from scoring.farmer import FARMER_OPTIONS
from scoring.options import Option, choice, switch
from scoring.phrases import gettext_noop
from scoring.special_calls import SPECIAL_CALLS
from scoring.trump import BENNY, NO_TRUMP_IN_ROUND_2

MARCH_POINTS = Option(
    "march_points",
    gettext_noop("Points for a march"),
    2,
    range(1, 11),
    otherwise=gettext_noop("Taking all five tricks scores %(value)s."),
)
EUCHRE_POINTS = Option(
    "euchre_points",
    gettext_noop("Points for a euchre"),
    2,
    range(11),
    otherwise=gettext_noop("Euchring the makers scores %(value)s."),
)
SUPER_EUCHRE_POINTS: Option[int | None] = Option(
    "super_euchre_points",
    gettext_noop("Points when the makers take no trick"),
    None,
    range(1, 11),
    {None: gettext_noop("A euchre scores no more when the makers take no trick.")},
    gettext_noop("If the makers take no trick, the defenders score at least %(value)s."),
    nullable=True,
)
EUCHRED_LOSE = Option(
    "euchred_lose",
    gettext_noop("Points lost when euchred"),
    0,
    range(11),
    {0: gettext_noop("Euchred makers lose no points.")},
    gettext_noop("Euchred makers lose %(value)s, or double on a loner."),
    extra=True,
)
GOING_ALONE = switch(
    "going_alone",
    gettext_noop("Going alone"),
    True,
    on=gettext_noop("The maker may go alone."),
    off=gettext_noop("Nobody may go alone."),
)
LONE_MARCH_POINTS = Option(
    "lone_march_points",
    gettext_noop("Points for a loner made"),
    4,
    range(2, 11),
    otherwise=gettext_noop("Taking all five tricks alone scores %(value)s."),
    common=True,
    applies=lambda rules: rules.get(GOING_ALONE),
)
EUCHRED_LONER_POINTS = Option(
    "euchred_loner_points",
    gettext_noop("Points for euchring a loner"),
    2,
    range(11),
    otherwise=gettext_noop("Euchring a loner scores %(value)s."),
    applies=lambda rules: rules.has_loners,
)
CANADIAN_LONER = switch(
    "canadian_loner",
    gettext_noop("Canadian loner"),
    False,
    on=gettext_noop("The dealer's partner who orders up must go alone."),
    off=gettext_noop("The dealer's partner may order up without going alone."),
)
DEFEND_ALONE = choice(
    "defend_alone",
    gettext_noop("Defending alone"),
    {
        "off": gettext_noop("Nobody may defend alone."),
        "against_loner": gettext_noop("A defender may go alone against a loner; a euchre is 4."),
        "always": gettext_noop("A defender may go alone on any hand; a euchre is 4."),
    },
)


def turn_up_options(*own: Option[Any], march_points: int = 2) -> tuple[Option[Any], ...]:
    """The options of every turn-up game, with a variant's own among them."""
    return (
        *options.COMMON,
        MARCH_POINTS.with_default(march_points),
        EUCHRE_POINTS,
        *own,
        *(SUPER_EUCHRE_POINTS, EUCHRED_LOSE, NO_TRUMP_IN_ROUND_2, BENNY),
        *FARMER_OPTIONS,
        SPECIAL_CALLS,
    )


def partner_options(lone_march_points: int = 4) -> tuple[Option[Any], ...]:
    """The options on loners, for a game of fixed partners."""
    lone_march = LONE_MARCH_POINTS.with_default(lone_march_points)
    return GOING_ALONE, lone_march, EUCHRED_LONER_POINTS, CANADIAN_LONER, DEFEND_ALONE
