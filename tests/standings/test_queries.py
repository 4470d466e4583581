"""The paths that docs/speed.md times ask the database as much of an old league as of a new one."""

from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

from django.db import connection
from django.test.utils import CaptureQueriesContext

import scoring
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.standings import tasks
from euchre_league.standings.models import Snapshot
from euchre_league.standings.rows import SnapshotRows
from euchre_league.standings.spans import ALL_TIME
from tests.support.making import FOUR, Club

NOW = datetime(2024, 6, 15, tzinfo=UTC)
MARCH = {"maker": 0, "tricks": 5}
# In a test each transaction takes two more, for its savepoint.
QUERIES = {
    "a hand": 7,
    "the last hand": 8,
    "catching up": 35,
    "standings": 7,
    "the standings page": 9,
    "the front page": 16,
    "a player's page": 11,
    "the list of games": 3,
    "the page of games": 4,
}


def test_queries_do_not_grow_with_games_players_or_years(db, run_background):
    club, rng = Club(), Random(1)
    said = scoring.read_game({"first_dealer": 0, "hands": [MARCH] * 5})
    club.play(played_at=NOW - timedelta(days=1), first_dealer=0, hands=[MARCH] * 5)
    run_background()
    assert queries_of_a_game(club, NOW) == QUERIES

    names = [*FOUR, *(f"Player {number}" for number in range(20))]
    old = [NewGame(said, rng.sample(names, 4), NOW - timedelta(days=20 * n)) for n in range(60)]
    store_games(club.league, [draft_game(club.league, each) for each in old], Actor())
    run_background()
    assert queries_of_a_game(club, NOW + timedelta(hours=1)) == QUERIES


def queries_of_a_game(club, when):
    game = club.play(played_at=when, first_dealer=0, hands=[MARCH] * 3)
    player = game.players[0].pk

    def record():
        club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MARCH)

    def read(path):
        assert club.stranger.send("GET", path).status_code == 200

    work = {
        "a hand": record,
        "the last hand": record,
        "catching up": lambda: tasks.catch_up(club.league.pk),
        "standings": partial(read, f"{club.path}standings/"),
        "the standings page": partial(read, f"/l/{club.slug}/?sort=rank"),
        "the front page": partial(read, f"/l/{club.slug}/"),
        "a player's page": partial(read, f"/l/{club.slug}/players/{player}/"),
        "the list of games": partial(read, f"{club.path}games/"),
        "the page of games": partial(read, f"/l/{club.slug}/games/"),
    }
    counts = {}
    for name, each in work.items():
        with CaptureQueriesContext(connection) as queries:
            each()
        counts[name] = len(queries)
    return counts


def test_a_new_game_reads_no_other_game_of_its_quarter(db, run_background, monkeypatch):
    club = Club()
    for _ in range(3):
        club.play(played_at=NOW, final=[10, 4])
    run_background()
    monkeypatch.delattr(SnapshotRows, "played")
    game = club.play(played_at=NOW, final=[10, 4])
    run_background()
    monkeypatch.undo()
    total = SnapshotRows(Snapshot.objects.get().pk, "").add_up([ALL_TIME])[game.players[0].pk]
    assert total.results == "WWWW"
