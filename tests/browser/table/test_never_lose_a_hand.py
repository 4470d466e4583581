"""Bad networks and stopped servers. Each game ends with exactly the hands that were played."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import wait_for
from tests.support.table import Table
from tests.support.wifi import answer

MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
LONER = {"maker": 2, "alone": True, "result": "march"}
on_one_database = pytest.mark.sqlite


@on_one_database
def test_a_whole_game_is_scored_offline_with_undo_and_arrives_once(phone, wifi, room):
    table = room.sit(phone, hands=[MARCH])
    wifi.up = False
    table.undo()
    table.play(MADE, MARCH, saved=False)
    table.undo()
    table.play(LONER, LONER, MARCH, saved=False)
    table.undo()
    table.redo()
    table.play(LONER, saved=False)
    expect(phone.locator("#ask")).to_have_text("Ana and Cy win")
    table.undo()
    table.play(MADE, saved=False)
    assert (table.scores, table.step) == ([10, 2], "ending")
    expect(phone.locator("#recent .waiting")).to_have_count(5)
    expect(phone.locator("#progress")).to_contain_text("Offline")
    expect(phone.get_by_role("button", name="Rematch", exact=True)).to_be_enabled()
    assert room.hands(table) == [MARCH]

    wifi.up = True
    table.wait_until_saved()
    expect(phone.locator("#recent .waiting")).to_have_count(0)
    assert room.hands(table) == [MADE, LONER, LONER, MARCH, MADE]
    assert room.game(table)["status"] == "finished"


def test_a_hand_whose_reply_is_lost_is_recorded_once_and_can_be_undone(phone, wifi, room):
    table = room.sit(phone)
    wifi.writes = wifi.reads = "unanswered"  # A poll would also tell that the hand arrived.
    table.play(MADE, MARCH, saved=False)
    wait_for(lambda: wifi.count("POST") >= 3 and room.hands(table), "the hand to be sent again")
    table.wait_until_waiting(2)
    assert (room.hands(table), table.scores) == ([MADE], [1, 2])
    wifi.writes = wifi.reads = None
    table.wait_until_saved()
    assert room.hands(table) == [MADE, MARCH]

    wifi.writes = "unanswered"
    table.play(LONER, saved=False)
    wait_for(lambda: len(room.hands(table)) == 3, "the server to store the hand")
    table.undo()
    wifi.writes = None
    table.wait_until_saved()
    assert (room.hands(table), table.scores) == ([MADE, MARCH], [1, 2])


@on_one_database
def test_hands_outlast_a_reload_and_a_closed_tab(phone, wifi, room, lan):
    table = room.sit(phone)
    if not lan:
        wait_for(lambda: phone.evaluate("navigator.serviceWorker.controller !== null"))
    warnings = []
    phone.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    wifi.writes = "lost"
    table.play(MADE, MARCH, saved=False)
    table.wait_until_waiting(2)
    wait_for(lambda: wifi.count("POST") and table.kept()["waiting"][0]["tried"], "a first try")
    phone.reload()
    assert warnings == (["beforeunload"] if lan else [])
    table.wait_until_waiting(2)
    table.play(LONER, saved=False)
    table.wait_until_waiting(3)
    assert (table.scores, room.hands(table)) == ([5, 2], [])

    home = phone.context.new_page()
    phone.close()
    home.goto("/")
    expect(home.locator("#waiting")).to_contain_text("3 hands waiting · Ana and Cy – Bo and Di")
    wifi.writes = None
    expect(home.locator("#waiting")).to_contain_text("The waiting hands are now saved.")
    assert room.hands(table) == [MADE, MARCH, LONER]


def test_hands_outlast_a_server_that_is_killed_and_started_again(
    open_page, open_room, start_server
):
    server = start_server()
    room = open_room(server)
    tables = [room.sit(open_page(server=server, lan=lan)) for lan in (False, True)]
    for table in tables:
        table.play(MADE)
    server.web.kill()
    for table in tables:
        table.play(MARCH, LONER, saved=False)
        table.wait_until_waiting(2)
    server.start()
    for table in tables:
        table.wait_until_saved()
        assert room.hands(table) == [MADE, MARCH, LONER]


@on_one_database
def test_no_answer_but_the_game_itself_counts_as_saved(phone, wifi, room):
    table = room.sit(phone)
    busy = '{"code": "unavailable", "detail": "Try again."}'
    answers = [
        answer("503 Service Unavailable", busy, Retry_After=1),
        answer("200 OK", "<h1>Log in to use the hotel's Wi-Fi</h1>", Content_Type="text/html"),
        answer("404 Not Found", "A proxy's own page"),
    ]
    wifi.writes = answers[0]
    table.play(MADE, saved=False)
    for each in answers:
        wifi.writes, tries = each, wifi.count("POST") + 1
        wait_for(lambda tries=tries: wifi.count("POST") >= tries, "another try")
        table.wait_until_waiting(1)
    assert room.hands(table) == []
    wifi.writes = None
    phone.click("#status")
    expect(phone.locator("#queue")).to_contain_text("Hand 1: Ana called and made it. +1 for Ana")
    table.wait_until_saved()
    assert room.hands(table) == [MADE]


@on_one_database
def test_a_hand_refused_for_a_revoked_key_stays_until_a_new_key_sends_it(phone, room):
    table = room.sit(phone)
    phone.on("dialog", lambda dialog: dialog.accept())
    new_key = room.replace_scorekeepers_key()
    table.play(MADE, saved=False)
    for _visit in range(2):
        expect(phone.locator("#status")).to_have_text("Not saved")
        expect(phone.locator("#queue .error")).to_contain_text("turned off")
        expect(phone.locator("#queue .card")).to_contain_text("Ana called and made it")
        phone.reload()
    assert room.hands(table) == []
    phone.goto(f"/k/{new_key}/")
    phone.goto(f"/g/{table.id}/")
    Table(phone).wait_until_saved()
    assert room.hands(table) == [MADE]


@on_one_database
def test_a_hand_for_a_game_ended_elsewhere_waits_for_a_person(open_page, wifi, room):
    phone = open_page(server=wifi, lan=True)
    table = room.sit(phone, hands=[MADE])
    for choice, kept in ("Resume the game", [MADE, MARCH]), ("Discard it", [MADE, MARCH]):
        wifi.up = False
        table.play(MARCH, saved=False)
        room.api.call("POST", f"games/{table.id}/call-time/")
        wifi.up = True
        expect(phone.locator("#queue .error")).to_contain_text("Time was called on this game.")
        phone.locator("#queue").get_by_role("button", name=choice).click()
        table.wait_until_saved()
        assert room.hands(table) == kept
    assert table.step == "ending"


@on_one_database
def test_a_browser_that_stores_nothing_still_scores_and_says_so(open_page, wifi, room):
    phone = open_page(server=wifi, lan=True)
    phone.add_init_script("indexedDB.open = () => { throw new DOMException('No.'); }")
    table = room.sit(phone)
    wifi.up = False
    table.play(MADE, MARCH, saved=False)
    phone.click("#status")
    expect(phone.locator("#queue .error")).to_contain_text("This browser keeps nothing.")
    wifi.up = True
    table.wait_until_saved()
    assert room.hands(table) == [MADE, MARCH]


@on_one_database
def test_hands_wait_while_their_league_is_deleted_and_arrive_once_it_is_restored(plain, room):
    phone = plain()
    table = room.sit(phone)
    room.api.call("DELETE", f"leagues/{room.slug}/")
    table.play(MADE, saved=False)
    expect(phone.locator("#queue")).to_contain_text("deleted")
    phone.goto("/")
    expect(phone.locator("#waiting")).to_contain_text("deleted")
    room.api.call("POST", f"leagues/{room.slug}/restore/")
    phone.reload()
    expect(phone.locator("#waiting .success")).to_be_visible()
    phone.goto(f"/g/{table.id}/")
    assert room.hands(table) == [MADE]
