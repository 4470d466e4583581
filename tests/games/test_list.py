"""A league's list of games."""

from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from euchre_league.games.views.game_list import GAMES_A_PAGE
from tests.support.nights import Evening
from tests.support.teams import Contest


@pytest.fixture
def path(club):
    return f"/l/{club.slug}/games/"


def test_an_empty_list_says_what_to_do_next(client, keeper, path):
    assert "Start the first game" in keeper.get(path).text
    assert "open the link or QR code" in client.get(path).text


def test_games_are_filtered_by_player_variant_status_and_date(club, client, path):
    old = club.play(final=[10, 3], played_at=datetime(2024, 3, 5, 20, tzinfo=UTC))
    bid = club.play(["Ana", "Bo", "Cy", "Ed"], variant="bid")
    for query, games in [
        ({}, [bid, old]),
        ({"player": bid.players[3].pk}, [bid]),
        ({"variant": "standard"}, [old]),
        ({"status": "playing"}, [bid]),
        ({"from": "2024-03-05", "to": "2024-03-05"}, [old]),
    ]:
        assert client.get(path, query).context["games"] == games
    assert "No game matches" in client.get(path, {"status": "abandoned"}).text


@pytest.mark.parametrize(
    "query", ["player=0", "from=soon", "cursor=%00", "night=x", "to=9999-12-31&from=x"]
)
def test_a_bad_filter_is_refused_on_the_page(client, path, query):
    answer = client.get(f"{path}?{query}")
    assert answer.status_code == 400 and 'role="alert"' in answer.text


def test_games_are_filtered_by_night_and_by_match(club, client, path):
    club.play()
    Evening(club.organiser, club.slug, 8).start(1)
    contest = Contest(club.organiser, club.slug)
    contest.play_round_robin()
    night, leg = club.league.nights.get(), club.league.games.latest("id").leg
    tables = client.get(path, {"night": night.pk}).context["games"]
    assert [game.night_table.number for game in tables] == [2, 1]
    assert client.get(path, {"match": leg.match_id}).context["games"] == [leg.game]
    assert client.get(path, {"night": 10**30}).status_code == 400


def test_older_games_are_a_page_away_and_a_full_page_costs_no_more_queries(club, client, path):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(path)
        return len(made)

    oldest, for_one = club.play(final=[10, 0]), queries()
    for _game in range(GAMES_A_PAGE):
        club.play(final=[10, 0])
    assert queries() == for_one
    cursor = client.get(path).context["cursor"]
    assert client.get(path, {"cursor": cursor}).context["games"] == [oldest]
