"""Two phones that score one game, and those that only watch."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.processes import wait_for
from tests.support.qr import read_qr_code
from tests.support.table import Table

MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
EUCHRED = {"maker": 3, "result": "euchred"}
# The bundle's functions have no names, so the poll is known by what it reads.
NOTE_PAUSES = """window.pauses = [];
const later = setTimeout;
window.setTimeout = (what, pause, ...more) => {
    if (String(what).includes("document.hidden")) pauses.push(pause);
    return later(what, pause, ...more);
};"""


@pytest.fixture
def tables(phone, open_page, room, lan):
    """Ours is on the network that fails."""
    ours = room.sit(phone, rules={"target": 30})
    return ours, room.sit(open_page(lan=lan), ours.id)


def race(wifi, tables, our_hands, their_hand):
    ours, theirs = tables
    wifi.up = False
    ours.play(*our_hands, saved=False)
    theirs.play(their_hand)
    wifi.up = True


def assert_both_show(tables, *scores):
    for table in tables:
        table.wait_until_saved()
        table.wait_for_scores(*scores)


def test_two_phones_that_agree_record_one_hand(tables, wifi, room):
    ours, theirs = tables
    race(wifi, tables, [MADE], MADE)
    assert_both_show(tables, 1, 0)

    # Their hand arrives between our two taps.
    ours.tap(choose={"maker": 1})
    theirs.play(MARCH)
    ours.wait_for_scores(1, 2)
    ours.tap(record={"result": "march"})
    assert_both_show(tables, 1, 2)

    theirs.play(EUCHRED)
    expect(ours.page.locator("#pad")).to_contain_text("Another phone recorded hand 3")
    expect(theirs.page.locator("#pad .noted")).to_have_count(0)
    assert room.hands(ours) == [MADE, MARCH, EUCHRED]


def test_two_phones_that_disagree_show_both_hands_and_a_person_picks(tables, wifi, room):
    ours = tables[0]
    queue = ours.page.locator("#panel-queue")

    race(wifi, tables, [MADE, EUCHRED], MARCH)
    expect(queue.locator("h2")).to_have_text("Two phones disagree on hand 1")
    expect(queue.locator("div.card p")).to_have_text(
        [
            "Ana called and made it. +1 for Ana and Cy",
            "Bo called and took all five tricks. +2 for Bo and Di",
        ]
    )
    assert room.hands(ours) == [MARCH]
    queue.get_by_role("button", name="Keep this phone's hand").click()
    assert_both_show(tables, 3, 0)

    race(wifi, tables, [MADE], MARCH)
    queue.get_by_role("button", name="Keep the other phone's hand").click()
    assert_both_show(tables, 3, 2)

    race(wifi, tables, [MADE], MARCH)
    queue.get_by_role("button", name="Both were played").click()
    assert_both_show(tables, 4, 4)

    # To undo our side of a disagreement is to give way.
    race(wifi, tables, [MADE], EUCHRED)
    ours.page.get_by_role("button", name="Back to the table").click()
    ours.undo()
    assert_both_show(tables, 6, 4)
    assert room.hands(ours) == [MADE, EUCHRED, MARCH, MARCH, MADE, EUCHRED]


@pytest.mark.sqlite
def test_one_code_lets_a_phone_watch_and_another_lets_it_score(plain, open_room):
    room = open_room(visibility="private")
    first = room.sit(plain())
    first.menu("Share this game")
    codes = first.page.locator("svg.qr")
    expect(codes).to_have_count(2)
    watch, score = (read_qr_code(each.evaluate("svg => svg.outerHTML")) for each in codes.all())

    watcher, scanner = plain(), plain()
    watcher.add_init_script(NOTE_PAUSES)
    for page, link in (watcher, watch), (scanner, score):
        page.goto(link)
        expect(page).to_have_url(re.compile(f"/g/{first.id}/$"))
    watching = Table(watcher)
    expect(watcher.locator("#status")).to_have_text("Live")
    expect(watcher.locator("#play [data-do]")).to_have_count(0)

    # A browser that starts again has only the cookies with a date.
    lasting = [each for each in scanner.context.cookies() if each["expires"] > 0]
    restarted = plain(storage_state={"cookies": lasting})
    scanner.close()
    restarted.goto(f"/g/{first.id}/")
    Table(restarted).play(MARCH)
    watching.wait_for_scores(0, 2)
    expect(watcher.locator("#said")).to_contain_text("Ana and Cy 0, Bo and Di 2.")

    with watcher.expect_response(lambda answer: answer.status == 304) as unchanged:
        pass
    assert unchanged.value.url.endswith(f"/api/v1/games/{first.id}/")
    # That leaves half a second for the round trip.
    assert max(watcher.evaluate("pauses")) <= 1500
    watcher.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && null")
    wait_for(lambda: max(watcher.evaluate("pauses")) > 10_000, "a slower poll")


@pytest.mark.sqlite
def test_a_watcher_is_told_when_the_game_is_gone(plain, room):
    page = plain()
    game = room.deal()
    page.goto(f"/g/{game}/")
    expect(page.locator("#status")).to_have_text("Live")
    room.api.call("DELETE", f"games/{game}/")
    expect(page.locator("#status")).to_have_text("No access")
