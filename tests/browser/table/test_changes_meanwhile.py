"""A phone's waiting changes meet a game that has changed, or storage that fails."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import Evening
from tests.support.processes import wait_for
from tests.support.table import Table, take_key

pytestmark = pytest.mark.sqlite

MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
EUCHRED = {"maker": 3, "result": "euchred"}
LONER = {"maker": 1, "alone": True, "result": "march"}

BREAK_STORAGE = """
const {open} = IDBFactory.prototype, {transaction} = IDBDatabase.prototype;
IDBFactory.prototype.open = function (...given) {
    return sessionStorage.broken === "silent" ? {} : open.apply(this, given);
};
IDBDatabase.prototype.transaction = function (...given) {
    if (sessionStorage.broken) throw new DOMException("Connection lost.", "UnknownError");
    return transaction.apply(this, given);
};"""
WRITE_STORE = """(kept) => new Promise((resolve) => {
    const request = indexedDB.open("euchre", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", {keyPath: "id"});
    request.onsuccess = () => {
        const transaction = request.result.transaction("games", "readwrite");
        transaction.objectStore("games").put(kept);
        transaction.oncomplete = resolve;
    };
})"""


@pytest.fixture
def page(open_page, wifi):
    page = open_page(server=wifi, lan=True)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


@pytest.fixture
def offline(page, wifi, room):
    """A table with two saved hands, whose network is down."""
    table = room.sit(page, rules={"target": 30}, hands=[MADE, MARCH])
    wifi.up = False
    return table


def reconnect(table, wifi):
    wifi.up = True
    table.page.evaluate("dispatchEvent(new Event('online'))")


def change(room, table, method, path="", body=None):
    return room.api.call(method, f"games/{table.id}/{path}", body)


def choose(table, name):
    table.page.locator("#queue").get_by_role("button", name=name).click()
    table.wait_until_saved()


def test_an_undo_leaves_the_same_hand_of_another_phone(offline, wifi, room):
    offline.play(EUCHRED, saved=False)
    wait_for(lambda: offline.kept()["waiting"][0].get("tried"), "a first try")
    offline.undo()
    room.record(offline, EUCHRED)
    reconnect(offline, wifi)
    offline.wait_until_saved()
    assert room.hands(offline) == [MADE, MARCH, EUCHRED]


def test_an_undo_and_a_new_hand_are_a_correction(offline, wifi, room):
    offline.undo()
    offline.play(LONER, saved=False)
    room.record(offline, EUCHRED)
    reconnect(offline, wifi)
    offline.wait_until_saved()
    assert room.hands(offline) == [MADE, LONER, EUCHRED]


def test_an_undo_of_a_hand_that_was_corrected_meanwhile_asks(offline, wifi, room):
    offline.undo()
    change(room, offline, "PUT", "hands/2/", LONER)
    reconnect(offline, wifi)
    expect(offline.page.locator("#queue .notice")).to_contain_text("It now reads: Bo went alone")
    assert room.hands(offline) == [MADE, LONER]
    choose(offline, "Go ahead anyway")
    assert room.hands(offline) == [MADE]


def test_a_hand_follows_the_one_it_followed_when_another_is_inserted(offline, wifi, room):
    offline.play(MARCH, saved=False)
    change(room, offline, "POST", "hands/1/insert/", EUCHRED)
    reconnect(offline, wifi)
    offline.wait_until_saved()
    assert room.hands(offline) == [EUCHRED, MADE, MARCH, MARCH]


def test_waiting_hands_stay_with_players_who_change_seats(offline, wifi, room):
    stuck = {"maker": 2, "stuck": True, "result": "made"}
    offline.play(stuck, LONER, saved=False)
    change(room, offline, "PATCH", body={"players": ["Ana", "Cy", "Bo", "Di"]})
    reconnect(offline, wifi)
    offline.wait_until_saved()
    assert room.hands(offline)[2:] == [stuck | {"maker": 1}, LONER | {"maker": 2}]


def test_a_waiting_hand_goes_to_a_newcomer_only_if_a_person_says_so(offline, wifi, room):
    offline.play(LONER, MARCH, saved=False)
    change(room, offline, "PATCH", body={"players": ["Ana", "Eve", "Cy", "Di"]})
    reconnect(offline, wifi)
    expect(offline.page.locator("#queue .notice")).to_contain_text("saved as: Eve went alone")
    assert len(room.hands(offline)) == 2
    choose(offline, "Go ahead anyway")
    assert room.hands(offline)[2:] == [LONER, MARCH]


def test_a_changed_dealer_reaches_every_phone(offline, wifi, room, plain):
    other = room.sit(plain(), offline.id)

    def change_dealer(seat):
        other.tap(choose={"screen": "other"})
        other.tap(choose={"screen": "dealer"})
        other.tap(deal=seat)
        other.wait_until_saved()

    change_dealer(0)
    offline.play(MADE, saved=False)
    reconnect(offline, wifi)
    offline.wait_until_saved()
    assert [hand["dealer"] for hand in room.game(offline)["hands"]] == [0, 1, 0]
    other.wait_for_scores(2, 2)
    change_dealer(3)
    expect(offline.page.locator(".seat", has_text="Dealer")).to_contain_text("Di")


@pytest.mark.parametrize("same_people", [True, False])
def test_a_table_moves_to_its_new_game_when_a_round_starts_again(page, wifi, room, same_people):
    night = Evening(room.api, room.slug)
    night.start(1)
    take_key(page, night.key(1))
    page.goto(f"/g/{night.game(1, 1).removeprefix('games/')}")
    old = Table(page)
    wifi.up = False
    old.play(MADE, MARCH, saved=False)
    night.do("rounds/1/take-back/")
    reconnect(old, wifi)
    expect(page.locator("#queue .notice")).to_contain_text("its round was taken back")
    if not same_people:
        first, second = (night.ids[seats.split()[0]] for seats in night.seats(1)[:2])
        night.do("rounds/1/swap/", {"players": [first, second]})
    night.start(1)
    expect(page.locator("#queue-title")).to_have_text("The round was started again")
    new = Table(page)
    assert (f"games/{new.id}/", room.hands(new)) == (night.game(1, 1), [])
    offer = page.get_by_role("button", name="Record them in this game")
    expect(offer).to_have_count(1 if same_people else 0)
    choose(new, "Record them in this game" if same_people else "Discard them")
    assert room.hands(new) == ([MADE, MARCH] if same_people else [])
    page.goto(f"/g/{old.id}/")
    assert Table(page).id == new.id


@pytest.mark.parametrize("fault", ["throws", "silent"])
def test_storage_that_fails_is_said_at_the_top_and_tried_again(page, wifi, room, fault):
    page.add_init_script(BREAK_STORAGE)
    table = room.sit(page)
    page.evaluate(f"sessionStorage.broken = '{fault}'")
    page.reload()
    table.play(MADE)
    wifi.up = False
    table.play(MARCH, EUCHRED, saved=False)
    expect(page.locator("#status")).to_have_text("2 not kept")
    expect(page.locator("#progress")).to_have_text("Keep it open")
    page.evaluate("delete sessionStorage.broken")
    table.wait_until_waiting(2)
    expect(page.locator("#status")).to_have_text("2 waiting")
    again = page.context.new_page()
    page.close()
    wifi.up = True
    room.sit(again, table.id).wait_for_scores(3, 2)
    Table(again).wait_until_saved()
    assert room.hands(table) == [MADE, MARCH, EUCHRED]


def old_record(serial, number, hand, **more):
    """A waiting hand as release 0.2.0 stored it."""
    key = f"00000000-0000-4000-8000-{serial}"
    hand = hand | {"id": key, "number": number}
    deed = {"key": key, "verb": "record", "target": key, "hand": hand, "words": "A hand"}
    return deed | {"points": [0, 0], **more}


@pytest.mark.parametrize("left", ["hands", "undone", "redone", "decided", "dealer"])
def test_a_queue_left_by_the_last_release_is_sent(page, room, left):
    game_id = room.deal(rules={"target": 30}, hands=[MADE, MARCH])
    answer = room.api.get(f"games/{game_id}/")
    game, second = answer.json(), answer.json()["hands"][1]["id"]
    third = old_record(game_id[-11:] + "3", 3, EUCHRED, tried=True)
    fourth = old_record(game_id[-11:] + "4", 4, LONER)
    undo = {"key": "undo", "verb": "remove", "words": "An undo"}
    time = {"key": "time", "verb": "call-time", "words": "Call time"}
    waiting, meanwhile, expected = {
        "hands": ([third, fourth, time], [], [MADE, MARCH, EUCHRED, LONER]),
        "undone": ([third, undo | {"target": third["key"]}], [EUCHRED], [MADE, MARCH, EUCHRED]),
        "redone": (
            [undo | {"target": second}, old_record(game_id[-11:] + "2", 2, LONER)],
            [EUCHRED],
            [MADE, LONER, EUCHRED],
        ),
        "decided": (
            [fourth | {"verb": "correct", "target": second, "hand": LONER}, third],
            [],
            [MADE, LONER, EUCHRED],
        ),
        "dealer": ([third], [], [MADE, MARCH, EUCHRED]),
    }[left]
    kept = {"id": game_id, "game": game, "etag": answer.headers["ETag"], "seenAt": 0, "undone": []}
    chosen = {"dealer": {"number": 4, "seat": 1}} if left == "dealer" else {}
    page.goto("/healthz")
    page.evaluate(WRITE_STORE, kept | chosen | {"waiting": waiting})
    for hand in meanwhile:
        room.api.call("POST", f"games/{game_id}/hands/", hand)
    table = room.sit(page, game_id)
    table.wait_until_saved()
    assert room.hands(table) == expected
    assert room.game(table)["next_dealer"] == {"hands": None, "dealer": 1}.get(left, 3)
