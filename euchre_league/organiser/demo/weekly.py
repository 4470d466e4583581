"""A weekly club that plays on paper: two seasons of typed totals, with stand-ins and a purse."""

from datetime import date, timedelta
from random import Random

from euchre_league.events import services
from euchre_league.events.models import Night
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.services.players import add_players
from euchre_league.organiser.services.seasons import add_season
from euchre_league.standings.choices import choose_ranking
from euchre_league.standings.pot.services import set_season_purse

MEMBERS = [
    *("Marg", "Art", "Bev", "Clem", "Doris", "Earl", "Fern", "Gord", "Hazel", "Irv", "Joyce"),
    *("Ken", "Lorna", "Merv", "Norma", "Orville", "Pearl", "Réjean", "Shirley", "Ted", "Una"),
    *("Vern", "Wilma", "Yvette", "Zeke", "Alma"),
]
STAND_IN = "Carol"
SEASONS, WEEKS_A_SEASON, WEEKS_TO_COME = 2, 12, 3
WEEK = timedelta(weeks=1)
NIGHTS_PURSE = {
    "fee": 500,
    "costs": 2000,
    "season_share": 25,
    "payouts": [50, 30, 20],
    "prizes": {"lone_marches": 500, "last": 500},
    "round_to": 100,
}
SEASONS_PURSE = {
    "payouts": [40, 30, 20, 10],
    "prizes": {"best_night": 2000, "lone_marches": 2000},
    "round_to": 500,
}


def play_weeks(league: League, last_night: date, rng: Random) -> None:
    choose_ranking(league, {"drop_worst": 2}, Actor())
    add_players(league, Actor(), MEMBERS)
    weeks = SEASONS * WEEKS_A_SEASON - WEEKS_TO_COME
    first = last_night - (weeks - 1) * WEEK
    for number in range(SEASONS):
        starts_on = first + number * WEEKS_A_SEASON * WEEK
        ends_on = starts_on + WEEKS_A_SEASON * WEEK - timedelta(days=1)
        season = add_season(league, Actor(), f"Season {number + 1}", starts_on, ends_on)
        set_season_purse(season, SEASONS_PURSE, Actor())
    for week in range(weeks):
        settings = {"name": "Friday euchre", "day": first + week * WEEK, "purse": NIGHTS_PURSE}
        _type_night(services.create_night(league, settings, Actor())[0], week, rng)


def _type_night(night: Night, week: int, rng: Random) -> None:
    absent, *others = MEMBERS
    has_stand_in = week % 5 == 4
    names = [STAND_IN if has_stand_in else absent, *rng.sample(others, rng.choice([19, 23]))]
    points = [round(rng.gauss(56, 9)) for _name in names]
    points[-1] += sum(points) % 2  # Partners score alike, so a night's sum is even.
    cards = [
        services.Total(name, total, max(round(rng.gauss(total / 30, 1)), 0))
        for name, total in zip(names, points, strict=True)
    ]
    night = services.store_totals(night, cards, Actor())
    ids = dict(night.league.players.values_list("name", "pk"))
    if has_stand_in:
        services.change_attendee(night, ids[STAND_IN], {"plays_for": absent}, Actor())
    if week % 7 == 3:
        penalty = {"adjustment": -2, "adjustment_reason": "Renege"}
        services.change_attendee(night, ids[names[1]], penalty, Actor())
    night.attendees.update(paid=True)  # A tick at a time would take seconds.
    services.finish_night(night, Actor())
