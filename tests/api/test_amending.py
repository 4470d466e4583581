"""Putting a game's seats and date right, and what a game's own key may do."""

import json
from datetime import timedelta
from importlib import import_module
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.utils import timezone

from euchre_league.games import services
from euchre_league.games.models import Change, Game
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Role
from tests.support.making import FOUR, Api, Club
from tests.support.nights import Evening

MADE = {"maker": 0, "tricks": 3}
REDEAL = {"kind": "redeal", "reason": "misdeal"}
NEW_PARTNERS = ["Bo", "Ana", "Cy", "Di"]
# Ana and Cy 9, Bo and Di 5. With Ana and Bo swapped, it is 7 each.
NINE_FIVE = [
    {"maker": maker, "tricks": tricks, "alone": alone}
    for maker, tricks, alone in [
        (0, 5, True),
        (1, 5, False),
        (2, 5, False),
        (2, 5, False),
        (2, 3, False),
        (3, 3, False),
        (3, 3, False),
        (3, 3, False),
    ]
]


def path(game):
    return f"games/{game.uuid}/"


def names(game):
    return [player["name"] for player in game["players"]]


def callers(game):
    return [names(game)[hand["maker"]] for hand in game["hands"]]


def ahead(**delta):
    return (timezone.now() + timedelta(**delta)).isoformat()


@pytest.mark.parametrize(
    ("players", "called"),
    [
        (["Bo", "Ana", "Cy", "Eve"], ["Ana", "Bo", "Cy", "Eve"]),
        (["Bo", "Eve", "Cy", "Di"], ["Eve", "Bo", "Cy", "Di"]),
        (["Cy", "Di", "Eve", "Fay"], ["Eve", "Fay", "Cy", "Di"]),
        (["Eve", "Fay", "Cy", "Di"], ["Eve", "Fay", "Cy", "Di"]),
    ],
)
@pytest.mark.parametrize("quick", [False, True])
def test_calls_go_with_those_who_stay_when_others_are_renamed(club, quick, players, called):
    body = {"players": FOUR, "hands": [{"maker": seat, "tricks": 3} for seat in range(4)]}
    game = club.scorekeeper.call("POST", "games/" if quick else f"{club.path}games/", body)
    api = Api(game["scorekeeper_key"]) if quick else club.scorekeeper
    amended = api.call("PATCH", f"games/{game['id']}/", {"players": players})
    assert (names(amended), callers(amended)) == (players, called)
    ids = [{each["name"]: each["id"] for each in one["players"]} for one in (game, amended)]
    assert all(ids[0][name] == ids[1][name] for name in set(FOUR) & set(players))


def test_partners_change_in_a_final_score_and_lone_marches_go_with_them(club):
    game = club.play(final=[10, 4], lone_marches=[1, 0, 0, 0])
    amended = club.scorekeeper.call("PATCH", path(game), {"players": NEW_PARTNERS})
    assert (amended["scores"], amended["lone_marches"]) == ([10, 4], [0, 1, 0, 0])
    turned = club.scorekeeper.call("PATCH", path(game), {"players": ["Ana", "Bo", "Di", "Cy"]})
    assert turned["scores"] == [4, 10]


def test_a_seating_that_ends_the_game_sooner_asks_about_the_later_hands(club):
    loners = [{"maker": seat, "alone": True, "tricks": 5} for seat in (1, 2, 1)]
    game, body = club.play(hands=[*loners, MADE]), {"players": NEW_PARTNERS}
    problem = club.scorekeeper.refusal("PATCH", path(game), body)
    assert (problem["code"], problem["hands"]) == ("ends_earlier", [4])
    assert club.scorekeeper.call("PATCH", f"{path(game)}?drop_later=true", body)["winner"] == 0


