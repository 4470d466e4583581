"""The home page, and starting a game from a form."""

import re

import pytest
from django.test import Client

from euchre_league.games.models import Game
from tests.games.forms import filled_in, seats, submit
from tests.support.making import FOUR, Club


@pytest.fixture
def new(club):
    return f"/l/{club.slug}/games/new/"


def test_a_game_starts_under_the_leagues_usual_rules(club, keeper, new):
    club.league.usual_variant, club.league.usual_rules = "bid", {"target": 25}
    club.league.save()
    assert "The game is to 25." in keeper.get(new).text
    answer = submit(keeper, new, **seats(*FOUR), start1=-3)
    game = Game.objects.get()
    assert answer.url == f"/g/{game.uuid}/"
    assert (game.variant, game.said.rules.as_dict()["target"]) == ("bid", 25)
    assert (game.names, game.scores, game.sheet.next_dealer) == (FOUR, [0, -3], 0)


def test_three_handed_with_house_rules_leaves_the_fourth_seat_out(keeper, new):
    form = filled_in(keeper.get(f"{new}?game=three_handed"), **{"three_handed-march_points": "2"})
    assert "seat3" not in form
    keeper.post(new, form | seats(*FOUR) | {"standard-target": "nonsense"})
    game = Game.objects.get()
    assert (game.names, game.said.rules.as_dict()["march_points"]) == (FOUR[:3], 2)


def test_players_past_the_latest_twelve_are_offered_in_alphabetical_order(club, keeper, new):
    club.play(["Zoe", "Émile", "de Vries", "Flo"])
    for table in range(3):
        club.play([f"{name} {table}" for name in FOUR])
    more = keeper.get(new).text.partition("More players")[2].partition("</details>")[0]
    assert re.findall(r">([^<]+)</button>", more) == ["de Vries", "Émile", "Flo", "Zoe"]


def test_a_game_is_entered_afterwards_as_a_final_score(keeper, new):
    submit(keeper, new, **seats(*FOUR), final0=7, final1=11, lone1=1, played_at="2024-03-05T19:30")
    game = Game.objects.get()
    assert (game.status, game.winner, game.said.lone_marches) == ("finished", 1, (0, 1, 0, 0))
    assert game.played_at.isoformat() == "2024-03-05T19:30:00+00:00"


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ({"seat3": ""}, "This game needs 4 players."),
        ({"seat3": " ANA "}, "two seats"),
        ({"seat3": "D\0i"}, "Null characters"),
        ({"final0": 10, "final1": 10}, "10"),
        ({"start0": 10}, "already won"),
        ({"standard-target": ""}, "hands"),
        ({"standard-target": 501}, "500"),
        ({"variant": "poker"}, "poker"),
        ({"variant": "three_handed", "first_dealer": 3}, "valid choice"),
        ({"played_at": "9999-12-31T23:59"}, "date"),
    ],
)
def test_a_slip_is_named_and_what_was_typed_is_kept(club, keeper, new, slip, told):
    answer = submit(keeper, new, **seats(*FOUR) | slip)
    assert answer.status_code == 400
    errors = answer.context["form"].errors.as_text() + answer.context["rules"].errors.as_text()
    assert told in errors
    assert filled_in(answer)["seat1"] == "Bo"
    assert not Game.objects.exists() and not club.league.players.exists()


def test_a_form_sent_twice_starts_one_game_until_that_game_is_under_way(keeper, new):
    form = filled_in(keeper.get(new), **seats(*FOUR))
    first = keeper.post(new, form).url
    assert keeper.post(new, form).url == first
    submit(keeper, f"{first}hands/new/", maker=0, result="made")
    assert keeper.post(new, form).url != first
    assert Game.objects.count() == 2


def test_suggested_players_are_seated_and_another_leagues_are_not(club, keeper, new):
    ana, bo = club.play().players[:2]
    outsider = Club("Other").play(["Ed", "Flo", "Gus", "Hal"]).players[0]
    form = filled_in(keeper.get(f"{new}?players={bo.pk},{outsider.pk},{ana.pk},x"))
    assert [form[f"seat{seat}"] for seat in range(4)] == ["Bo", "", "Ana", ""]


def test_a_quick_game_belongs_to_the_phone_that_started_it_and_can_join_a_league(club, keeper):
    table = keeper.post("/quick/", filled_in(keeper.get("/")) | {"game": "standard"}).url
    submit(keeper, f"{table}hands/new/", maker=1, result="march")
    stranger = Client()
    assert table in keeper.get("/").text and table not in stranger.get("/").text
    assert stranger.post(f"{table}abandon/").status_code in (401, 403)

    assert submit(keeper, f"{table}join/", **seats("Ana", "Bo", "Cy", "")).status_code == 400
    submit(keeper, f"{table}join/", **seats(*FOUR))
    game = club.league.games.get()
    assert (game.get_absolute_url(), game.names, game.scores) == (table, FOUR, [0, 2])


def test_the_home_page_lists_this_phones_leagues_and_public_ones(club, keeper):
    Club("Open House", visibility="public"), Club("Back Room")
    playing, finished = club.play(), club.play(final=[10, 2])
    home = keeper.get("/").text
    assert f"/l/{club.slug}/games/new/" in home and "Open House" in home and "Back Room" not in home
    assert str(playing.uuid) in home and str(finished.uuid) not in home


def test_three_rotated_rematches_give_every_partnership_and_two_phones_get_one_game(club, keeper):
    game, partners = club.play(final=[10, 2]), []
    for _game in range(3):
        path = f"{game.get_absolute_url()}rematch/"
        table = keeper.post(path, {"rotate": "on"}).url
        assert club.browser().post(path, {"rotate": "on"}).url == table
        game = Game.objects.latest("id")
        partners.append(game.names[2])
    assert (partners, Game.objects.count()) == (["Di", "Bo", "Cy"], 4)
