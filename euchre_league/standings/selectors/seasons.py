"""Each season, with its champions."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils import timezone

from euchre_league.leagues.models import League, Player, Season
from euchre_league.leagues.periods import Period
from euchre_league.standings.choices import has_ended
from euchre_league.standings.selectors.prizes import SeasonPrize, season_prizes
from euchre_league.standings.selectors.standings import Leader, leaders
from euchre_league.standings.selectors.view import InView

STATES = TO_COME, IN_PROGRESS, OVER = ("to_come", "in_progress", "over")


class SeasonOutcome(NamedTuple):
    season: Season
    state: str
    # All who share first place. They are its champions once it is over.
    leaders: list[Leader]
    players: int
    points_variant: str | None
    view: InView

    @property
    def prizes(self) -> list[SeasonPrize]:
        return season_prizes(self.view)

    @property
    def champions(self) -> list[Player]:
        return [leader.player for leader in self.leaders] if self.state == OVER else []


def state_of(view: InView, season: Season) -> str:
    if has_ended(view.league, season):
        return OVER
    return TO_COME if view.league.day_of(timezone.now()) < season.starts_on else IN_PROGRESS


def season_in_progress(view: InView, seasons: Iterable[Season]) -> Season | None:
    """The season that today is in, once it has a game or a night. `view` is of all time."""
    for season in seasons:
        if state_of(view, season) == IN_PROGRESS:
            days = season.starts_on.toordinal(), season.ends_on.toordinal()
            games = view.rows().games().filter(day__range=days)
            # In order, or PostgreSQL scans the table for one.
            nights = view.counted_nights().filter(day__range=days)
            if any(each.order_by("day").values_list("day").first() for each in (games, nights)):
                return season
    return None


def usual_view(league: League) -> InView:
    """What the league's pages show unless asked: the season in progress, or else all time."""
    view = InView(league)
    season = season_in_progress(view, league.seasons.all())
    return view.within(Period(season.starts_on, season.ends_on, season)) if season else view


def outcome_of(view: InView, season: Season) -> SeasonOutcome:
    state = state_of(view, season)
    within = view.within(Period(season.starts_on, season.ends_on, season)).ranked
    players = len(within.players)
    return SeasonOutcome(season, state, leaders(within), players, within.points_variant, within)