def test_swapping_opponents_after_a_nights_game_asks_and_names_the_new_score(club):
    night = Evening(club.organiser, club.slug, 4)
    night.start(1)
    api, game = club.organiser, night.game(1, 1)
    for hand in NINE_FIVE:
        played = api.call("POST", f"{game}hands/", hand)
    one, two, three, four = names(played)
    body = {"players": [two, one, three, four]}
    problem = api.refusal("PATCH", game, body)
    assert (problem["status"], problem["code"], problem["scores"]) == (409, "changes_score", [7, 7])
    assert f"7–7 ({two} and {three} – {one} and {four})" in problem["detail"]
    assert api.call("GET", game) == played
    assert api.call("PATCH", game, {"players": [three, two, one, four]})["scores"] == [9, 5]
    assert api.call("PATCH", f"{game}?drop_later=true", body)["scores"] == [7, 7]


@pytest.mark.parametrize(("typed", "kept"), [(None, [1, 0, 0, 0]), ([0, 1, 0, 0], [0, 1, 0, 0])])
def test_a_total_typed_over_hands_keeps_their_lone_marches_unless_others_are_typed(
    club, typed, kept
):
    night = Evening(club.organiser, club.slug, 4)
    night.start(1)
    for hand in NINE_FIVE:
        club.organiser.call("POST", f"{night.game(1, 1)}hands/", hand)
    night.score(1, [10, 5], replace_hands=True, **({"lone_marches": typed} if typed else {}))
    night.score(1, [10, 6])
    game = club.organiser.call("GET", night.game(1, 1))
    assert (game["scores"], game["lone_marches"]) == ([10, 6], kept)


def test_a_change_stores_no_copy_of_the_hands(club):
    game = club.play(first_dealer=0, hands=[MADE, *[REDEAL] * 300])
    for body in ({"played_at": "2025-01-01"}, {"players": NEW_PARTNERS}, {"first_dealer": 2}):
        club.scorekeeper.call("PATCH", path(game), body)
    rows = Change.objects.filter(action="amended").values_list("before", "after", "dropped")
    assert [len(json.dumps(row)) < 400 for row in rows] == [True] * 3


def test_a_page_of_very_long_games_ends_early_and_the_next_goes_on(club):
    games = [club.play(hands=[REDEAL] * 1000) for _game in range(4)]
    first = club.stranger.call("GET", f"{club.path}games/")
    second = club.stranger.call("GET", first["next"])
    listed = [[each["id"] for each in page["results"]] for page in (first, second)]
    assert listed == [[str(each.uuid) for each in games[:0:-1]], [str(games[0].uuid)]]


@pytest.mark.parametrize("terms", [{}, {"start": [3, 0]}, {"hands": [REDEAL]}])
def test_time_called_before_any_hand_gives_no_result(club, terms):
    game = club.play(**terms)
    ended = club.scorekeeper.call("POST", f"{path(game)}call-time/")
    assert (ended["status"], ended["results"], ended["winner"]) == ("finished", None, None)
    listed = club.browser().get(f"/l/{club.slug}/games/").text
    assert "No result" in listed and "★" not in listed


def test_a_finished_game_is_refused_more_than_a_day_ahead(club):
    api, games = club.scorekeeper, f"{club.path}games/"
    whole, later = {"players": FOUR, "final": [10, 4]}, {"played_at": ahead(hours=25)}
    finished = api.call("POST", games, whole | {"played_at": ahead(hours=23)})
    api.call("POST", games, whole | {"played_at": ahead(days=1)[:10]})
    playing = api.call("POST", games, {"players": FOUR, "start": [9, 0]} | later)
    for method, where, body in [
        ("POST", games, whole | later),
        ("POST", "games/", whole | later),
        ("PATCH", f"games/{finished['id']}/", later),
        ("PATCH", f"games/{playing['id']}/", {"final": [10, 4]}),
        ("POST", f"games/{playing['id']}/hands/", MADE),
        ("POST", f"games/{playing['id']}/call-time/", None),
    ]:
        problem = api.refusal(method, where, body)
        assert (problem["status"], problem["field"]) == (400, "played_at"), (method, where)


