from datetime import UTC, datetime
from uuid import uuid4

import pytest

from euchre_league.games.models import Game
from euchre_league.leagues import roster
from euchre_league.leagues.models import Player
from tests.support.making import FOUR, Api, Club

MADE = {"maker": 0, "tricks": 3}
LONER = {"maker": 0, "alone": True, "tricks": 5}


def post(club, **body):
    return club.scorekeeper.call("POST", club.path + "games/", {"players": FOUR, **body})


def path(game):
    return f"games/{game['id']}/"


def names(game):
    return [player["name"] for player in game["players"]]


def test_a_new_game_has_every_option_filled_in(club):
    game = post(club, variant="bid", rules={"target": 25}, first_dealer=3, start=[-4, 2])
    assert game["url"] == f"http://testserver/g/{game['id']}/"
    assert (game["rules"]["target"], game["rules"]["lone_multiplier"]) == (25, 2)
    assert (game["status"], game["scores"], game["next_dealer"]) == ("playing", [-4, 2], 3)
    assert (game["winner"], game["results"], game["hands"]) == (None, None, [])


def test_case_spacing_and_unicode_form_make_no_new_player(club):
    first = post(club, players=["Zoë", "Bo  Ng", "O'Day", "Di"])
    second = post(club, players=[" ZOE\u0308 ", "bo\u00a0ng", "O’Day", first["players"][3]])
    assert second["players"] == first["players"]
    assert names(first) == ["Zoë", "Bo Ng", "O'Day", "Di"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"players": None}, "players"),
        ({"players": "Ana"}, "players"),
        ({"players": FOUR[:3]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", " ana"]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", "D\0i"]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", "\ud83d"]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", ""]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", "\u200b "]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", "x" * 101]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", 4]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", None]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", {"id": "999999"}]}, "players"),
        ({"players": ["Ana", "Bo", "Cy", {"id": "9" * 40}]}, "players"),
        ({"played_at": "yesterday"}, "played_at"),
        ({"played_at": 1700000000}, "played_at"),
        ({"played_at": "0001-01-01T00:00:00+14:00"}, "played_at"),
        ({"played_at": "9999-12-31T23:59:59-12:00"}, "played_at"),
        ({"id": "seven"}, "id"),
        ({"variant": "whist"}, "variant"),
        ({"variant": ["bid"]}, "variant"),
        ({"rules": {"target": True}}, "target"),
        ({"first_dealer": True}, "first_dealer"),
        ({"start": [0]}, "start"),
        ({"final": [14, 3]}, "final"),
        ({"hands": [MADE, {"maker": 0, "tricks": 6}]}, "tricks"),
        ({"hands": [MADE, 7]}, "hands"),
        ({"colour": "green"}, "colour"),
    ],
    ids=ascii,
)
def test_a_faulty_game_is_refused_by_field_and_stores_nothing(club, body, field):
    problem = club.scorekeeper.refusal("POST", club.path + "games/", {"players": FOUR, **body})
    assert (problem["status"], problem["field"]) == (400, field)
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)


def test_a_name_and_an_id_of_one_player_cannot_take_two_seats(club):
    ana = post(club)["players"][0]
    body = {"players": ["Ana", "New", "Cy", {"id": ana["id"]}]}
    problem = club.scorekeeper.refusal("POST", club.path + "games/", body)
    assert problem["detail"] == "Ana can't sit in two seats."
    assert Player.objects.count() == 4


def test_another_leagues_player_cannot_be_seated(club):
    body = {"players": [*FOUR[:3], post(Club())["players"][3]]}
    assert club.scorekeeper.refusal("POST", club.path + "games/", body)["code"] == "unknown_player"


def test_a_league_takes_no_player_past_its_limit(club, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 4)
    post(club)
    problem = club.scorekeeper.refusal("POST", club.path + "games/", {"players": [*FOUR[1:], "Ed"]})
    assert problem["code"] == "too_many_players"


