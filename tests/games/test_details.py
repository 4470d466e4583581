"""The form for a game's names, seating and date."""

import re
from datetime import UTC, datetime

import pytest
from django.test import Client

from euchre_league.games import services
from euchre_league.games.models import Change, Game
from euchre_league.leagues.models import Role
from tests.api.test_amending import MADE, NEW_PARTNERS, NINE_FIVE
from tests.games.forms import filled_in, seats, submit
from tests.support.making import FOUR, Api, Club


def details(game):
    return f"/g/{game.uuid}/details/"


def test_an_old_form_changes_only_what_its_user_changed(club, keeper):
    path = details(club.play(first_dealer=0, final=[10, 4]))
    old = keeper.get(path)
    submit(keeper, path, seat3="Dee", first_dealer=2, final1=6, played_at="2025-03-04T19:30")
    assert keeper.post(path, filled_in(old, seat0="Anna", lone0=1)).status_code == 302
    game = Game.objects.get()
    assert (game.names, game.scores) == (["Anna", "Bo", "Cy", "Dee"], [10, 6])
    assert (game.said.first_dealer, game.played_at.year) == (2, 2025)
    assert game.said.lone_marches == (1, 0, 0, 0)


@pytest.mark.parametrize("change", [{"seat1": "Bob"}, {"first_dealer": 2}, {"start0": 3}])
def test_an_old_form_says_that_the_seats_have_moved(club, keeper, change):
    path = details(club.play(first_dealer=0, hands=[MADE]))
    old = keeper.get(path)
    submit(keeper, path, **seats(*NEW_PARTNERS))
    version = Game.objects.get().version
    answer = keeper.post(path, filled_in(old, **change))
    assert (answer.status_code, Game.objects.get().version) == (409, version)
    assert "Someone changed the seats" in answer.text and filled_in(answer)["seat0"] == "Bo"
    assert keeper.post(path, filled_in(old, seat3="Dee")).status_code == 302
    assert Game.objects.get().names == ["Bo", "Ana", "Cy", "Dee"]


def test_a_final_score_typed_before_a_hand_arrived_is_not_ignored(club, keeper):
    game = club.play()
    old = keeper.get(details(game))
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MADE)
    answer = keeper.post(details(game), filled_in(old, final0=10, final1=2))
    assert "the hands or a final score, not both" in answer.text


def test_lone_marches_without_a_final_score_are_not_ignored(club, keeper):
    new = submit(keeper, f"/l/{club.slug}/games/new/", **seats(*FOUR), lone0=1)
    assert "Enter the final score" in new.text
    assert "with a final score only" in submit(keeper, details(club.play()), lone0=1).text


def test_a_swap_and_a_new_name_in_one_save_keep_the_calls_and_the_history(club, keeper):
    game = club.play()
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MADE)
    submit(keeper, details(game), **seats("Bo", "Ana", "Cy", "Eve"))
    sheet = keeper.get(f"/g/{game.uuid}/sheet/").context
    assert "Ana" in sheet["rows"][0]["words"] and "Ana" in sheet["history"][1].what


def test_history_that_holds_copies_of_the_hands_still_reads(club, keeper):
    game = club.play()
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MADE)
    submit(keeper, details(game), **seats(*NEW_PARTNERS))
    row, hands = Change.objects.get(action="amended"), {"hands": Game.objects.get().hands}
    del row.after["order"]
    row.before, row.after = row.before | hands, row.after | hands
    row.save()
    assert "Ana" in keeper.get(f"/g/{game.uuid}/sheet/").context["history"][1].what
    assert len(club.scorekeeper.call("GET", f"games/{game.uuid}/history/")["results"]) == 3


def test_partners_change_in_a_final_score_and_a_typed_score_stays_with_its_seats(club, keeper):
    path = details(club.play(final=[10, 4]))
    assert submit(keeper, path, **seats(*NEW_PARTNERS), final1=6).status_code == 302
    game = Game.objects.get()
    assert (game.names, game.scores) == (NEW_PARTNERS, [10, 6])


