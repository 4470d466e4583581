"""A league's latest results."""

from datetime import date

from django.utils import timezone

from euchre_league.events.models import Night
from euchre_league.leagues.periods import LAST_DAY
from euchre_league.recaps.days import DayRecap, games_outside_nights
from euchre_league.recaps.matches import Schedules
from euchre_league.recaps.nights import NightRecap
from euchre_league.recaps.recap import Recap
from euchre_league.recaps.seasons import SeasonRecap
from euchre_league.standings.selectors.view import InView

# The latest days of games may be those of a night that has not been finished.
DAYS_FOR_THE_LATEST = 3


def latest_result(view: InView) -> Recap | None:
    """The latest finished night or day of games. Of the two on one day, it is the night."""
    found = _nights_and_days(view, _latest_days(view, DAYS_FOR_THE_LATEST, LAST_DAY))
    return next((recap for recap in found if recap.results), None)


def latest_results(view: InView, days: int, to: date = LAST_DAY) -> tuple[list[Recap], date | None]:
    """The recaps of the last so many days of play up to a day, and the day of play before those.

    They are latest first, with each season that ended among them.
    """
    played = _latest_days(view, days + 1, to)
    earlier = played[days] if len(played) > days else None
    today = view.league.day_of(timezone.now())
    ended = view.league.seasons.filter(ends_on__lt=today, ends_on__lte=to)
    if played:
        ended = ended.filter(ends_on__gt=earlier) if earlier else ended
    found: list[Recap] = [SeasonRecap(view, season) for season in ended if played]
    found += _nights_and_days(view, played[:days])
    found.sort(key=lambda recap: recap.day, reverse=True)
    return [recap for recap in found if recap.results], earlier


def _latest_days(view: InView, count: int, to: date) -> list[date]:
    games = view.rows().games().filter(day__lte=to.toordinal()).order_by("-day")
    nights = view.league.nights.filter(finished=True, day__lte=to).order_by("-day")
    days = set(map(date.fromordinal, games.values_list("day", flat=True).distinct()[:count]))
    days.update(nights.values_list("day", flat=True).distinct()[:count])
    return sorted(days, reverse=True)[:count]


def _nights_and_days(view: InView, days: list[date]) -> list[Recap]:
    if not days:
        return []
    nights: list[Night] = list(view.league.nights.filter(finished=True, day__in=days))
    games = games_outside_nights(view).filter(
        day__range=(days[-1].toordinal(), days[0].toordinal())
    )
    with_games, schedules = games.values_list("day", flat=True).distinct(), Schedules()
    found: list[Recap] = [NightRecap(view, night) for night in nights]
    found += [DayRecap(view, date.fromordinal(day), schedules) for day in with_games]
    return sorted(found, key=lambda recap: recap.day, reverse=True)