def test_a_game_sent_again_is_stored_once_even_after_it_has_moved_on(club):
    body = {"id": str(uuid4()), "players": FOUR, "hands": [{"id": str(uuid4()), **MADE}]}
    first = club.scorekeeper.send("POST", club.path + "games/", body)
    club.scorekeeper.call("POST", path(body) + "hands/", LONER)
    again = club.scorekeeper.send("POST", club.path + "games/", body)
    assert (first.status_code, again.status_code, again.json()["scores"]) == (201, 200, [5, 0])
    assert Game.objects.count() == 1


def test_a_known_id_on_another_game_is_a_conflict(club):
    known, other = post(club, id=str(uuid4()))["id"], Club()
    for where, body in [(club, {"variant": "bid"}), (other, {})]:
        body = {"id": known, "players": FOUR, **body}
        problem = where.scorekeeper.refusal("POST", where.path + "games/", body)
        assert (problem["status"], problem["code"]) == (409, "conflict")
    assert not other.league.players.exists()


def test_time_can_be_called_and_taken_back(club):
    api, game = club.scorekeeper, path(post(club, hands=[MADE, {"maker": 1, "tricks": 4}]))
    for _ in range(2):
        ended = api.call("POST", game + "call-time/")
        assert (ended["status"], ended["results"]) == ("finished", ["tie", "tie"])
    assert api.refusal("POST", game + "hands/", MADE)["code"] == "game_over"
    assert api.call("PUT", game + "hands/1/", LONER)["results"] == ["win", "loss"]
    assert api.call("POST", game + "resume/")["status"] == "playing"
    assert api.call("POST", game + "hands/", MADE)["scores"] == [5, 1]


def test_an_abandoned_game_has_no_result_until_it_is_resumed_and_won(club):
    api, game = club.scorekeeper, path(post(club, hands=[LONER, LONER]))
    left = api.call("POST", game + "abandon/")
    assert (left["status"], left["results"], left["winner"]) == ("abandoned", None, None)
    assert api.refusal("POST", game + "hands/", LONER)["code"] == "game_over"
    api.call("POST", game + "resume/")
    assert api.call("POST", game + "hands/", LONER)["winner"] == 0


@pytest.mark.parametrize("action", ["call-time/", "abandon/", "resume/"])
@pytest.mark.parametrize("body", [{"hands": [LONER] * 3}, {"final": [10, 4]}])
def test_a_game_played_to_its_end_cannot_be_ended_or_resumed(club, action, body):
    problem = club.scorekeeper.refusal("POST", path(post(club, **body)) + action)
    assert (problem["status"], problem["code"]) == (409, "game_over")


def test_only_changes_that_standings_must_follow_raise_the_revision(club):
    def revision():
        club.league.refresh_from_db()
        return club.league.revision

    game = path(post(club, hands=[LONER]))
    club.scorekeeper.call("POST", game + "hands/", LONER)
    assert revision() == 0
    club.scorekeeper.call("POST", game + "hands/", LONER)
    assert revision() == Game.objects.get().revision == 1
    club.scorekeeper.call("DELETE", game + "hands/3/")
    assert revision() == Game.objects.get().revision == 2


def test_a_deleted_game_is_gone_until_it_is_restored(club):
    game = post(club, final=[10, 4])
    assert club.organiser.call("DELETE", path(game))["deleted"] is True
    assert club.organiser.refusal("GET", path(game))["status"] == 404
    assert club.stranger.call("GET", club.path + "games/")["results"] == []
    assert club.scorekeeper.refusal("GET", club.path + "games/?deleted=true")["status"] == 403
    assert len(club.organiser.call("GET", club.path + "games/?deleted=true")["results"]) == 1
    restored = club.organiser.call("POST", path(game) + "restore/")
    assert restored.pop("updated_at") > game.pop("updated_at")
    assert restored == game


