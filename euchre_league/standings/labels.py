"""The names of metrics and stats, as people read them."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scoring import VARIANTS

METRICS = {
    "wins": _("Wins"),
    "win_rate": _("Win rate"),
    "league_points": _("League points"),
    "points_for": _("Points scored"),
    "points_per_game": _("Points per game"),
    "point_difference": _("Point difference"),
    "head_to_head": _("Head-to-head"),
    "opponent_strength": _("Strength of opponents"),
    "lone_marches": _("Loners made"),
    "rating": _("Skill rating"),
    "night_points": _("Points from nights"),
    "nights": _("Nights played"),
    "night_average": _("Average per night"),
    "place_points": _("Points for places"),
}
MEANINGS = {
    "wins": _("Games won. A tie is half a win."),
    "win_rate": _("Wins, as a share of games played."),
    "league_points": _("Your own points for each win, tie and loss, added up."),
    "points_for": _("The final scores of the player's side, added up."),
    "points_per_game": _("Points scored, divided by games played."),
    "point_difference": _("Points scored, less points given up."),
    "head_to_head": _("Who beat whom, among the players who are still tied."),
    "opponent_strength": _("How often the player's opponents win, on average."),
    "lone_marches": _("Hands played alone that took every trick."),
    "rating": _("An estimate of skill that allows for partners, opponents and luck."),
    "night_points": _("A player's points at each finished night, added up, with byes."),
    "nights": _("How many finished nights a player came to."),
    "night_average": _("Points from nights, divided by the nights that count."),
    "place_points": _("Your own points for first, second and so on each night, and for coming."),
}
STATS = {
    "hands": _("Hands recorded"),
    "calls": _("Times they called"),
    "calls_made": _("Called and made it"),
    "marches": _("Took every trick"),
    "calls_euchred": _("Called and got euchred"),
    "side_euchred": _("Their side got euchred"),
    "euchres": _("Euchred the others"),
    "loners": _("Loners tried"),
    "lone_marches": METRICS["lone_marches"],
    "stuck": _("Stuck as dealer"),
    "stuck_made": _("Stuck and made it"),
    "shutouts": _("Shut-outs"),
    "shut_out": _("Times shut out"),
    "call_rate": _("How often they call"),
    "call_success": _("How often they make it"),
    "march_rate": _("Calls that took every trick"),
    "euchre_rate": _("How often they euchre the others"),
    "side_euchred_rate": _("How often their side is euchred"),
    "loner_rate": _("How often they go alone"),
    "loner_success": _("Loners made, of those tried"),
    "stuck_rate": _("Stuck as dealer"),
    "stuck_success": _("Stuck and made it"),
    "farmer_rate": _("Farmer's hands"),
    "farmer_success": _("Scored after a farmer's swap"),
    "net_points_per_call": _("Points won or lost per call"),
    "average_bid": _("Average bid"),
}
# In bid games, calls are bids, and their makers are set rather than euchred.
BID_STATS = {
    "call_rate": _("How often they win the bid"),
    "call_success": _("Bids made"),
    "march_rate": _("Bids that took every trick"),
    "calls_euchred": _("Bids set"),
    "euchre_rate": _("How often they set the others"),
    "side_euchred_rate": _("How often their side is set"),
    "loner_rate": _("Lone bids"),
    "net_points_per_call": _("Points won or lost per bid"),
}
# Where a spreadsheet's heading is not the page's. Programs find columns by these, so they stay.
IN_SHEETS = {
    "points_for": _("Points for"),
    "points_per_game": _("Points a game"),
    "rating": _("Rating"),
    "night_average": _("Average night"),
    "calls": _("Calls"),
    "calls_made": _("Calls made"),
    "marches": _("Marches"),
    "calls_euchred": _("Calls euchred"),
    "side_euchred": _("Side euchred"),
    "euchres": _("Euchres"),
    "loners": _("Loners"),
    "call_rate": _("Call rate"),
    "call_success": _("Call success"),
    "net_points_per_call": _("Net points a call"),
    "points_against": _("Points against"),
    "lone_marches": _("Lone marches"),
    "form": _("Form"),
    "ahead_by": _("Ahead on"),
}
RECORDS = {
    "winning_streak": _("Longest winning streak"),
    "losing_streak": _("Longest losing streak"),
    "shutouts": _("Most shut-outs"),
    "lone_marches": _("Most loners made"),
    "euchres": _("Most euchres"),
    "games": _("Most games"),
    "comeback": _("Biggest comeback"),
    "depth": _("Won from furthest below zero"),
    "margin": _("Biggest win"),
}
SPLITS = {
    "seat": _("By seat"),
    "round": pgettext_lazy("bidding", "By round"),
    "trump": _("By trump"),
    "bid": _("By bid"),
}
RESULTS = {"W": _("Win"), "L": _("Loss"), "T": _("Tie")}
LETTERS = {
    "W": pgettext_lazy("first letter of Win", "W"),
    "L": pgettext_lazy("first letter of Loss", "L"),
    "T": pgettext_lazy("first letter of Tie", "T"),
}


def variant_title(name: str) -> str:
    return gettext(VARIANTS[name].title)
