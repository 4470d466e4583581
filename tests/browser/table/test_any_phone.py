"""What an iPhone needs: it gives no warning before a reload, may clear storage, and sleeps."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.making import FOUR
from tests.support.processes import wait_for
from tests.support.table import Table, open_home, seat_players
from tests.support.teams import Contest, sides_of

pytestmark = pytest.mark.sqlite
MADE, MARCH = {"maker": 0, "result": "made"}, {"maker": 0, "result": "march"}
WAKE = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))"
PULL_IS_STOPPED = """() => [["touchstart", 100], ["touchmove", 300]].map(([name, clientY]) => {
    const target = document.querySelector("#board");
    const touches = [new Touch({identifier: 1, target, clientY})];
    return !target.dispatchEvent(new TouchEvent(name, {touches, bubbles: true, cancelable: true}));
})[1]"""
NOTE_PERSIST = "if (navigator.storage) navigator.storage.persist = async () => (self.asked = true)"


def import_its_file(phone, room):
    with phone.expect_download() as download:
        phone.locator("[data-save-file]:visible").click()
    file = {"file": (download.value.suggested_filename, download.value.path().read_bytes())}
    assert room.api.post(f"leagues/{room.slug}/imports/", files=file).status_code == 201


def test_back_closes_a_panel_before_it_leaves_the_game(plain, room):
    page = plain()
    room.hand_key_to(page)
    page.goto("/")
    table = room.sit(page)
    table.menu("Rules at this table")
    page.go_back()
    expect(page.locator("#pad")).to_be_visible()
    table.tap(choose={"maker": 0})
    page.go_back()
    expect(page.locator("#keys .undo")).to_be_visible()
    page.click("#open-menu")
    page.click("#close button")
    assert table.id in page.url
    page.evaluate("history.back()")
    expect(page.locator("h1")).to_have_text("Deal. We'll keep score.")


def test_a_farmers_swap_survives_the_score_sheet_and_ends_with_its_hand(plain, room):
    page = plain()
    table = room.sit(page, rules={"farmers_hand": "swap"})
    table.tap(choose={"screen": "other"})
    table.tap(choose={"screen": "farmer"})
    table.tap(choose={"screen": None, "farmer": {"seat": 2}})
    table.menu("Score sheet and corrections")
    page.get_by_role("link", name="Back to the table").click()
    Table(page).play(MADE)
    page.reload()
    Table(page).play(MADE)
    assert [hand.get("farmer") for hand in room.game(table)["hands"]] == [{"seat": 2}, None]


def test_waiting_hands_are_guarded_and_their_file_doubles_nothing(open_page, room, wifi, lan):
    phone = open_page("small", server=wifi, lan=lan)
    phone.add_init_script(NOTE_PERSIST)
    table = room.sit(phone, rules={"target": 5})
    table.play(MADE)
    if not lan:
        wait_for(lambda: phone.evaluate("navigator.serviceWorker.controller !== null"))
    assert not phone.evaluate(PULL_IS_STOPPED) and not phone.evaluate("self.asked")
    wifi.up = False
    table.play(MARCH, saved=False)
    expect(phone.locator("#no-reload")).to_be_visible(visible=lan)
    expect(table.button(undo=True)).to_be_in_viewport(ratio=1)
    table.play(MARCH, saved=False)
    expect(phone.locator("#unsent")).to_be_visible()
    assert phone.locator("#no-reload").is_visible() == phone.evaluate(PULL_IS_STOPPED) == lan
    assert lan or phone.evaluate("self.asked")
    expect(table.button(undo=True)).to_be_in_viewport(ratio=1)
    assert_fits(phone)
    assert_accessible(phone)
    import_its_file(phone, room)
    wait_for(lambda: room.game(table)["status"] == "finished")
    wifi.up = True
    table.wait_until_saved()
    expect(phone.locator("#unsent")).to_be_hidden()
    assert room.hands(table) == [MADE, MARCH, MARCH]


def test_an_evening_that_came_as_a_file_is_unchanged_when_its_phone_sends_it(open_page, room, wifi):
    def games():
        listed = room.api.call("GET", f"leagues/{room.slug}/games/")["results"]
        return [(each["id"], each["players"], each["status"], each["hands"]) for each in listed]

    def edit(number, choice):
        first.menu("Score sheet and corrections")
        phone.locator("#hands a").nth(-number).click()
        phone.get_by_role("button", name=choice).click()

    phone = open_page(server=wifi, lan=True)
    room.hand_key_to(phone)
    open_home(phone)
    wifi.up = False
    phone.get_by_role("link", name="New game").click()
    seat_players(phone, FOUR)
    first = Table(phone)
    first.play(MADE, {"maker": 1, "result": "march"}, MADE, saved=False)
    edit(1, "Correct this hand")
    first.play(MARCH, saved=False)
    edit(2, "Remove this hand")
    phone.click("#close button")
    first.menu("Names and seating")
    seat_players(phone, ["Bo", "Ana", "Di", "Cy"], "Save")
    first.play(MADE, saved=False)
    first.menu("Call time")
    second = first.rematch("partners")
    second.play(MARCH, saved=False)
    phone.click("#status")
    import_its_file(phone, room)
    wait_for(lambda: len(games()) == 2)
    imported = games()
    assert (room.game(first)["scores"], room.game(second)["scores"]) == ([1, 3], [2, 0])
    wifi.up = True
    second.wait_until_saved()
    assert games() == imported and room.game(first)["rematch"] == second.id


def test_waking_waits_for_no_request_that_slept(plain, room):
    page = plain()
    table = room.sit(page)
    held = []
    page.route("**/api/v1/games/**", lambda route: held.append(route))
    page.clock.install()
    table.play(MADE, saved=False)
    wait_for(lambda: page.evaluate("1") and {"GET", "POST"} <= {r.request.method for r in held})
    # From here no timeout ends those requests.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.route("**/api/v1/games/**", lambda route: route.continue_())
    page.evaluate(WAKE)
    page.clock.run_for(600)
    table.wait_until_saved()
    room.record(table, MARCH)
    page.evaluate(WAKE)
    table.wait_for_scores(3, 0)


def test_a_watchers_sheet_is_live(plain, room):
    game, page = room.deal(), plain()
    page.goto(f"/g/{game}/sheet/")
    room.api.call("POST", f"games/{game}/hands/", MADE)
    expect(page.locator(".sheet")).to_contain_text("Ana called and made it")


def test_a_competitions_pages_are_live_but_never_under_a_typed_score(plain, room):
    contest, watcher, keeper = Contest(room.api, room.slug, teams=2), plain(), plain()
    [match] = contest.matches
    room.hand_key_to(keeper)
    keeper.goto(f"{contest.page}matches/{match['id']}/")
    keeper.get_by_text("Or type in a final score").click()
    keeper.locator(".finals input").first.fill("7")
    keeper.locator("h1").first.click()
    watcher.goto(f"{contest.page}matches/")
    with keeper.expect_response(lambda answer: answer.status == 200 and answer.url == keeper.url):
        game = contest.start(*sides_of(match))
    expect(watcher.locator(".fixture")).to_contain_text("Under way")
    expect(watcher.locator("[data-print]")).to_be_visible()
    room.api.call("POST", f"{game}hands/", MARCH)
    expect(watcher.locator(".fixture .points").first).to_have_text("2")
    expect(keeper.locator(".finals input").first).to_have_value("7")
