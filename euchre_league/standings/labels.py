"""The names of metrics and stats, as people read them."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scoring import VARIANTS

METRICS = {
    "wins": _("Wins"),
    "win_rate": _("Win rate"),
    "league_points": _("League points"),
    "points_for": _("Points for"),
    "points_per_game": _("Points a game"),
    "point_difference": _("Point difference"),
    "head_to_head": _("Head-to-head"),
    "opponent_strength": _("Strength of opponents"),
    "lone_marches": _("Lone marches"),
    "rating": _("Rating"),
}
STATS = {
    "hands": _("Hands recorded"),
    "calls": _("Calls"),
    "calls_made": _("Calls made"),
    "marches": _("Marches"),
    "calls_euchred": _("Calls euchred"),
    "side_euchred": _("Side euchred"),
    "euchres": _("Euchres"),
    "loners": _("Loners"),
    "lone_marches": METRICS["lone_marches"],
    "stuck": _("Stuck as dealer"),
    "stuck_made": _("Stuck and made it"),
    "farmers_hands": _("Farmer's hands"),
    "shutouts": _("Shut-outs"),
    "shut_out": _("Times shut out"),
    "call_rate": _("Call rate"),
    "call_success": _("Call success"),
    "march_rate": _("Calls that marched"),
    "euchre_rate": _("Euchres, when defending"),
    "side_euchred_rate": _("Euchred, when the side called"),
    "loner_rate": _("Calls made alone"),
    "loner_success": _("Loners that marched"),
    "stuck_rate": _("Stuck as dealer"),
    "stuck_success": _("Stuck and made it"),
    "farmer_rate": _("Farmer's hands"),
    "farmer_success": _("Scored after a farmer's swap"),
    "net_points_per_call": _("Net points a call"),
    "average_bid": _("Average bid"),
}
RESULTS = {"W": _("Win"), "L": _("Loss"), "T": _("Tie")}
LETTERS = {
    "W": pgettext_lazy("first letter of Win", "W"),
    "L": pgettext_lazy("first letter of Loss", "L"),
    "T": pgettext_lazy("first letter of Tie", "T"),
}


def variant_title(name: str) -> str:
    return gettext(VARIANTS[name].title)
