"""A competition's own points and its order of tie-breaks."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from euchre_league.base.exceptions import invalid
from scoring.ranking import HEAD_TO_HEAD

MOST_POINTS = 100
METRICS = {
    "league_points": _("league points"),
    "games_won": _("games won"),
    HEAD_TO_HEAD: _("head-to-head"),
    "point_difference": _("point difference"),
    "points_for": _("points scored"),
}


def usual_points() -> dict[str, int]:
    """Return the league points for a match won, a match tied, and each game won."""
    return {"win": 2, "tie": 1, "game": 0}


def usual_ranking() -> list[str]:
    return ["league_points", HEAD_TO_HEAD, "point_difference", "points_for"]


def check_points(points: Mapping[str, object]) -> None:
    in_range = all(type(each) is int and 0 <= each <= MOST_POINTS for each in points.values())
    if set(points) != set(usual_points()) or not in_range:
        detail = _("A win, a tie and a game are each worth a whole number from 0 to %(most)s.")
        raise invalid("points", detail % {"most": MOST_POINTS})


def check_ranking(metrics: object) -> None:
    if not isinstance(metrics, list) or not metrics or not set(metrics) <= set(METRICS):
        raise invalid("ranked_by", str(_("Choose at least one thing to rank the teams by.")))
    for name in metrics:
        if metrics.count(name) > 1:
            detail = _("The order of the table has “%(metric)s” twice.")
            raise invalid("ranked_by", detail % {"metric": METRICS[name]})
