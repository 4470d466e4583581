"""Whatever is tapped, under whatever rules, the server takes it and agrees with the screen."""

import random

import pytest
from playwright.sync_api import expect

from scoring import VARIANTS
from tests.support.random_games import random_rules

pytestmark = pytest.mark.sqlite
TAP_ABOUT = """(rolls) => {
    for (const roll of rolls) {
        const points = document.querySelector("#pad [name=points]");
        if (points) points.value = Math.ceil(roll * 3);
        const ofThisGame = "#play [data-do]:enabled:not([data-do*=rematch])";
        const all = [...document.querySelectorAll(ofThisGame)];
        const onPad = all.filter((button) => button.closest("#pad"));
        const over = document.getElementById("pad").dataset.step === "ending";
        if (!over && !points && !onPad.length) throw new Error("There is nothing to tap.");
        all[Math.floor(roll * all.length)].click();
    }
    for (let key; (key = document.querySelector("#keys button:not([data-keep])")); ) key.click();
}"""
# In one step: a locator's rows may be redrawn before it reads them, and then have no line breaks.
READ_RECENT = '[...document.querySelectorAll("#recent li .what")].map((each) => each.innerText)'


@pytest.mark.parametrize("variant", VARIANTS)
def test_random_taps_arrive_as_the_screen_showed_them(plain, room, variant):
    page = plain()
    rng = random.Random(f"{variant} 0")
    rules = random_rules(rng, variant).as_dict() | {"target": 60, "hands": None}
    table = room.sit(page, variant=variant, rules=rules)
    # Some are tapped on saved hands, and some on hands that wait.
    for _spell in range(3):
        page.evaluate(TAP_ABOUT, [rng.random() for _tap in range(25)])
        shown = table.scores, page.evaluate(READ_RECENT)
        expect(page.locator("#status")).not_to_have_attribute("data-state", "waiting_short")
        assert page.inner_text("#status") == "Saved", page.inner_text("#queue")
        game = room.game(table)
        assert shown == (game["scores"], page.evaluate(READ_RECENT))
    assert game["hands"]