def test_a_wrong_name_is_put_right_and_the_hands_stay_with_the_seat(club):
    game = path(post(club, hands=[LONER]))
    after = club.scorekeeper.call("PATCH", game, {"players": ["Ed", *FOUR[1:]]})
    assert (names(after), after["hands"][0]["maker"]) == (["Ed", "Bo", "Cy", "Di"], 0)
    change = club.scorekeeper.call("GET", game + "history/")["results"][-1]
    assert change["replaced"]["players"][1:] == change["new"]["players"][1:]
    assert change["new"]["players"][0] == after["players"][0]["id"]


def test_players_put_in_another_order_take_their_calls_with_them(club):
    hands = [{"maker": 1, "tricks": 5, "points": [0, 2]}, {"points": [1, 0]}]
    game = path(post(club, first_dealer=0, start=[3, 0], hands=hands))
    after = club.scorekeeper.call("PATCH", game, {"players": ["Bo", "Ana", "Di", "Cy"]})
    assert (after["hands"][0]["maker"], after["first_dealer"], after["scores"]) == (0, 1, [2, 4])
    problem = club.scorekeeper.refusal("PATCH", game, {"players": ["Bo", "Di", "Ana", "Cy"]})
    assert problem["detail"] == "Partners can't change, as some points are known only by side."


def test_the_deals_follow_a_first_dealer_who_is_put_right(club):
    game = path(post(club, first_dealer=0, hands=[{"dealer": 0, **MADE}, MADE]))
    after = club.scorekeeper.call("PATCH", game, {"first_dealer": 2})
    assert ([hand["dealer"] for hand in after["hands"]], after["next_dealer"]) == ([2, 3], 0)


def test_a_final_score_can_be_corrected_but_not_the_rules(club):
    game = path(post(club, final=[10, 4]))
    assert club.scorekeeper.call("PATCH", game, {"final": [4, 11]})["winner"] == 1
    assert club.scorekeeper.refusal("PATCH", game, {"final": [10, 10]})["code"] == "bad_final"
    assert club.scorekeeper.refusal("PATCH", game, {"rules": {}})["field"] == "rules"


def test_games_filter_by_player_variant_status_and_the_leagues_own_day(db):
    club = Club(time_zone="America/Toronto")
    late = post(club, final=[10, 0], played_at="2026-03-07T04:30:00Z")  # 11:30 pm on the 6th
    bid = post(club, variant="bid", players=[*FOUR[1:], "Ed"], played_at="2026-03-07T00:00")
    club.league.seasons.create(name="Winter", starts_on="2026-01-01", ends_on="2026-03-06")
    for query, games in {
        "": [bid, late],
        "player=ed": [bid],
        f"player={late['players'][0]['id']}": [late],
        "variant=bid": [bid],
        "status=finished": [late],
        "date=2026-03-06": [late],
        "from=2026-03-07&to=9999-12-31": [bid],
        "from=0001-01-01&to=2026-03-06&player=Bo": [late],
        "season=winter": [late],
    }.items():
        assert club.stranger.call("GET", f"{club.path}games/?{query}")["results"] == games, query


@pytest.mark.parametrize(
    "query",
    [
        "variant=whist",
        "from=March",
        "player=Zed",
        "player=%00",
        "season=9",
        "cursor=x",
        "varient=a",
    ],
)
def test_a_filter_that_means_nothing_is_refused(club, query):
    problem = club.stranger.refusal("GET", f"{club.path}games/?{query}")
    assert (problem["status"], problem["field"]) == (400, query.partition("=")[0])


@pytest.mark.parametrize("query", ["", "?player=Ana"])
def test_pages_list_each_game_once_though_all_share_a_time(club, query, django_assert_num_queries):
    when = datetime(1969, 5, 1, tzinfo=UTC)
    made = [str(club.play(played_at=when).uuid) for _ in range(60)]
    with django_assert_num_queries(5 if query else 3):
        first = club.stranger.call("GET", f"{club.path}games/{query}")
    second = club.stranger.call("GET", first["next"])
    assert [game["id"] for game in first["results"] + second["results"]] == made[::-1]
    assert second["next"] is None


