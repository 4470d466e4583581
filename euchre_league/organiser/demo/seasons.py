"""A few seasons of Tuesdays, the last of them still going."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from random import Random

from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.demo.club import GUEST, REGULARS, RULE_WEIGHTS, played_by
from euchre_league.organiser.services.seasons import add_season

SEASONS, WEEKS_A_SEASON, WEEKS_TO_COME = 4, 20, 5
GAMES_AN_EVENING = 3
WEEK = timedelta(weeks=1)


def play_seasons(league: League, last_tuesday: date, rng: Random) -> None:
    weeks = SEASONS * WEEKS_A_SEASON - WEEKS_TO_COME
    first = last_tuesday - (weeks - 1) * WEEK
    for number in range(SEASONS):
        starts_on = first + number * WEEKS_A_SEASON * WEEK
        ends_on = starts_on + WEEKS_A_SEASON * WEEK - timedelta(days=1)
        add_season(league, Actor(), f"Season {number + 1}", starts_on, ends_on)
    for week in range(weeks):
        games = _evening(league, first + week * WEEK, rng)
        store_games(league, [draft_game(league, game) for game in games], Actor())


def _evening(league: League, day: date, rng: Random) -> Iterator[NewGame]:
    here = [name for name in REGULARS if rng.random() < 0.75] + [GUEST] * (rng.random() < 0.1)
    for turn in range(GAMES_AN_EVENING):
        at = datetime.combine(day, time(19), league.zone) + turn * timedelta(minutes=45)
        waiting = rng.sample(here, len(here))
        while len(waiting) >= 4:
            [rules] = rng.choices(list(RULE_WEIGHTS), list(RULE_WEIGHTS.values()))
            names = [waiting.pop() for _seat in range(rules.seats)]
            yield NewGame(played_by(names, rules, rng), names, at)
