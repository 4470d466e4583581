"""Choosing a game by the number of players and its name, with presets and the phone's last."""

import re
from html import unescape

import pytest
from django.test import Client

import scoring
from euchre_league.games.models import Game
from euchre_league.games.presets import game_choices, usual_rules
from euchre_league.games.services.rematch import new_partners
from scoring.presets import PRESETS, presets_for
from tests.games.forms import filled_in, seats, submit
from tests.support.made_up_variant import made_up_variant  # noqa: F401
from tests.support.making import FOUR

MOON = {"name": "Moon <b>", "wins": 18, "loses": 9, "others": None, "alone": True}


@pytest.fixture
def new(club):
    return f"/l/{club.slug}/games/new/"


def last_rules():
    return Game.objects.latest("id").said.rules


def offered(page):
    return re.findall(r'href="\?game=([^"]+)"', page.text)


def call_inputs(variant, index, **parts):
    return {f"{variant}-special_calls-{index}-{part}": value for part, value in parts.items()}


@pytest.mark.parametrize("count", range(2, 9))
def test_each_number_of_players_is_offered_its_games_and_each_starts_as_offered(db, count):
    phone = Client()
    assert f"/quick/?seats={count}" in phone.get("/").text
    page = phone.get(f"/quick/?seats={count}")
    for preset in presets_for(count):
        assert preset.key in offered(page) and preset.summary in unescape(page.text)
    choices = {each.key: each.rules for each in game_choices(None)}
    variants = {name for name, each in scoring.VARIANTS.items() if count in each.seat_counts}
    assert {choices[key].variant.name for key in offered(page)} == variants
    for key in offered(page):
        assert submit(phone, f"/quick/?game={key}").status_code == 302
        assert (last_rules(), last_rules().seats) == (choices[key], count)


@pytest.mark.usefixtures("made_up_variant")
def test_a_variant_with_no_preset_is_offered_at_its_table(db):
    phone = Client()
    assert "bid_seven-6-3" in offered(phone.get("/quick/?seats=6"))
    submit(phone, "/quick/?game=bid_seven-6-3")
    assert last_rules() == scoring.rules_for("bid_seven")


def test_a_phone_remembers_its_last_game_and_the_standard_one_stays_one_tap(db):
    phone = Client()
    submit(phone, "/quick/?game=buck", **{"buck-target": 15})
    played, home = last_rules(), phone.get("/")
    assert "Your last game" in home.text and "Your last game" not in Client().get("/").text
    submit(phone, "/quick/")
    assert (Game.objects.count(), last_rules()) == (2, played)
    standard, last = re.findall(r'name="game" value="([^"]+)"', home.text)
    for key, rules in (last, played), (standard, scoring.rules_for("standard")):
        assert phone.post("/quick/", filled_in(phone.get("/")) | {"game": key}).status_code == 302
        assert last_rules() == rules
    assert phone.post("/quick/", filled_in(phone.get("/")) | {"game": last}).status_code == 400


def test_a_leagues_last_game_is_remembered_until_its_usual_rules_change(club, keeper, new):
    submit(keeper, "/quick/?game=buck")
    assert filled_in(keeper.get(new))["variant"] == "standard"
    submit(keeper, f"{new}?game=bid", **seats(*FOUR))
    assert filled_in(keeper.get(new))["variant"] == "bid"
    club.league.usual_rules = {"target": 11}
    club.league.save()
    assert filled_in(keeper.get(new))["standard-target"] == "11"


def test_special_calls_are_typed_with_the_tables_own_names(db):
    phone = Client()
    calls = call_inputs("bid", 0, name=MOON["name"], wins=18, loses=9)
    calls |= call_inputs("bid", 5, name="Pepper", wins=24, others=6, alone=None)
    table = submit(phone, "/quick/?game=bid", **calls).url
    pepper = {"name": "Pepper", "wins": 24, "loses": 24, "others": 6, "alone": False}
    assert last_rules().as_dict()["special_calls"] == [MOON, pepper]
    assert "“Moon &lt;b&gt;” is a call" in phone.get(f"{table}sheet/").text


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        ({"wins": 12}, "Give each special call a name."),
        ({"name": "Moon"}, "Say how many points “Moon” wins."),
        ({"name": "Moon", "wins": 201}, "200"),
        ({"name": "Moon", "wins": "lots"}, "whole number"),
    ],
)
def test_a_faulty_special_call_is_named_and_kept(db, parts, told):
    typed = call_inputs("bid", 0, **parts)
    answer = submit(Client(), "/quick/?game=bid", **typed)
    assert answer.status_code == 400 and told in answer.context["rules"].errors.as_text()
    assert filled_in(answer).items() >= {name: str(value) for name, value in typed.items()}.items()


def test_a_league_saves_its_rules_by_name_and_its_organiser_deletes_them(club, keeper, new):
    page = f"/l/{club.slug}/games/presets/"
    submit(keeper, f"{new}?game=bid", **seats(*FOUR), save_as="Gran's", **{"bid-target": 21})
    [preset], played = club.league.presets.all(), last_rules()
    other = club.browser(club.scorekeeper_key)
    assert f"saved-{preset.pk}" in offered(other.get(new))
    submit(other, f"{new}?game=saved-{preset.pk}", **seats(*FOUR))
    assert (Game.objects.count(), last_rules()) == (2, played)

    taken = submit(keeper, f"{new}?game=standard", **seats(*FOUR), save_as="GRAN'S")
    assert "already has saved rules" in taken.text and Game.objects.count() == 2
    assert keeper.post(f"{page}{preset.pk}/delete/").status_code == 403
    club.browser().post(f"{page}{preset.pk}/delete/")
    assert not club.league.presets.exists() and last_rules() == played


def test_the_shared_form_takes_a_preset_without_scripts_and_keeps_its_calls(club):
    preset = next(each for each in PRESETS if each.rules.special_calls)
    organiser = club.browser()
    submit(organiser, f"/l/{club.slug}/games/presets/", name="Ours", preset=preset.key)
    assert club.league.presets.get().table_rules == preset.rules
    for changes in {"preset": preset.key}, {"name": "Renamed"}:
        assert submit(organiser, f"/l/{club.slug}/organise/settings/", **changes).status_code == 302
        club.league.refresh_from_db()
        assert usual_rules(club.league) == preset.rules


def test_a_name_close_to_a_known_one_is_asked_about(club, keeper, new):
    club.play(["Hélène", "Bo", "Cy", "Di"])
    question = submit(keeper, new, **seats("Helene", "Bo", "Cy", "Di"))
    [field] = question.context["form"].name_questions
    keeper.post(new, filled_in(question, **{field.name: "is:Hélène"}))
    assert (Game.objects.count(), club.league.players.count()) == (2, 4)


@pytest.mark.parametrize(("count", "sides"), [(4, 2), (6, 3), (8, 4), (6, 2), (8, 2)])
def test_rematches_with_new_partners_pair_the_first_player_with_everyone(count, sides):
    rules = scoring.rules_for("bid_house", {"seats": count, "sides": sides})
    seated, teams = list(range(count)), []
    for _game in range(count - 1):
        teams += [frozenset(seated[side::sides]) for side in range(sides)]
        seated = [seated[seat] for seat in new_partners(rules)]
    assert len(set(teams)) == len(teams)
    assert set().union(*(team for team in teams if 0 in team)) == set(range(count))
