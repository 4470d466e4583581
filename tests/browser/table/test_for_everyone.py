"""By keyboard, by screen reader, in French, and with no JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.table import take_key

pytestmark = pytest.mark.sqlite
MADE = {"maker": 0, "result": "made"}


def test_a_game_is_scored_by_keyboard_and_each_change_is_announced(plain, room):
    page = plain("desktop")
    table = room.sit(page, start=[7, 0])
    focused, said = page.locator(":focus"), page.locator("#said[role=status]")

    def press(name):
        """Tab on to the control that begins with these words."""
        for _stop in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").startswith(name):
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {name}")

    press("Bo")
    expect(focused).to_have_text("Bo called")
    press("Euchred")
    expect(said).to_have_text(
        "Hand 1: Bo called and was euchred. Ana and Cy 9, Bo and Di 0. Bo deals."
    )
    press("Undo")
    expect(said).to_have_text("No hands yet. Ana and Cy 7, Bo and Di 0. Ana deals.")
    press("Redo")
    table.wait_until_saved()

    # A hand from another phone redraws the seats, and the focus stays on Cy's.
    table.button(choose={"maker": 2}).focus()
    room.record(table, {"maker": 1, "result": "made"})
    table.wait_for_scores(9, 1)
    page.keyboard.press("Space")
    press("Made it")
    table.wait_until_saved()
    expect(focused).to_have_text("Ana and Cy win")

    page.locator("#open-menu").press("Enter")
    expect(focused).to_have_text("Menu")
    page.keyboard.press("Escape")
    expect(focused).to_have_id("open-menu")


def test_plain_forms_record_a_game_with_no_javascript(plain, room):
    page = plain("small", js=False)
    take_key(page, room.key)
    page.goto(f"/l/{room.slug}/games/new/")
    for seat, name in enumerate(["Ana", "Bo", "Cy", "Di"], 1):
        page.get_by_role("textbox", name=f"Seat {seat}").fill(name)
    page.get_by_role("button", name="Start the game").click()
    for scores in ["0", "4"], ["0", "8"], ["0", "12"]:
        page.get_by_role("link", name="Record a hand").click()
        page.get_by_role("group", name="Who called?").get_by_label("Bo").check()
        page.get_by_label("Alone").check()
        page.get_by_label("All five").check()
        page.get_by_role("button", name="Save the hand").click()
        expect(page.locator(".score")).to_have_text(scores)
    expect(page.locator("#pad")).to_contain_text("Winner ★ Bo and Di")
    page.get_by_role("button", name="Rematch", exact=True).click()
    expect(page.locator(".score")).to_have_text(["0", "0"])


def test_the_table_and_its_refusals_switch_to_french(open_page, wifi, room):
    page = open_page(server=wifi, lan=True)
    table = room.sit(page)
    table.menu("Français")
    expect(page.locator("#ask")).to_have_text("Qui a pris\xa0?")
    expect(page.locator(".dealer")).to_have_text("Donneur")
    wifi.up = False
    for title in "1 main en attente", "2 mains en attente":
        table.play(MADE, saved=False)
        expect(page.locator("#queue-title")).to_have_text(title)
    room.api.call("POST", f"games/{table.id}/abandon/")
    wifi.up = True
    expect(page.locator("#queue .error")).to_contain_text("abandonnée")


@pytest.mark.parametrize("french", [False, True], ids=["english", "french"])
def test_axe_finds_nothing_in_any_state_of_the_table(open_page, wifi, room, french):
    page = open_page("small", server=wifi, lan=True, french=french)

    def check():
        assert_accessible(page)
        assert_fits(page)

    def walk(*choices):
        for choice in choices:
            table.tap(choose=choice)
            check()

    rules = {"defend_alone": "always", "farmers_hand": "swap"}
    table = room.sit(page, rules=rules, start=[8, 0], hands=[MADE])
    walk({"screen": "other"}, {"screen": None, "kind": "penalty"}, {"maker": 1})
    page.reload()
    walk({"maker": 1}, {"screen": "details"})
    table.tap(choose={"screen": None})
    table.tap(record={"result": "euchred"})
    table.wait_until_saved()
    check()
    for opener in "#open-hands", "#open-menu", "[data-panel=rules]":
        page.click(opener)
        check()

    table = room.sit(page, variant="three_handed", rules={"euchre_goes_to": "most_tricks"})
    walk({"maker": 0})

    table = room.sit(page, variant="bid")
    wifi.up = False
    table.play({"maker": 0, "bid": 5, "tricks": 1}, saved=False)
    walk({"maker": 1}, {"bid": 4})
    table.tap(record={"tricks": 4})
    check()
    room.record(table, {"kind": "passed"})
    wifi.up = True
    expect(page.locator("#queue div.card")).to_have_count(2)
    check()
