"""The span of days that a list or a table covers."""

from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import match_form
from euchre_league.leagues.models import League, Season

# Well inside what any time zone can be added to.
FIRST_DAY, LAST_DAY = date(1800, 1, 1), date(2999, 12, 31)


@dataclass(frozen=True)
class Period:
    """Days in the league's time zone, both ends included. None leaves an end open."""

    first: date | None = None
    last: date | None = None
    season: Season | None = None


def period_of(
    league: League, season: str | None = None, first: date | None = None, last: date | None = None
) -> Period:
    """Return the period of a season, given by id or name, narrowed by `first` and `last`."""
    if first and last and first > last:
        raise invalid("to", _("The last day comes before the first."))
    first, last = (day and min(max(day, FIRST_DAY), LAST_DAY) for day in (first, last))
    if not season:
        return Period(first, last)
    found = find_season(league, season)
    return Period(
        max(first or FIRST_DAY, found.starts_on), min(last or LAST_DAY, found.ends_on), found
    )


def find_season(league: League, wanted: str) -> Season:
    seasons = list(league.seasons.all())
    known = {str(each.pk): each for each in seasons}
    by_name = {match_form(each.name): each for each in seasons}
    if found := known.get(wanted) or by_name.get(match_form(wanted)):
        return found
    raise invalid("season", _("This league has no such season."), "unknown_season")
