"""Each season, with its champions."""

from typing import NamedTuple

from django.utils import timezone

from euchre_league.leagues.models import Player, Season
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


def outcome_of(view: InView, season: Season) -> SeasonOutcome:
    state = state_of(view, season)
    within = view.within(Period(season.starts_on, season.ends_on, season)).ranked
    players = len(within.players)
    return SeasonOutcome(season, state, leaders(within), players, within.points_variant, within)