def test_a_quick_game_needs_no_names_and_its_key_opens_only_that_game(db):
    game, other = (Api().call("POST", "games/", {}) for _ in range(2))
    api = Api(game["scorekeeper_key"])
    assert names(game) == ["Player 1", "Player 2", "Player 3", "Player 4"]
    assert api.call("POST", path(game) + "hands/", MADE)["scores"] == [1, 0]
    assert api.refusal("POST", path(other) + "hands/", MADE)["status"] == 403
    assert Api().call("GET", path(game))["scores"] == [1, 0]


def test_a_watcher_cannot_get_a_quick_games_key_by_sending_it_again(db):
    body = {"id": str(uuid4())}
    key = Api().call("POST", "games/", body)["scorekeeper_key"]
    assert Api().call("POST", "games/", body)["scorekeeper_key"] is None
    assert Api(key).call("POST", "games/", body)["scorekeeper_key"] == key


def test_a_quick_game_joins_a_league_with_that_leagues_key(club):
    game = Api().call("POST", "games/", {"hands": [LONER]})
    api, body = Api(game["scorekeeper_key"]), {"league": club.slug, "players": FOUR}
    assert (
        api.refusal("POST", path(game) + "join/", body | {"league_key": api.key})["status"] == 403
    )
    joined = api.call("POST", path(game) + "join/", body | {"league_key": club.scorekeeper.key})
    assert (joined["league"], names(joined), joined["scores"]) == (club.slug, FOUR, [4, 0])
    assert api.call("POST", path(game) + "hands/", MADE)["scores"] == [5, 0]
    assert Player.objects.count() == 4


def test_each_poll_that_is_behind_gets_the_game_as_it_now_is(club):
    game = post(club)

    def polled():
        behind = {"If-None-Match": '"behind"'}
        return club.browser().get(f"/api/v1/{path(game)}", headers=behind).json()

    assert polled() == polled() == game
    club.scorekeeper.call("POST", f"{path(game)}hands/", {"maker": 0, "tricks": 3})
    assert polled()["scores"] == [1, 0]
    player = f"{club.path}players/{game['players'][0]['id']}/"
    club.organiser.call("PATCH", player, {"name": "Renamed"})
    assert polled()["players"][0]["name"] == "Renamed"
    club.organiser.call("PATCH", club.path, {"time_zone": "Asia/Tokyo"})
    assert polled()["played_at"].endswith("+09:00")


def test_a_hand_goes_onto_the_game_as_it_now_is(club):
    game, keeper = post(club), club.scorekeeper
    hands = f"{path(game)}hands/"
    keeper.call("POST", hands, MADE)
    keeper.call("PUT", f"{hands}1/", {"maker": 1, "tricks": 5})
    assert keeper.call("POST", hands, MADE)["scores"] == [1, 2]
    club.organiser.call("PATCH", f"{club.path}players/{game['players'][0]['id']}/", {"name": "Zed"})
    assert names(keeper.call("POST", hands, MADE))[0] == "Zed"
    assert keeper.refusal("POST", hands, {"maker": 9, "tricks": 3})["status"] == 400
    assert len(keeper.call("POST", hands, MADE)["hands"]) == 4
    club.organiser.call("DELETE", club.path)
    assert keeper.refusal("POST", hands, MADE)["status"] == 404


@pytest.mark.parametrize("change", ["private", "league deleted", "game deleted"])
def test_a_poll_is_refused_as_soon_as_its_game_is_out_of_reach(club, client, change):
    game = post(club)
    address = f"/api/v1/{path(game)}"
    seen = {"If-None-Match": client.get(address)["ETag"]}
    assert client.get(address, headers=seen).status_code == 304
    club.organiser.call(
        *{
            "private": ("PATCH", club.path, {"visibility": "private"}),
            "league deleted": ("DELETE", club.path),
            "game deleted": ("DELETE", path(game)),
        }[change]
    )
    assert client.get(address, headers=seen).status_code == 404
