import pytest

from euchre_league.games.models import Game
from euchre_league.games.services import touch_games
from euchre_league.standings.models import Snapshot
from tests.support.figures import COMEBACK, march

PASSED = {"rules": {"stick_the_dealer": False}, "hands": [{"kind": "passed"}]}


def everything(league):
    ana, bo = (league.player(name).pk for name in ("Ana", "Bo"))
    paths = ("standings/", "stats/", "pairs/", "records/", f"players/{ana}/stats/")
    return [league.get(path) for path in (*paths, f"players/{ana}/against/{bo}/")]


@pytest.mark.parametrize("said", [{}, PASSED])
def test_time_called_before_any_hand_counts_nowhere(two_nights, said):
    before = everything(two_nights)
    game = two_nights.play(played_at=march(12), **said)
    two_nights.organiser.call("POST", f"games/{game.uuid}/call-time/")
    assert everything(two_nights) == before
    assert two_nights.organiser.call("GET", f"games/{game.uuid}/odds/")["odds"] is None


def test_a_game_whose_first_hand_was_passed_counts(counted):
    hands = [*PASSED["hands"], {"maker": 0, "tricks": 3}]
    counted.play(**PASSED | {"hands": hands}, time_called=True)
    assert counted.column("standings/", "wins")[0] == ("Ana", 1)


def test_a_game_waits_until_it_is_confirmed(two_nights):
    before = everything(two_nights)
    game = two_nights.play(played_at=march(12), **COMEBACK)
    touch_games(game.league_id, Game.objects.filter(pk=game.pk), unconfirmed=True)
    assert everything(two_nights) == before
    touch_games(game.league_id, Game.objects.filter(pk=game.pk), unconfirmed=False)
    assert ("Ana", 5) in two_nights.column("standings/", "games")


def test_figures_that_another_version_counted_are_counted_again(two_nights):
    before = everything(two_nights)
    Snapshot.objects.update(version="older")
    assert not two_nights.call("GET", "standings/")["up_to_date"]
    assert everything(two_nights) == before