def test_a_game_that_was_stored_in_the_future_can_be_corrected_and_deleted(club):
    game = club.play(final=[10, 4])
    Game.objects.update(played_at=ahead(days=9000))
    assert club.organiser.call("PATCH", path(game), {"final": [10, 5]})["scores"] == [10, 5]
    assert club.organiser.call("DELETE", path(game))["deleted"]


def test_a_game_with_only_a_day_keeps_it_in_another_time_zone(db):
    club = Club(time_zone="Pacific/Auckland")
    games = f"{club.path}games/"
    for when in ("2025-03-04", "2025-03-11T12:00"):
        club.organiser.call("POST", games, {"players": FOUR, "final": [10, 4], "played_at": when})
    club.organiser.call("PATCH", club.path, {"time_zone": "America/Vancouver"})
    listed = club.organiser.call("GET", f"{games}?player=Ana&from=2025-03-04")["results"]
    assert [each["played_at"][:16] for each in listed] == ["2025-03-10T16:00", "2025-03-04T00:00"]


def test_the_migration_marks_the_games_that_have_only_a_day(db):
    club = Club(time_zone="America/Toronto")
    noon = timezone.now().astimezone(ZoneInfo("America/Toronto"))
    noon = noon.replace(hour=12, minute=0, second=0, microsecond=0)
    for after in ({}, {"milliseconds": 3}, {"hours": -12}, {"seconds": 1}, {"hours": -5}):
        club.play(played_at=noon + timedelta(**after))
    Game.objects.update(day_only=False)
    migration = import_module("euchre_league.games.migrations.0003_days_zones_and_secrets")
    migration.mark_day_only_games(apps, None)
    marked = Game.objects.order_by("id").values_list("day_only", flat=True)
    assert list(marked) == [True, True, True, False, False]


def test_a_quick_game_keeps_its_time_zone(db):
    body = {"time_zone": "America/Toronto", "played_at": "2025-03-04T21:30"}
    game = Api().call("POST", "games/", body)
    assert game["played_at"] == "2025-03-04T21:30:00-05:00"
    api, later = Api(game["scorekeeper_key"]), {"played_at": "2025-03-04T22:00"}
    assert api.call("PATCH", f"games/{game['id']}/", later)["played_at"].endswith("22:00:00-05:00")
    assert Api().refusal("POST", "games/", {"time_zone": "../x"})["field"] == "time_zone"


def test_a_quick_games_key_comes_again_only_for_its_makers_secret(club):
    body, secret = {"id": str(uuid4())}, {"secret": "s" * 16}

    def key_for(api, more):
        return api.call("POST", "games/", body | more)["scorekeeper_key"]

    key = key_for(Api(), secret)
    for guess in ({}, {"secret": None}, {"secret": "t" * 16}):
        assert key_for(Api(), guess) is None
    Api(key).call("POST", f"games/{body['id']}/hands/", MADE)
    assert key_for(Api(), secret) == key_for(Api(key), {}) == key
    assert Api().refusal("POST", "games/", {"secret": "short"})["field"] == "secret"

    joining = {"league": club.slug, "players": FOUR, "league_key": club.scorekeeper.key}
    Api(key).call("POST", f"games/{body['id']}/join/", joining)
    club.organiser.call("DELETE", f"{club.path}keys/{club.scorekeeper_key.pk}/")
    assert Api(key).refusal("POST", f"games/{body['id']}/hands/", MADE)["code"] == "key_revoked"
    assert key_for(Api(), secret) is None


def test_a_games_key_reorders_its_players_and_may_send_the_rest_back_unchanged(club):
    game = club.play(start=[2, 0], hands=[MADE])
    api = Api(token_of(services.game_key(game, Role.SCOREKEEPER)))
    read = api.call("GET", path(game))
    body = {"players": ["bo", "Ana", "Di", read["players"][2]], "played_at": read["played_at"]}
    amended = api.call("PATCH", path(game), body | {"start": [0, 2], "first_dealer": 1})
    assert (names(amended), amended["scores"]) == (["Bo", "Ana", "Di", "Cy"], [0, 3])
