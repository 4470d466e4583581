"""Each season, with its champions."""

from typing import NamedTuple

from django.utils import timezone

from euchre_league.leagues.models import Player, Season
from euchre_league.leagues.periods import Period
from euchre_league.standings.reading.standings import leaders
from euchre_league.standings.reading.view import InView
from scoring.ranking import Record

STATES = TO_COME, IN_PROGRESS, OVER = ("to_come", "in_progress", "over")


class Outcome(NamedTuple):
    season: Season
    state: str
    # All who share first place. They are its champions once it is over.
    leaders: list[tuple[Player, Record]]
    players: int
    mixed: bool


def state_of(view: InView, season: Season) -> str:
    today = view.league.day_of(timezone.now())
    return OVER if season.ends_on < today else TO_COME if today < season.starts_on else IN_PROGRESS


def outcome_of(view: InView, season: Season) -> Outcome:
    state = state_of(view, season)
    within = view.within(Period(season.starts_on, season.ends_on, season))
    return Outcome(season, state, leaders(within), len(within.totals), within.mixed)
