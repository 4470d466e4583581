"""Whole evenings: with no network from start to end, and on several phones."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.making import FOUR
from tests.support.processes import wait_for
from tests.support.table import Table, open_home, seat_players
from tests.support.wifi import Wifi

pytestmark = pytest.mark.sqlite
MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
LONER = {"maker": 2, "alone": True, "result": "march"}
NINE = {"start": [9, 0]}


def names(game):
    return [player["name"] for player in game["players"]]


def games_of(room):
    """The league's games, first to last."""
    return room.api.call("GET", f"leagues/{room.slug}/games/")["results"][::-1]


def edit_hand(table, number, choice):
    table.menu("Score sheet and corrections")
    table.page.locator("#hands a").nth(-number).click()
    table.page.get_by_role("button", name=choice).click()


def test_a_hand_removed_offline_can_be_put_back(phone, wifi, room):
    table = room.sit(phone)
    table.play(MADE, MARCH, LONER)
    dealers = [hand["dealer"] for hand in room.game(table)["hands"]]
    wifi.up = False
    edit_hand(table, 2, "Remove this hand")
    phone.locator("#hand").get_by_role("button", name="Undo").click()
    phone.click("#close button")
    table.wait_for_scores(5, 2)
    wifi.up = True
    table.wait_until_saved()
    assert room.hands(table) == [MADE, MARCH, LONER]
    assert [hand["dealer"] for hand in room.game(table)["hands"]] == dealers


def test_an_evening_with_no_network_arrives_once_in_order_and_dated(phone, wifi, room, lan):
    room.deal(final=[10, 0], played_at="2020-01-01")
    room.hand_key_to(phone)
    open_home(phone)
    wifi.up = False
    began = datetime.now(UTC) - timedelta(hours=3)
    phone.clock.set_system_time(began)

    def reload():
        if not lan:
            phone.reload()

    reload()
    phone.get_by_role("link", name="New game").click()
    for name in "Bo", "Ana", "Cy":
        phone.locator("#seats-form").get_by_role("button", name=name, exact=True).click()
    phone.fill("[name=seat3]", "Eddy")
    assert_accessible(phone)
    phone.get_by_role("button", name="Start the game").click()
    first = Table(phone)
    first.play(MADE, MARCH, MADE, LONER, saved=False)
    edit_hand(first, 1, "Correct this hand")
    first.play(LONER, saved=False)
    edit_hand(first, 2, "Remove this hand")
    phone.click("#close button")
    edit_hand(first, 3, "Insert a hand before it")
    first.play({"kind": "redeal", "reason": "misdeal"}, saved=False)
    first.wait_for_scores(9, 0)
    first.menu("Names and seating")
    seat_players(phone, ["Ana", "Bo", "Ed", "Cy"], "Save")
    first.wait_for_scores(0, 9)
    first.wait_until_waiting(9)
    reload()
    first.play(MARCH, saved=False)

    second = first.rematch("partners")
    second.play(MADE, saved=False)
    second.menu("Call time")
    expect(phone.locator(".evening li")).to_have_text(
        ["Bo 2 of 2", "Ana 1 of 2", "Cy 1 of 2", "Ed 0 of 2"]
    )
    phone.click(".top .home")
    phone.get_by_role("link", name="New game").click()
    expect(
        phone.locator("#seats-form").get_by_role("button", name="Ed", exact=True)
    ).to_be_visible()
    phone.click("#close button")
    phone.get_by_role("link", name="Another game").click()
    phone.select_option("#which", "three_handed")
    seat_players(phone, ["Flo"])
    quick = Table(phone)
    quick.play(MADE, saved=False)
    quick.wait_until_waiting(2)
    phone.click(".top .home")
    reload()
    expect(phone.locator("#home .game-card .badge")).to_have_count(3)
    assert_accessible(phone)

    phone.clock.set_system_time(datetime.now(UTC))
    wifi.writes, wifi.up = "unanswered", True
    wait_for(lambda: wifi.count("POST") > 1, "the first game to be sent again")
    wifi.writes = None
    expect(phone.locator("#home .game-card .badge")).to_have_count(0, timeout=20_000)
    _old, one, two = games_of(room)
    assert (names(one), one["scores"], one["rematch"]) == (
        ["Ana", "Bo", "Ed", "Cy"],
        [0, 11],
        second.id,
    )
    assert [hand.get("maker") for hand in one["hands"]] == [3, 1, None, 3, 1]
    assert (names(two), two["results"]) == (["Ana", "Ed", "Bo", "Cy"], ["win", "loss"])
    three = room.game(quick)
    assert (names(three), three["scores"]) == (["Flo", "Player 2", "Player 3"], [1, 0, 0])
    dates = [datetime.fromisoformat(each["played_at"]) for each in (one, two, three)]
    assert began <= dates[0] < dates[1] < dates[2] < began + timedelta(minutes=5)
    # The phone now holds the quick game's key.
    phone.goto(f"/g/{quick.id}/")
    Table(phone).play(MADE)


