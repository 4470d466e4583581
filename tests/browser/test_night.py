"""A night of 14, run from one phone, with two tables on phones and one on paper."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits, rows_opened
from tests.support.nights import Evening, crowd, full_names
from tests.support.qr import read_qr_code
from tests.support.table import Table, take_key
from tests.support.tapping import follow, press

pytestmark = pytest.mark.sqlite

# Each table's seats clockwise, and then the byes.
SEATS = {
    1: ["Ana Bo Cy Di", "Ed Flo Gus Hal", "Ivy Jo Kim Lou", "Max, Ned"],
    2: ["Cy Jo Gus Ana", "Ed Ned Bo Kim", "Max Lou Flo Oz", "Hal, Ivy, Di"],
    3: ["Ivy Flo Ned Cy", "Hal Lou Ana Kim", "Jo Max Gus Oz", "Ed, Bo"],
}
ON_PHONES = {
    1: [
        ("Ana alone, Cy made, Bo march, Di euchred", [7, 2]),
        ("Flo made, Hal march, Ed made, Flo made", [1, 4]),
    ],
    2: [
        ("Ana alone, Cy march, Jo made, Gus made", [3, 5]),
        ("Ed march, Bo march, Ned euchred, Kim made", [6, 1]),
    ],
    3: [
        ("Flo march, Cy march, Flo made, Ivy made", [1, 5]),
        ("Lou march, Kim made, Ana march, Hal euchred", [2, 5]),
    ],
}
# Rank, player, any tie-break, points, wins, loners made, and each round.
RESULTS = [
    "1 Flo 17 3 0 4 8 5",
    "2 Max 16.5 1 1 5.5 sat out 8 3",
    "3 Cy 15 2 0 7 3 5",
    "4 Ana 14 2 2 7 5 2",
    "5 Kim Tie broken by: Point difference 12 2 0 6 1 5",
    "6 Jo Tie broken by: Wins 12 2 0 3 5 4",
    "7 Bo 12 1 0 2 6 4 sat out",
    "8 Ed Tie broken by: Point difference 10.5 1 0 1 6 3.5 sat out",
    "9 Ivy 10.5 1 0 6 3.5 sat out 1",
    "10 Lou 10 1 0 3 2 5",
    "11 Hal 9 1 0 4 3 sat out 2",
    "12 Gus 8 1 0 1 3 4",
    "13 Oz 5 0 0 – 2 3",
    "14 Di 4 0 0 2 2 sat out –",
    "15 Ned 3 0 0 1 sat out 1 1",
]
PRIZES = [
    "First place Flo 17",
    "Second place Max 16.5",
    "Third place Cy 15",
    "Most loners made Ana 2",
    "Last place Ned 3",
]


def expect_lines(page, selector, lines):
    expect(page.locator(selector)).to_have_text(lines, use_inner_text=True)


def set_up(laptop, slug):
    laptop.goto(f"/l/{slug}/nights/")
    follow(laptop, "New night")
    laptop.get_by_label("Number of rounds").fill("3")
    laptop.fill("[name=standard-hands]", "4")
    laptop.get_by_text("Byes, clock, prizes and more").click()
    laptop.get_by_label("The other side confirms each score").check()
    press(laptop, "Open check-in")


def paste(laptop, names):
    laptop.get_by_text("Someone new, or a whole list").click()
    laptop.get_by_label("Type a name, or paste a list").fill("\n".join(names))
    press(laptop, "Check in")


def start(laptop, number):
    press(laptop, f"Start round {number}")
    *tables, byes = SEATS[number]
    pairs = [" & ".join(table.split()[side::2]) for table in tables for side in (0, 1)]
    expect_lines(laptop, ".seating .side", pairs)
    expect(laptop.locator(".byes")).to_have_text(f"Sitting out: {byes}")


def play_on_phones(phone, codes, number):
    for code, seats, (hands, scores) in zip(codes, SEATS[number], ON_PHONES[number], strict=False):
        phone.goto(code)
        table, names = Table(phone), seats.split()
        for maker, result in map(str.split, hands.split(",")):
            told = {"alone": True, "result": "march"} if result == "alone" else {"result": result}
            table.play({"maker": names.index(maker), **told})
        assert table.scores == scores
        phone.get_by_text("Confirm the score").click()
        press(phone, names[1])
        expect(phone.locator(".result")).to_contain_text(f"Confirmed by {names[1]} ·")


def type_in(laptop, *keys):
    """From the list of tables still playing, by keyboard alone."""
    expect_lines(laptop, ".waiting li", ["Table 3 No score yet"])
    laptop.click(".waiting a")
    expect(laptop.locator("[name=t3-s0]")).to_be_focused()
    for key in keys:
        laptop.keyboard.press(key)
    expect(laptop.get_by_text("Every table's score is in.")).to_be_visible()


def test_a_night_of_14_is_run_from_check_in_to_prizes(open_page, server):
    league = server.make_league()
    api = server.client(league["organiser_key"])
    for name in crowd(4):
        api.call("POST", f"leagues/{league['slug']}/players/", {"name": name})
    laptop, phone = open_page(lan=True), open_page()
    take_key(laptop, league["organiser_key"])
    set_up(laptop, league["slug"])

    for name in crowd(4):
        press(laptop, name)
    paste(laptop, [*crowd(14)[4:], "bo"])
    laptop.get_by_role("group", name="bo is already on tonight's list").get_by_label("same").check()
    press(laptop, "Check in")
    expect(laptop.locator("[data-summary]")).to_have_text("14 here · 3 tables · 2 byes")
    night = laptop.url.removesuffix("players/")
    laptop.goto(f"{night}paper/signs/")
    signs = [each.evaluate("svg => svg.outerHTML") for each in laptop.locator(".qr").all()[:2]]
    codes = [read_qr_code(svg).removeprefix(server.lan_url) for svg in signs]
    follow(laptop, "Back to the night")

    start(laptop, 1)
    play_on_phones(phone, codes, 1)
    type_in(laptop, "3", "Enter", "6", "Enter")  # The wrong way round.

    follow(laptop, "Players")
    paste(laptop, ["Oz"])
    follow(laptop, "Done")
    start(laptop, 2)
    phone.goto(night.removeprefix(server.lan_url))
    phone.get_by_label("Where do I sit?").select_option(label="Oz")
    press(phone, "Find")
    expect(phone.locator(".my-seat")).to_contain_text("Table 3 with Lou against Max & Flo")
    play_on_phones(phone, codes, 2)
    type_in(laptop, "8", "Enter", "2", "Tab", "1", "Enter")  # Max had a lone march.

    follow(laptop, "Players")
    laptop.once("dialog", lambda question: question.dismiss())
    press(laptop, "Ana")
    laptop.once("dialog", lambda question: question.accept())
    press(laptop, "Di")
    expect(laptop.locator("[data-summary]")).to_have_text("14 here · 3 tables · 2 byes")
    follow(laptop, "Done")
    start(laptop, 3)
    play_on_phones(phone, codes, 3)
    type_in(laptop, "4", "Enter", "3", "Enter")

    press(laptop, "End the night and give the prizes")
    expect_lines(laptop, ".prizes > div", [*PRIZES[:2], "Third place Jo 15", *PRIZES[3:]])
    follow(phone, "Results")
    follow(laptop, "Rounds")
    follow(laptop, "1")
    laptop.get_by_label("Ivy & Kim").fill("6")
    laptop.get_by_label("Jo & Lou").fill("3")
    press(laptop, "Save the scores")

    # The player's page was open already, and follows by itself.
    expect_lines(phone, ".prizes > div", PRIZES)
    assert rows_opened(phone, ".standings") == RESULTS
    assert_fits(phone)
    rows = {row["player"]["name"]: row for row in server.standings(league)}
    counted = [(rows[name]["games"], rows[name]["points_for"]) for name in ("Flo", "Max", "Oz")]
    assert counted == [(3, 17), (2, 11), (2, 5)]


def test_no_page_offers_a_seat_once_the_night_is_over(open_page, server):
    league = server.make_league()
    night = Evening(server.client(league["organiser_key"]), league["slug"], 4)
    night.play(1, [9, 5])
    offers = {
        "": "Where do I sit?",
        "seat/": "Where do I sit?",
        "board/": "Where do I sit?",
        "tables/2/": "as soon as the round starts",
    }
    screens = {path: open_page("desktop") for path in offers}
    for path, screen in screens.items():
        screen.goto(night.page + path)
        expect(screen.get_by_text(offers[path])).to_be_visible()
    night.do("finish/")
    for path, screen in screens.items():
        expect(screen.get_by_text(offers[path])).to_be_hidden()
        screen.reload()
        expect(screen.get_by_text(offers[path])).to_be_hidden()
    night.do("reopen/")
    for path, screen in screens.items():
        expect(screen.get_by_text(offers[path])).to_be_visible()


@pytest.mark.parametrize("french", [False, True])
def test_a_small_phone_shows_every_rounds_points_without_scrolling_sideways(
    open_page, server, french
):
    league, rounds = server.make_league(), 8
    api = server.client(league["organiser_key"])
    night = Evening(api, league["slug"], full_names(5), round_count=rounds)
    for number in range(1, rounds + 1):
        night.play(number, [9, number])
    phone = open_page("small", french=french)
    phone.goto(f"{night.page}results/")
    for row in phone.locator(".standings summary").all():
        row.tap()
    assert phone.locator(".standings").evaluate("table => table.scrollWidth <= table.clientWidth")
    rounds_shown = phone.locator("dt:visible", has_text="Ronde" if french else "Round")
    expect(rounds_shown).to_have_count(5 * rounds)
    assert_accessible(phone)
    assert_fits(phone)


@pytest.mark.parametrize("js", [True, False])
def test_a_double_tap_on_a_name_checks_it_in_once(open_page, server, js):
    league = server.make_league()
    api = server.client(league["organiser_key"])
    api.call("POST", f"leagues/{league['slug']}/players/", {"name": "Ana"})
    night, laptop = Evening(api, league["slug"], 0), open_page(js=js)
    take_key(laptop, league["organiser_key"])
    laptop.goto(f"{night.page}players/")
    laptop.get_by_role("button", name="Ana").dblclick()
    expect(laptop.locator("[data-summary]")).to_have_text("1 here")
    laptop.reload()
    expect(laptop.locator("[data-summary]")).to_have_text("1 here")
    press(laptop, "Ana")
    expect(laptop.locator("[data-summary]")).to_have_text("0 here")


def test_a_nights_length_stays_in_view_when_the_variant_changes(page, server):
    league = server.make_league()
    take_key(page, league["organiser_key"])
    page.goto(f"/l/{league['slug']}/nights/new/")
    page.locator("[name$=-hands]:visible").fill("12")
    page.locator("[name=variant][value=bid]").check()
    expect(page.locator("[name$=-hands]:visible")).to_have_value("12")
    assert_accessible(page)
    press(page, "Open check-in")
    expect(page.locator(".night-head")).to_contain_text("Bid euchre · 12 hands")
