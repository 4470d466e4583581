"""Speed of hand: how many taps each thing takes, and what one thumb can reach."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.screen import assert_one_thumb
from tests.support.table import Table, take_key

pytestmark = pytest.mark.sqlite
MADE = {"maker": 0, "result": "made"}
# The variant, and then each hand with its taps and the score after it.
COUNTS = {
    "standard": [
        ({"maker": 1, "result": "euchred"}, 2, [2, 0]),
        ({"maker": 1, "stuck": True, "result": "made"}, 3, [2, 1]),
        ({"maker": 0, "alone": True, "result": "march"}, 2, [6, 1]),
        ({"maker": 3, "alone": True, "stuck": True, "result": "made"}, 3, [6, 2]),
    ],
    "three_handed": [({"maker": 2, "result": "march"}, 2, [0, 0, 3])],
    "bid": [
        ({"maker": 0, "bid": 5, "tricks": 2}, 3, [-5, 4]),
        ({"maker": 1, "alone": True, "bid": 4, "tricks": 5}, 4, [-4, 14]),
        ({"kind": "passed"}, 1, [-4, 14]),
    ],
    "bid_double": [({"maker": 3, "bid": 12, "tricks": 0}, 3, [12, -12])],
}
COUNT_TAPS = "window.taps = 0; addEventListener('touchend', () => taps++, true)"


class Thumb(Table):
    """Taps by touch, and checks each screen on the way."""

    def tap(self, **action):
        assert_one_thumb(self.page)
        self.button(**action).tap()

    def taps_for(self, deed, *arguments):
        before = self.page.evaluate("taps")
        deed(*arguments)
        return self.page.evaluate("taps") - before


@pytest.mark.parametrize("size", ["small", "phone"])
def test_each_kind_of_hand_takes_its_taps_and_no_more(plain, room, size):
    page = plain(size)
    page.add_init_script(COUNT_TAPS)
    for variant, hands in COUNTS.items():
        room.sit(page, variant=variant)
        table = Thumb(page)
        for hand, taps, scores in hands:
            assert (table.taps_for(table.play, hand), table.scores) == (taps, scores)
        played = [hand for hand, _, _ in hands]
        assert room.hands(table) == played

    assert (table.taps_for(table.undo), table.scores) == (1, [0, 0])
    table.wait_until_saved()
    assert room.hands(table) == []
    assert (table.taps_for(table.redo), table.scores) == (1, [12, -12])
    table.wait_until_saved()
    assert room.hands(table) == played


@pytest.mark.parametrize("french", [False, True], ids=["english", "french"])
def test_no_word_is_cut_short_on_a_renege_or_in_the_odds(plain, room, french):
    page = plain("small", french=french)
    renege = [{"screen": "other"}, {"screen": None, "kind": "penalty"}, {"maker": 1}]
    # Pairs with long names go by "makers" and "defenders".
    long_names = ["Anabelle", "Boris", "Cyril", "Diane"]
    walks = [
        ("standard", {}, renege),
        ("three_handed", {}, renege),
        ("bid_double", {"lone_multiplier": 4}, [*renege, {"alone": True}, {"bid": 12}]),
    ]
    cut_short = """all => all
        .filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 2)
        .map(e => e.textContent)"""
    for variant, rules, choices in walks:
        table = room.sit(page, variant=variant, names=long_names, rules=rules)
        if variant == "three_handed":
            expect(page.locator(".odds").first).to_contain_text("%")
        for choice in choices:
            table.tap(choose=choice)
        for width, height in (320, 568), (320, 720), (390, 844), (667, 375):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            assert page.locator("#ask, .odds, .worth span").evaluate_all(cut_short) == []


def test_the_fullest_screens_fit_the_smallest_phones_in_french(plain, room):
    page = plain("small", french=True)
    names = ["Marie-Christine de la Fontaine", "Bartholomew", "W" * 40, "Di"]
    asides = {"defend_alone": "always", "farmers_hand": "swap", "stick_the_dealer": False}
    walks = [
        ("standard", asides, [{"maker": 1}, {"screen": "details"}]),
        (
            "standard",
            asides,
            [{"screen": "other"}, {"screen": None, "kind": "penalty"}, {"maker": 2}],
        ),
        ("three_handed", {"euchre_goes_to": "most_tricks"}, [{"maker": 0}]),
        (
            "bid_double",
            {"no_trump": "high_low", "stick_the_dealer": True, "lone_multiplier": 4},
            [{"maker": 0}, {"alone": True}, {"bid": 10}, {"screen": "details"}],
        ),
    ]

    def check():
        for width, height in (320, 454), (320, 480), (390, 844), (667, 375), (320, 568):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            assert_one_thumb(page)

    for variant, rules, choices in walks:
        start = [-120, -10] if variant == "bid_double" else None
        table = room.sit(page, variant=variant, names=names, rules=rules, start=start)
        for choice in choices:
            table.tap(choose=choice)
            check()
    table = room.sit(page, names=names, start=[9, 9])
    check()
    table.play(MADE)
    check()


def test_only_legal_choices_are_offered_each_with_its_points(plain, room):
    page = plain()
    table = room.sit(page, rules={"lone_march_points": 5, "euchred_loner_points": 4})
    expect(table.button(record={"kind": "passed"})).to_have_count(0)
    table.tap(choose={"maker": 1})
    expect(table.button(choose={"stuck": True})).to_have_count(0)
    expect(page.locator("#pad .worth")).to_have_text(
        ["+1 Bo & Di", "+2 Bo & Di", "+2 Ana & Cy", "+1 Bo & Di", "+5 Bo & Di", "+4 Ana & Cy"]
    )

    table = room.sit(page, rules={"going_alone": False})
    table.tap(choose={"maker": 0})
    expect(page.locator("#pad .label")).to_have_text(["Made it", "All five", "Euchred"])

    table = room.sit(page, variant="bid", rules={"lone_bids": "all_tricks"})
    table.tap(choose={"maker": 0})
    expect(page.locator("#pad .face")).to_have_count(4)
    table.tap(choose={"alone": True})
    expect(page.locator("#pad .face")).to_have_text(["6 +12 or −6"])


def test_a_nervous_double_tap_does_one_thing(plain, room):
    page = plain()
    table = room.sit(page)
    page.clock.install()

    def tap_twice(button):
        """With the clock stopped, so that a busy machine can't part the taps."""
        box = button.bounding_box()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        for _tap in range(2):
            page.touchscreen.tap(box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
            page.clock.run_for(250)
        page.clock.resume()
        expect(page.locator(".cover")).to_have_count(0)

    for maker in 0, 1:
        tap_twice(table.button(choose={"maker": maker}))
        assert table.step == "result"
        tap_twice(table.button(record={"result": "march"}))
        assert table.step == "who"
    assert table.scores == [2, 2]
    tap_twice(table.button(undo=True))
    assert table.scores == [2, 0]
    # "Back to the table" lies where Undo will be.
    page.click("#open-menu")
    tap_twice(page.locator("#close button"))
    table.wait_until_saved()
    assert room.hands(table) == [{"maker": 0, "result": "march"}]


def test_details_and_odd_hands_are_close_at_hand(plain, room):
    page = plain()
    table = room.sit(page, rules={"defend_alone": "always", "farmers_hand": "swap", "target": 30})
    table.tap(choose={"screen": "other"})
    table.tap(choose={"screen": "farmer"})
    expect(table.button(choose={"screen": None, "farmer": {"seat": 0}})).to_have_count(0)
    expect(page.locator(".seat.at-0")).to_have_css("box-shadow", "none")
    table.tap(choose={"screen": None, "farmer": {"seat": 2}})
    details = {"trump": "hearts", "round": 2, "lone_defender": 1}
    table.play({"maker": 0, "result": "euchred", **details})
    table.play({"kind": "redeal", "reason": "misdeal"})
    table.play({"kind": "penalty", "maker": 0, "alone": True, "offender": 3})
    table.tap(choose={"screen": "other"})
    table.tap(choose={"screen": "dealer"})
    table.tap(deal=0)
    expect(page.locator(".seat", has_text="Dealer")).to_contain_text("Ana")

    page.click("#open-menu")
    page.get_by_label("Ask for trump on every hand").check()
    page.get_by_label("Count tricks on every hand").check()
    page.reload()
    table.tap(choose={"maker": 1})
    table.tap(choose={"trump": "clubs"})
    table.tap(record={"tricks": 4})
    table.wait_until_saved()

    first, misdeal, renege, last = room.game(table)["hands"]
    assert first.items() >= {"farmer": {"seat": 2}, "points": [0, 4], **details}.items()
    assert (misdeal["reason"], misdeal["dealer"], renege["dealer"]) == ("misdeal", 1, 1)
    assert (renege["offender"], renege["points"]) == (3, [4, 0])
    assert (last["dealer"], last["trump"], last["tricks"]) == (0, "clubs", 4)


def test_a_quick_game_takes_one_tap_and_a_rematch_one_more(plain):
    page = plain("small")
    page.goto("/")
    page.get_by_role("button", name="Standard euchre").tap()
    table = Table(page)
    table.win(side=1)
    expect(page.locator("#ask")).to_have_text("Player 2 and Player 4 win")
    page.get_by_role("button", name="Rematch", exact=True).tap()
    expect(page).not_to_have_url(re.compile(table.id))
    rematch = Table(page)
    rematch.play(MADE)
    page.goto("/")
    expect(page.locator(".game-card b")).to_have_text(["1", "0", "0", "10"])


def test_a_league_game_is_seated_by_tap_and_partners_rotate(plain, room):
    room.deal(names=["Ana", "Bo", "Cy", "Di"], final=[10, 0])
    room.deal(names=["Hal", "Gus", "Flo", "Ed"], final=[10, 0])
    page = plain()
    take_key(page, room.key)
    page.goto(f"/l/{room.slug}/games/new/")
    roster = page.locator("#roster button")
    expect(roster).to_have_text(["Hal", "Gus", "Flo", "Ed", "Ana", "Bo", "Cy", "Di"])
    for name in "Ed", "Di", "Di", "Ana", "Hal", "Bo":
        roster.get_by_text(name, exact=True).tap()
    assert page.evaluate("scrollY") == 0
    # Below 16 px a phone zooms in on a field that takes the focus.
    sizes = "fields => fields.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator("input:not([type=hidden])").evaluate_all(sizes)) >= 16
    page.get_by_text("First dealer, date and starting score").tap()
    page.locator("[data-side='0']").first.get_by_label("Ed & Hal").fill("9")
    page.get_by_role("button", name="Start the game").tap()
    Table(page).play(MADE)
    page.get_by_role("button", name="Rematch, new partners").tap()
    expect(page.locator(".names")).to_have_text(["Ed Ana", "Hal Bo"])
    Table(page).wait_until_saved()
    page.goto("/")
    expect(page.locator(".game-card .won > span")).to_have_text(["Ed and Hal ★"])


def test_the_home_page_gives_a_finished_game_its_league_and_its_day(plain, open_room):
    room = open_room(name="Friday Club", time_zone="America/Toronto")
    page = plain(timezone_id="Pacific/Honolulu")
    room.sit(page, start=[9, 0], played_at="2026-03-06T23:30").play(MADE)
    page.goto("/")
    expect(page.locator(".game-card .about")).to_have_text("Friday Club · Mar 6, 2026")


def test_a_game_is_ended_on_time_abandoned_and_resumed_from_the_menu(plain, room):
    page = plain()
    table = room.sit(page, hands=[MADE])
    for item, status, ending in [
        ("Call time", "finished", "Ana and Cy win"),
        ("Abandon the game", "abandoned", "This game was abandoned"),
    ]:
        table.menu(item)
        expect(page.locator("#ask")).to_have_text(ending)
        table.wait_until_saved()
        assert room.game(table)["status"] == status
        table.tap(resume=True)
        table.wait_until_saved()
        assert (table.step, room.game(table)["status"]) == ("who", "playing")
    table.menu("Rules at this table")
    expect(page.locator("#panel-rules li").first).to_have_text("The game is to 10.")


def test_the_screen_stays_awake_until_the_game_ends(page, room):
    page.add_init_script(
        """window.awake = 0;
        navigator.wakeLock.request = async () => (awake++, {release: () => awake--});"""
    )
    table = room.sit(page, start=[9, 0])
    assert page.evaluate("awake") == 1
    table.play(MADE)
    assert page.evaluate("awake") == 0


def test_the_board_shows_names_as_text_the_odds_and_a_way_to_each_hand(plain, room):
    page = plain()
    names = ["<b>Ana</b>", "</script>Bo", "%(count)s", "Di & co"]
    table = room.sit(page, names=names, start=[8, 0])
    expect(page.locator(".seat > b")).to_have_text(names)
    table.play(MADE)
    odds = room.api.call("GET", f"games/{table.id}/odds/")["odds"]
    expect(page.locator(".odds")).to_have_text([re.compile(r"^\d+% to win$")] * 2)
    assert page.locator(".odds").first.inner_text() == f"{min(odds[0], 0.99):.0%} to win"

    page.get_by_role("button", name="Hands so far").tap()
    page.get_by_role("link", name="<b>Ana</b> called and made it").tap()
    page.get_by_label("Euchred").check()
    page.get_by_role("button", name="Save the hand").tap()
    page.get_by_role("link", name="Back to the table").tap()
    Table(page).wait_for_scores(8, 2)