def test_swapping_opponents_after_the_end_asks_first(club, keeper):
    path = details(club.play(rules={"hands": 8, "target": None}, hands=NINE_FIVE))
    asked = submit(keeper, path, **seats(*NEW_PARTNERS))
    assert "7–7 (Bo and Cy – Ana and Di)" in asked.text and 'name="drop_later"' in asked.text
    assert Game.objects.get().scores == [9, 5]
    keeper.post(path, filled_in(asked) | {"drop_later": "on"})
    assert Game.objects.get().scores == [7, 7]


@pytest.mark.parametrize("hour", [5, 6])
def test_a_game_in_the_autumns_repeated_hour_keeps_its_time_through_a_rename(db, hour):
    club, when = Club(time_zone="America/Toronto"), datetime(2025, 11, 2, hour, 30, 7, tzinfo=UTC)
    keeper, path = club.browser(), details(club.play(played_at=when))
    assert submit(keeper, path, seat0="Anna").status_code == 302
    game = Game.objects.get()
    assert (game.names[0], game.played_at) == ("Anna", when)
    assert submit(keeper, path, played_at="2025-11-02T01:45").status_code == 302
    assert submit(keeper, path, played_at="2025-03-09T02:30").status_code == 400


def test_a_games_key_is_told_whom_to_ask_for_a_new_name(club):
    game = club.play()
    phone = club.browser(services.game_key(game, Role.SCOREKEEPER))
    assert "Ask the organiser" in submit(phone, details(game), seat0="Eve").text
    assert submit(phone, details(game), **seats(*NEW_PARTNERS)).status_code == 302
    assert (Game.objects.get().names, club.league.players.count()) == (NEW_PARTNERS, 4)


def test_a_games_keys_end_with_the_key_that_showed_them(db):
    club = Club(visibility="private")
    game = club.play()

    def shown_to(key):
        page = club.browser(key).get(f"/g/{game.uuid}/share/").text
        return set(re.findall(r"/k/(\w{48})/", page))

    ended, kept = shown_to(club.scorekeeper_key), shown_to(club.organiser_key)
    club.organiser.call("DELETE", f"{club.path}keys/{club.scorekeeper_key.pk}/")
    for keys, status in ((ended, 404), (kept, 200)):
        assert [Api(key).send("GET", f"games/{game.uuid}/").status_code for key in keys] == [
            status
        ] * 2


@pytest.mark.parametrize("page", ["/", "/quick/"])
def test_only_the_form_that_made_a_quick_game_gets_its_key_again(db, page):
    form = filled_in(Client().get(page)) | {"variant": "standard"}
    first, retry, watcher = Client(), Client(), Client()
    table = first.post("/quick/", form)["Location"]
    assert retry.post("/quick/", form)["Location"] == table
    watcher.post("/quick/", filled_in(watcher.get(page), id=form["id"]) | {"variant": "standard"})
    opened = [each.get(f"{table}details/").status_code for each in (first, retry, watcher)]
    assert opened == [200, 200, 403]


def test_a_quick_game_is_dated_and_shown_in_its_phones_time_zone(client, db):
    evening = {"time_zone": "America/Vancouver", "played_at": "2025-03-04T21:30"}
    table = submit(client, "/quick/", **evening, final0=10, final1=2)["Location"]
    assert Game.objects.get().played_at == datetime(2025, 3, 5, 5, 30, tzinfo=UTC)
    assert 'datetime="2025-03-04"' in client.get("/").text
    assert filled_in(client.get(f"{table}details/"))["played_at"] == evening["played_at"]
    assert " UTC" not in client.get(f"{table}sheet/").text
    client.post(f"{table}rematch/")
    assert Game.objects.latest("id").time_zone == "America/Vancouver"
    assert submit(client, "/quick/", time_zone="Nowhere/Known").status_code == 302
