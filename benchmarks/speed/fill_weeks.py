"""Fills a weekly club with nights of totals. It runs inside a server's settings."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from benchmarks.phone import PLAYERS
from euchre_league.events import services
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.services.seasons import add_season

WEEKS_A_SEASON = 52
WEEK = timedelta(weeks=1)


def fill(slug: str, years: int) -> None:
    """Add a season for each year, with all 200 players at every night. The last is under way."""
    league, rng = League.objects.get(slug=slug), Random(years)
    first = league.day_of(timezone.now()) - (years * WEEKS_A_SEASON - 1) * WEEK
    for year in range(years):
        days = [first + (year * WEEKS_A_SEASON + week) * WEEK for week in range(WEEKS_A_SEASON)]
        add_season(league, Actor(), f"Year {year + 1}", days[0], days[-1] + timedelta(days=6))
        for day in days:
            night = services.create_night(league, {"day": day}, Actor())[0]
            cards = [services.Total(who, rng.randint(30, 80), rng.randint(0, 3)) for who in PLAYERS]
            services.finish_night(services.store_totals(night, cards, Actor()), Actor())
