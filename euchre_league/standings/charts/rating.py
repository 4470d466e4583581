"""A player's rating over time, with its band."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.standings.charts.plot import Plot, round_steps
from euchre_league.standings.selectors.player import RatingAfter
from scoring.ratings import START


def rating_chart(ratings: Sequence[RatingAfter]) -> SafeString:
    """A chart with the games evenly spaced, since a night's would all fall on one spot."""
    values = [each.rating.value for each in ratings]
    lows = [each.rating.value - each.rating.band for each in ratings]
    highs = [each.rating.value + each.rating.band for each in ratings]
    last = len(ratings) - 1
    plot = Plot(
        _("Rating over time, from %(first)s to %(last)s")
        % {"first": values[0], "last": values[-1]},
        last,
        {place: date_format(ratings[place].day) for place in (0, last)},
        {value: str(value) for value in round_steps(min(lows), max(highs), most=7)},
        marked=round(START),
    )
    plot.band(lows, highs)
    plot.line(values, "success")
    return plot.svg()
