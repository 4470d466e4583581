"""Recaps, pictures, the feed and the embed ask as much of an old league as of a young one."""

from datetime import UTC, date, datetime, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

import scoring
from benchmarks.speed.results import pages_of_a_day, pages_of_a_league, pages_of_a_night
from euchre_league.events import services
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.organiser.services.seasons import add_season
from tests.support.making import FOUR

LAST_DAY = date(2024, 12, 20)
# More days of play than the feed or the list of results shows.
WEEKS = 12


def play_weeks(club, last_day, weeks, players, step=7):
    """A game and a night of totals for each week, on different days."""
    league, said, games, nights = club.league, scoring.read_game({"final": [10, 4]}), [], []
    for week in range(weeks):
        day = last_day - timedelta(days=step * week)
        noon = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
        games.append(draft_game(league, NewGame(said, players, noon)))
        night = services.create_night(league, {"day": day - timedelta(days=1)}, Actor())[0]
        cards = [services.Total(who, 50 + seat, 0) for seat, who in enumerate(players)]
        nights.append(services.finish_night(services.store_totals(night, cards, Actor()), Actor()))
    store_games(league, games, Actor())
    return nights


def queries_of_a_poll(club):
    """Those of a program that had kept up with `changes/`, after one more game."""
    page = club.stranger.call("GET", f"{club.path}changes/")
    while page["more"]:
        page = club.stranger.call("GET", f"{club.path}changes/?since={page['cursor']}")
    club.play(played_at=datetime(2023, 1, 1, tzinfo=UTC), final=[10, 4])
    with CaptureQueriesContext(connection) as made:
        assert club.stranger.call("GET", f"{club.path}changes/?since={page['cursor']}")["results"]
    return len(made)


def test_queries_do_not_grow_with_games_nights_players_or_years(club, run_background):
    season = add_season(club.league, Actor(), "2024", date(2024, 1, 1), date(2024, 12, 31))
    nights = play_weeks(club, LAST_DAY, WEEKS, FOUR)
    game = club.league.games.first()
    pages = {
        **pages_of_a_league(club.slug, season.pk),
        **pages_of_a_day(club.slug, LAST_DAY),
        **pages_of_a_night(club.slug, nights[0].pk),
        **pages_of_a_night(club.slug, nights[5].pk, "an earlier night"),
        "a game's picture": f"/g/{game.uuid}/preview.png",
        "the front page": f"/l/{club.slug}/",
        "a player's page": f"/l/{club.slug}/players/{game.players[0].pk}/",
    }

    def queries():
        run_background()
        counts = {}
        for name, path in pages.items():
            with CaptureQueriesContext(connection) as made:
                assert club.stranger.send("GET", path).status_code == 200
            counts[name] = len(made)
        return counts | {"changes": queries_of_a_poll(club)}

    play_weeks(club, date(2023, 6, 1), 1, FOUR)
    young = queries()
    play_weeks(club, date(2024, 6, 1), 8, ["Ana", "Ed", "Flo", "Gus"], step=200)
    assert {name: (young[name], n) for name, n in queries().items() if n > young[name]} == {}