def test_a_refused_game_holds_up_no_other_and_waits_for_a_person(open_page, wifi, room):
    phone = open_page(server=wifi, lan=True)
    phone.on("dialog", lambda dialog: dialog.accept())
    room.hand_key_to(phone)
    open_home(phone)
    wifi.up = False
    phone.get_by_role("link", name="New game").click()
    seat_players(phone, FOUR)
    refused = Table(phone)
    refused.play(MADE, saved=False)
    phone.click(".top .home")
    phone.get_by_role("button", name="Standard euchre").click()
    quick = refused.next_game()
    quick.play(MARCH, saved=False)
    room.replace_scorekeepers_key()
    wifi.up = True
    quick.wait_until_saved()
    assert (room.hands(quick), games_of(room)) == ([MARCH], [])

    phone.goto("/")
    expect(phone.locator("#waiting .error")).to_contain_text("turned off")
    phone.get_by_role("link", name="Open the game").click()
    expect(phone.locator("#queue .error")).to_contain_text("turned off")
    phone.reload()
    expect(phone.locator("#queue .error")).to_contain_text("turned off")
    phone.get_by_role("button", name="Save it as a quick game").click()
    refused.wait_until_saved()
    assert (room.hands(refused), names(room.game(refused))) == ([MADE], FOUR)
    expect(phone).to_have_url(f"{wifi.lan_url}/g/{refused.id}/")


@pytest.fixture
def two_phones(open_page, server, room):
    """Two scorekeepers at the end of one game, each with a network that is down."""
    game, networks = room.deal(hands=[MADE], **NINE), [Wifi(server), Wifi(server)]
    tables = [room.sit(open_page(server=each, lan=True), game) for each in networks]
    for each in networks:
        each.up = False
    yield tables, networks
    for each in networks:
        each.close()


def test_two_phones_that_tap_different_buttons_get_one_game(two_phones, room, plain):
    (one, other), networks = two_phones
    watcher = plain()
    watcher.goto(f"/g/{one.id}/")
    watching = Table(watcher)
    same, mixed = one.rematch("same"), other.rematch("partners")
    mixed.play(MADE, LONER, saved=False)
    networks[0].up = True
    same.wait_until_saved()
    assert watching.next_game().id == same.id
    networks[1].up = True
    assert mixed.next_game().id == same.id
    for page in one.page, other.page, watcher:
        expect(page.locator(".names")).to_have_text(["Ana Bo", "Cy Di"])
        expect(page.locator(".score")).to_have_text(["5", "0"])
    assert (len(games_of(room)), room.hands(same)) == (2, [MADE, LONER])
    assert room.game(same)["first_dealer"] == 1


@pytest.mark.parametrize(
    ("choice", "hands"),
    [
        ("Yes, with the other phone's seats", [[0, 2]]),
        ("Save it as a game of its own", [[0], [0, 1]]),
    ],
)
def test_two_rematches_with_hands_in_other_seats_ask(two_phones, room, choice, hands):
    (one, other), networks = two_phones
    same, mixed = one.rematch("same"), other.rematch("partners")
    same.play(MADE, saved=False)
    mixed.play(MADE, MARCH, saved=False)
    networks[0].up = True
    same.wait_until_saved()
    networks[1].up = True
    expect(other.page.locator("#queue .notice")).to_contain_text("Ana and Cy 1, Bo and Di 0")
    other.page.get_by_role("button", name=choice).click()
    mixed.wait_until_saved()
    makers = [[hand["maker"] for hand in game["hands"]] for game in games_of(room)[1:]]
    assert sorted(makers) == hands


def test_five_people_take_turns_and_the_evening_adds_up(plain, room):
    page = plain("small")
    table = room.sit(page, hands=[MADE], **NINE)
    table.tap(rematch="choose")
    seat_players(page, ["Ed"], None)
    expect(page.get_by_label("Ana sits out, and plays again later")).to_be_checked()
    assert_fits(page)
    page.get_by_role("button", name="Start the game").click()
    table = table.next_game()
    for offer in "Ana in for Bo", "Bo in for Cy":
        table.play(MADE, saved=False)
        table.menu("Call time")
        expect(page.locator(".turn")).to_have_text(f"Next game: {offer}.")
        table = table.rematch()
    table.play(MARCH, saved=False)
    table.menu("Call time")
    table.wait_until_saved()
    # A phone that has only now been handed the game knows the evening too.
    late = room.sit(plain(), table.id).page
    rows = ["Ed 2 of 3", "Cy 3 of 3", "Ana 2 of 3", "Di 1 of 4", "Bo 0 of 3"]
    for each in page, late:
        expect(each.locator(".turn")).to_have_text("Next game: Cy in for Di.")
        assert sorted(each.locator(".evening li").all_text_contents()) == sorted(rows)
    assert_accessible(late)


def test_new_partners_show_in_a_game_with_no_names(plain):
    page = plain()
    page.goto("/")
    page.get_by_role("button", name="Standard euchre").click()
    table, partners = Table(page), []
    for _game in range(3):
        table.play(MADE, saved=False)
        table.menu("Call time")
        table = table.rematch("partners")
        table.wait_until_saved()
        partners.append(page.locator(".names").first.text_content().strip())
    assert partners == [f"Player 1 Player {number}" for number in (2, 4, 3)]
