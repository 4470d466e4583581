"""Evenings of other games than the club's usual ones, and results that were kept in other ways."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

import scoring
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.demo.club import REGULARS, USUAL_RULES, played_by
from scoring.game import Substitution
from scoring.hands import ADJUSTMENT
from scoring.presets import PRESETS

GAMES_AN_EVENING = 4
BETWEEN_GAMES = timedelta(minutes=40)


def play_special_evenings(league: League, last_tuesday: date, rng: Random) -> None:
    """Play each preset on a Thursday of its own, and the unusual results on the last Tuesday."""
    games = list(_unusual_results(_evening_of(league, last_tuesday, hour=16), rng))
    for weeks_ago, preset in enumerate(PRESETS, 1):
        thursday = last_tuesday + timedelta(days=2, weeks=-weeks_ago)
        games += _evening(preset.rules, _evening_of(league, thursday, hour=19), rng)
    store_games(league, [draft_game(league, game) for game in games], Actor())


def _evening_of(league: League, day: date, hour: int) -> datetime:
    return datetime.combine(day, time(hour), league.zone)


def _evening(rules: scoring.Rules, start: datetime, rng: Random) -> Iterator[NewGame]:
    here = rng.sample(list(REGULARS), rules.seats)
    for turn in range(GAMES_AN_EVENING):
        names = rng.sample(here, len(here))
        yield NewGame(played_by(names, rules, rng), names, start + turn * BETWEEN_GAMES)


def _unusual_results(start: datetime, rng: Random) -> Iterator[NewGame]:
    """A game with a substitute, one with an adjustment, an unchecked final, and a winner alone."""
    *names, substitute = rng.sample(list(REGULARS), USUAL_RULES.seats + 1)
    times = (start + turn * BETWEEN_GAMES for turn in range(4))

    game = replace(played_by(names, USUAL_RULES, rng), substitutions=(Substitution(1, 3),))
    yield NewGame(game, names, next(times), substitutes=[substitute])

    game = played_by(names, USUAL_RULES, rng)
    points = USUAL_RULES.share(1 - (scoring.replay(game).winner or 0), -1, 0)
    fine = scoring.Hand(ADJUSTMENT, points=points, note="Table talk")
    hands = (game.hands[0], fine, *game.hands[1:])
    yield NewGame(replace(game, hands=hands), names, next(times))

    yield NewGame(scoring.Game(USUAL_RULES, final=(15, 9), unchecked=True), names, next(times))
    yield NewGame(scoring.Game(USUAL_RULES, winner=1), names, next(times))
