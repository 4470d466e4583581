"""Scores hands in Chromium through the page at the table, by the taps that a person makes.

    table = Table(page)                      # once `page` shows /g/UUID/, or is on its way there
    table.play({"maker": 0, "result": "march", "alone": True}, {"maker": 1, "bid": 4, "tricks": 3})
    table.win(side=0)                        # plays to the end, and waits until all is saved
    table.scores                             # [4, 0]

Hands are in the API's terms. They work in either language.
"""

import json
import re

from playwright.sync_api import expect

from scoring import VARIANTS
from tests.support.processes import wait_for

DETAILS = ("trump", "round", "lone_defender")
READ_STORE = """() => new Promise((resolve) => {
    indexedDB.open("euchre").onsuccess = ({target}) => {
        const all = target.result.transaction("games").objectStore("games").getAll();
        all.onsuccess = () => resolve(all.result);
    };
})"""


def take_key(page, key):
    """Open a key's link, as someone who scans its QR code does."""
    page.goto(f"/k/{key}/")


def start_game(page, slug, players, variant="standard", **rules):
    """Fill in the new-game page. The first player deals."""
    page.goto(f"/l/{slug}/games/new/")
    page.check(f"[name=variant][value={variant}]")
    for seat, name in enumerate(players):
        page.fill(f"[name=seat{seat}]", name)
    if rules:
        page.click(f"[data-variant={variant}] summary")
    for option, value in rules.items():
        field = f"[name={variant}-{option}]"
        if page.locator(field).count() > 1:
            page.check(f"{field}[value='{value}']")
        else:
            page.fill(field, "" if value is None else str(value))
    page.click(".go button")
    return Table(page)


class Table:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("#pad[data-step]", state="attached")
        self.game = json.loads(page.locator("#table").text_content())["game"]
        self.id = self.game["id"]

    @property
    def scores(self):
        return [
            int(each.replace("−", "-")) for each in self.page.locator(".score").all_inner_texts()
        ]

    @property
    def step(self):
        return self.page.get_attribute("#pad", "data-step")

    def button(self, **action):
        """The button that does this, such as `choose={"maker": 0}` or `undo=True`."""
        return self.page.locator(f"[data-do='{json.dumps(action, separators=(',', ':'))}']")

    def tap(self, **action):
        self.button(**action).click()

    def play(self, *hands, saved=True):
        """Tap in each hand and, unless told not to, wait until the server has them all."""
        for hand in hands:
            self._enter(hand)
        if saved:
            self.wait_until_saved()

    def win(self, side=0):
        """The side takes every trick until the game ends."""
        tricks = VARIANTS[self.game["variant"]].tricks
        outcome = {"result": "march"} if tricks == 5 else {"bid": tricks, "tricks": tricks}
        while self.step != "ending":
            self._enter({"maker": side, **outcome})
        self.wait_until_saved()

    def undo(self):
        self.tap(undo=True)

    def redo(self):
        self.tap(redo=True)

    def menu(self, name):
        """Choose from the menu, by the words on the item."""
        self.page.click("#open-menu")
        self.page.locator("#panel-menu").get_by_text(name, exact=True).click()

    def wait_until_saved(self):
        expect(self.page.locator("#status")).to_have_attribute("data-state", "saved")

    def wait_until_waiting(self, count):
        """This many changes are on the phone's disk, and the screen says so."""
        expect(self.page.locator("#status")).to_have_text(re.compile(rf"^{count} "))
        wait_for(lambda: len(self.kept()["waiting"]) == count, "the hands to be kept")

    def kept(self):
        """What IndexedDB holds of this game."""
        return next(each for each in self.page.evaluate(READ_STORE) if each["id"] == self.id)

    def wait_for_scores(self, *scores):
        texts = [str(score).replace("-", "−") for score in scores]
        expect(self.page.locator(".score")).to_have_text(texts)

    def _enter(self, hand):
        kind = hand.get("kind", "played")
        if kind == "passed":
            return self.tap(record={"kind": kind})
        if kind != "played":
            self.tap(choose={"screen": "other"})
        if kind == "redeal":
            return self.tap(record={"kind": kind, "reason": hand["reason"], "farmer": None})
        if kind == "penalty":
            self.tap(choose={"screen": None, "kind": kind})
        self._call(hand)
        if kind == "penalty":
            return self.tap(record={"offender": hand["offender"]})
        return self.tap(record=self._outcome(hand))

    def _call(self, hand):
        self.tap(choose={"maker": hand["maker"]})
        if hand.get("stuck"):
            self.tap(choose={"stuck": True})
        if hand.get("alone") and ("bid" in hand or "offender" in hand):
            self.tap(choose={"alone": True})
        if "bid" in hand:
            self.tap(choose={"bid": hand["bid"]})
        if details := {name: hand[name] for name in DETAILS if name in hand}:
            self.tap(choose={"screen": "details"})
            for name, value in details.items():
                self.tap(choose={name: value})
            self.tap(choose={"screen": None})

    def _outcome(self, hand):
        """Outside bid games, a count of tricks is tapped as its result."""
        if "bid" in hand:
            return {"tricks": hand["tricks"]}
        if "tricks_by_seat" in hand:
            return {"tricks_by_seat": hand["tricks_by_seat"]}
        result = hand.get("result") or (["euchred"] * 3 + ["made", "made", "march"])[hand["tricks"]]
        return ({"alone": True} if hand.get("alone") else {}) | {"result": result}
