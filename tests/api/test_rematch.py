"""A game has one rematch, its keys follow it, and a quick evening joins a league whole."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.utils import timezone

from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Player, Role
from tests.games.forms import submit
from tests.support.imports import imported
from tests.support.making import FOUR, Api, Club

SWAPPED = ["Ana", "Cy", "Bo", "Ed"]


@pytest.fixture
def club(db):
    return Club(visibility="private")


def rematch(api, game_id, **body):
    return api.call("POST", f"games/{game_id}/rematch/", body or None)


def names(game):
    return [player["name"] for player in game["players"]]


def test_the_first_call_decides_the_one_rematch(club):
    game = club.play(variant="bid", first_dealer=2, hands=[{"maker": 1, "bid": 4, "tricks": 3}])
    path, new_id = f"games/{game.uuid}/", str(uuid4())
    first = club.scorekeeper.send("POST", f"{path}rematch/", {"id": new_id, "players": SWAPPED})
    second = club.organiser.send("POST", f"{path}rematch/", {"id": str(uuid4()), "players": FOUR})
    assert (first.status_code, second.status_code, second.json()) == (201, 200, first.json())
    made = first.json()
    assert (made["id"], made["variant"], made["first_dealer"]) == (new_id, "bid", 3)
    assert (names(made), made["hands"], made["rematch"]) == (SWAPPED, [], None)
    polled = club.scorekeeper.send("GET", path, If_None_Match=game.etag)
    assert (polled.json()["rematch"], Game.objects.count()) == (new_id, 2)


def test_a_request_that_read_the_game_before_its_rematch_gets_that_rematch(club, rf):
    stale = club.play(final=[10, 2])
    made = rematch(club.scorekeeper, stale.uuid)
    request = rf.post("/", HTTP_AUTHORIZATION=f"Bearer {club.scorekeeper.key}")
    found, is_new = services.start_rematch(request, stale, services.Rematch(new_partners=True))
    assert (str(found.uuid), is_new, Game.objects.count()) == (made["id"], False, 2)


def test_a_refused_rematch_stores_nothing(club):
    game, other = club.play(final=[10, 2]), club.play()
    for body, field in (
        ({"id": str(other.uuid), "players": SWAPPED}, "id"),
        ({"players": ["Ana", "Ed"]}, "players"),
        ({"players": ["Ana", "Ed", "ed", "Bo"]}, "players"),
        ({"first_dealer": 4}, "first_dealer"),
    ):
        assert (
            club.scorekeeper.refusal("POST", f"games/{game.uuid}/rematch/", body)["field"] == field
        )
    game.refresh_from_db()
    assert (game.rematch, Game.objects.count(), Player.objects.count()) == (None, 2, 4)


def test_a_rematch_is_dated_between_its_game_and_now(club):
    began = datetime(2025, 3, 4, 19, tzinfo=UTC)
    dates = []
    for asked in "2025-03-04T19:40:00Z", "2001-01-01T00:00:00Z", "2099-01-01T00:00:00Z":
        made = rematch(club.scorekeeper, club.play(played_at=began).uuid, played_at=asked)
        dates.append(datetime.fromisoformat(made["played_at"]))
    assert dates[:2] == [began.replace(minute=40), began]
    assert began < dates[2] <= timezone.now()


def test_a_games_keys_open_its_rematches_in_their_role_and_no_other_game(club):
    before, other = club.play(final=[10, 2]), club.play()
    game = Game.objects.get(uuid=rematch(club.scorekeeper, before.uuid)["id"])
    watcher, keeper = (Api(token_of(game_key(game, r))) for r in (Role.WATCHER, Role.SCOREKEEPER))
    assert keeper.send("POST", f"games/{game.uuid}/rematch/").status_code == 404
    third = rematch(club.scorekeeper, game.uuid)["id"]
    assert rematch(keeper, game.uuid)["id"] == third
    fourth = rematch(club.scorekeeper, third)["id"]

    def answers(api, game_id):
        hand = {"maker": 0, "result": "made"}
        sent = ("GET", "", None), ("POST", "hands/", hand)
        return [api.send(how, f"games/{game_id}/{to}", body).status_code for how, to, body in sent]

    for later in third, fourth:
        assert (answers(watcher, later), answers(keeper, later)) == ([200, 403], [200, 201])
    for closed in before.uuid, other.uuid:
        assert answers(watcher, closed) == answers(keeper, closed) == [404, 404]


def test_a_deleted_rematch_gives_way_and_a_restored_one_comes_back(club):
    game = club.play(final=[10, 2])
    path, first = f"games/{game.uuid}/", rematch(club.scorekeeper, game.uuid)["id"]
    club.organiser.call("DELETE", f"games/{first}/")
    assert club.organiser.call("GET", path)["rematch"] is None
    club.organiser.call("POST", f"games/{first}/restore/")
    assert club.organiser.call("GET", path)["rematch"] == first
    club.organiser.call("DELETE", f"games/{first}/")
    second = rematch(club.scorekeeper, game.uuid)["id"]
    club.organiser.call("POST", f"games/{first}/restore/")
    assert club.organiser.call("GET", path)["rematch"] == second != first


def test_an_evening_travels_in_an_export(club, run_background):
    first = club.play(final=[10, 2])
    rematch(club.scorekeeper, rematch(club.scorekeeper, first.uuid)["id"])
    export = b"".join(club.organiser.send("GET", f"{club.path}export/").streaming_content)
    copy = Club("A copy")
    imported(copy, run_background, export)
    games = list(copy.league.games.order_by("played_at"))
    assert [each.rematch for each in games] == [games[1].uuid, games[2].uuid, None]
    assert games[2].earlier_games == [str(games[0].uuid), str(games[1].uuid)]


def test_a_quick_evening_with_no_names_joins_a_league_whole_or_not_at_all(club):
    first = Api().call("POST", "games/", {"final": [10, 2]})
    phone = Api(first["scorekeeper_key"])
    moved = ["Player 1", "Player 3", "Player 2", "Player 5"]
    second = rematch(phone, first["id"], players=moved)
    assert names(second) == names(rematch(phone, second["id"])) == moved
    body = {"league": club.slug, "league_key": club.scorekeeper.key, "players": SWAPPED}
    refusal = phone.refusal("POST", f"games/{second['id']}/join/", body)
    assert (refusal["detail"], club.league.games.count()) == ("Say who Player 4 is.", 0)
    phone.call("POST", f"games/{second['id']}/join/", body | {"others": {"Player 4": "Di"}})
    assert [each.names for each in club.league.games.order_by("id")] == [FOUR, SWAPPED, SWAPPED]
    assert not Player.objects.filter(league=None).exists()


def test_the_page_moves_an_evening_in_one_step(club):
    phone = club.browser(club.scorekeeper_key)
    first = submit(phone, "/quick/", final0=10, final1=2).url
    second = phone.post(f"{first}rematch/", {"rotate": "on"}).url
    page = phone.get(f"{second}join/").text
    assert "all 2 games of this evening" in page and 'value="Player' not in page
    submit(phone, f"{first}join/", **{f"seat{seat}": name for seat, name in enumerate(FOUR)})
    assert [each.names[2] for each in club.league.games.order_by("id")] == ["Cy", "Di"]
