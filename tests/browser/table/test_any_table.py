"""Every variant at the table: its taps, offline, on a small screen, and how it ends."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.table.test_taps import COUNT_TAPS, Thumb
from tests.support import bid_seven
from tests.support.browser import assert_accessible, assert_fits
from tests.support.processes import ROOT
from tests.support.screen import assert_one_thumb

pytestmark = pytest.mark.sqlite
MADE = {"maker": 0, "result": "made"}
MOON = [{"name": "Moon", "wins": 12}]
LONG_NAMES = [
    *("Marie-Christine", "Bartholomew", "Anne de la Fontaine", "Maximilian"),
    *("Christopher Robin", "Wilhelmina", "Jean-Baptiste", "Alexandria"),
]
# The variant and its options, and then each hand with its taps and the score after it.
GAMES = [
    (
        "two_handed",
        {"special_calls": MOON, "target": 20},
        [(MADE, 2, [1, 0]), ({"maker": 1, "call": "Moon", "result": "march"}, 2, [1, 12])],
    ),
    (
        "standard",
        {"super_euchre_points": 4, "benny": True, "no_trump": "high"},
        [
            ({"maker": 0, "upcard": "joker", "result": "made"}, 5, [1, 0]),
            ({"maker": 0, "tricks": 0}, 2, [1, 4]),
            ({"maker": 1, "trump": "no_trump", "tricks": 2}, 5, [3, 4]),
        ],
    ),
    (
        "call_partner",
        {"seats": 7},
        [
            ({"maker": 1, "partner": 4, "result": "march"}, 3, [0, 2, 0, 0, 2, 0, 0]),
            ({"maker": 6, "result": "march"}, 3, [0, 2, 0, 0, 2, 0, 5]),
            ({"maker": 0, "partner": 6, "result": "euchred"}, 3, [0, 4, 2, 2, 4, 2, 5]),
        ],
    ),
    ("six_handed", {"sides": 3}, [({"maker": 4, "result": "euchred"}, 2, [2, 0, 2])]),
    (
        "bid_house",
        {"seats": 8, "conceding": True, "special_calls": MOON},
        [
            ({"maker": 6, "bid": 5, "tricks": 6}, 3, [6, 2]),
            ({"maker": 7, "call": "Moon", "tricks": 8}, 3, [6, 14]),
            ({"maker": 0, "bid": 4, "conceded": True}, 3, [10, 14]),
            ({"maker": 0, "bid": 4, "conceded": True, "tricks": 5}, 6, [15, 17]),
        ],
    ),
    (
        "bid_house",
        {"seats": 8, "sides": 8, "tricks": 16},
        [
            (
                {"maker": 6, "bid": 4, "tricks_by_side": [1, 2, 0, 3, 1, 2, 3, 4]},
                9,
                [1, 2, 0, 3, 1, 2, -4, 4],
            )
        ],
    ),
    (
        "buck",
        {},
        [
            ({"maker": 1, "tricks_by_side": [None, 3, 2, 0]}, 4, [25, 22, 23, 30]),
            ({"tricks_by_side": [1, 1, 1, 2]}, 4, [24, 21, 22, 28]),
        ],
    ),
]
# A name is whole if its box shows all of it, and no word of it lies on two lines.
BROKEN_NAMES = r"""() => [...document.querySelectorAll(".names span, .seat > b")].filter((name) => {
    const split = [...name.textContent.matchAll(/[^\s-]+/g)].some((word) => {
        const range = new Range();
        range.setStart(name.firstChild, word.index);
        range.setEnd(name.firstChild, word.index + word[0].length);
        return range.getClientRects().length > 1;
    });
    const cut = name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 3;
    return split || cut;
}).map((name) => name.textContent)"""


@pytest.mark.parametrize(("variant", "rules", "hands"), GAMES, ids=[game[0] for game in GAMES])
def test_each_variant_is_scored_offline_in_few_taps(open_page, wifi, room, variant, rules, hands):
    page = open_page("small", server=wifi, lan=True)
    page.add_init_script(COUNT_TAPS)
    room.sit(page, variant=variant, rules=rules, names=LONG_NAMES)
    table, wifi.up = Thumb(page), False
    for hand, taps, scores in hands:
        taken = table.taps_for(lambda each: table.play(each, saved=False), hand)
        assert (taken, table.scores) == (taps, scores)
    assert page.evaluate(BROKEN_NAMES) == []
    table.undo()
    assert table.scores != scores
    table.redo()
    wifi.up = True
    page.evaluate("dispatchEvent(new Event('online'))")
    table.wait_until_saved()
    assert room.hands(table) == [hand for hand, _taps, _scores in hands]
    assert room.game(table)["scores"] == table.scores == scores


def test_a_made_up_variant_is_scored_by_taps(open_page, open_room, start_server, tmp_path):
    """It is added as docs/rules.md says: one file in a copy of the product."""
    for package in "euchre_league", "api", "scoring", "templates":
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(bid_seven.__file__, tmp_path / "scoring/variants/bid_seven.py")
    command = [sys.executable, "-m", "euchre_league"]
    server = start_server(command=command, env={"PYTHONPATH": tmp_path})
    room = open_room(server)
    body = {"variant": "bid_seven", "players": LONG_NAMES[:6], "start": [16, 0, 0]}
    game = room.api.call("POST", f"leagues/{room.slug}/games/", body)["id"]
    table = room.sit(open_page("small", server=server, lan=True), game)
    hands = [
        {"maker": 4, "bid": 5, "tricks_by_side": [1, 4, 2]},
        {"maker": 3, "bid": 2, "tricks_by_side": [7, 0, 0]},
    ]
    table.play(*hands)
    assert room.hands(table) == hands
    assert (table.step, table.scores) == ("ending", [24, -5, 2])


def test_a_table_of_eight_is_accessible_and_shows_no_odds(plain, room):
    page = plain("small", french=True)
    table = room.sit(page, variant="bid_house", rules={"seats": 8, "sides": 8}, names=LONG_NAMES)
    for choice in {"maker": 1}, {"bid": 3}, {"counts": [3]}:
        assert_one_thumb(page)
        table.tap(choose=choice)
    assert_accessible(page)
    table.tap(back=True)
    expect(page.locator("#ask")).to_contain_text("Bartholomew")
    assert room.api.call("GET", f"games/{table.id}/odds/")["odds"] is None
    expect(page.locator(".odds")).to_have_text([""] * 8)


def test_every_special_call_can_be_reached_where_they_overflow_the_pad(plain, room):
    calls = [{"name": f"The call of rank {rank}", "wins": rank} for rank in range(1, 9)]
    table = room.sit(plain("small"), rules={"special_calls": calls})
    table.tap(choose={"maker": 0})
    assert_fits(table.page)
    table.tap(record={"call": "The call of rank 8", "result": "march"})
    assert table.scores == [8, 0]


def test_an_adjustment_takes_a_note_and_leaves_the_deal(plain, room):
    page = plain("small")
    table = room.sit(page, start=[7, 0])
    table.tap(choose={"screen": "other"})
    table.tap(choose={"screen": "adjustment"})
    assert_accessible(page)
    for typed in "", "1.5":
        page.get_by_label("Ana and Cy").fill(typed)
        table.tap(adjust=True)
        expect(page.locator("input:invalid")).to_be_focused()
    page.reload()
    table.play({"kind": "adjustment", "points": [1, -2], "note": "<b>Table talk</b>"})
    assert table.scores == [8, -2]
    expect(page.locator("#recent .what")).to_have_text("Adjustment · <b>Table talk</b>")
    expect(page.locator(".seat", has_text="Dealer")).to_contain_text("Ana")
    table.undo()
    table.redo()
    table.play({"kind": "adjustment", "points": [2, 0]})
    expect(page.locator("#ask")).to_have_text("Ana and Cy win")
    assert room.game(table)["scores"] == [10, -2]

    table = room.sit(page, rules={"adjustments": False})
    table.tap(choose={"screen": "other"})
    expect(table.button(choose={"screen": "adjustment"})).to_have_count(0)


def test_a_substitute_takes_the_seat_and_earlier_hands_keep_their_player(open_page, wifi, room):
    page = open_page(server=wifi, lan=True)
    table = room.sit(page, hands=[MADE])
    room.api.call("POST", f"games/{table.id}/substitutions/", {"seat": 0, "player": "Joe"})
    expect(page.locator(".names")).to_have_text(["Joe Cy", "Bo Di"])
    table.play(MADE)
    expect(page.locator("#recent .what")).to_have_text(["Joe Made it", "Ana Made it"])

    wifi.up = False
    table.play(MADE, saved=False)
    room.api.call("POST", f"games/{table.id}/substitutions/", {"seat": 0, "player": "Kim"})
    wifi.up = True
    expect(page.locator("#queue .notice")).to_contain_text("It would be saved as: Kim called")
    page.get_by_role("button", name="Discard it").click()
    table.menu("Substitute a player")
    expect(page).to_have_url(f"{wifi.lan_url}/g/{table.id}/substitute/")


def test_the_ending_says_why_a_side_won(plain, room):
    page = plain("small")
    why = page.locator("#pad .why")
    endings = [
        (
            {"variant": "bid", "start": [28, 31]},
            {"maker": 0, "bid": 4, "tricks": 4},
            "Ana and Cy win",
            "Both sides went out, so the bidders who made their bid win.",
        ),
        (
            {"variant": "buck", "start": [9, 3, 9, 9]},
            {"maker": 1, "tricks_by_side": [1, 3, 1, 0]},
            "Bo wins",
            "The lowest score wins.",
        ),
        (
            {"variant": "bid", "rules": {"lose_at": -5}},
            {"maker": 0, "bid": 6, "tricks": 5},
            "Bo and Di win",
            "The game ends when a side falls to −5. The highest score wins.",
        ),
        (
            {"final": [15, 3], "unchecked": True, "winner": 1},
            None,
            "Bo and Di win",
            "This score was not checked against the rules. "
            "The table named the winner, whatever the score.",
        ),
        ({"winner": 0}, None, "Ana and Cy win", "No score was kept."),
    ]
    for game, hand, winner, reason in endings:
        table = room.sit(page, **game)
        table.play(*filter(None, [hand]))
        expect(page.locator("#ask")).to_have_text(winner)
        expect(why).to_have_text(reason)
        assert_one_thumb(page)
    expect(page.locator(".score")).to_have_text(["–", "–"])
    page.goto("/")
    expect(page.locator(".game-card")).to_have_count(3)


def test_a_watcher_follows_a_table_of_five(plain, room):
    game = room.deal("call_partner")
    page = plain()
    page.goto(f"/g/{game}/")
    room.api.call("POST", f"games/{game}/hands/", {"maker": 4, "partner": 1, "result": "made"})
    expect(page.locator(".score")).to_have_text(["0", "1", "0", "0", "1"])
    expect(page.locator("#recent .what")).to_have_text("Ed & Bo Made it")
    expect(page.locator("#pad button")).to_have_count(0)
