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

from tests.support.processes import wait_for

DETAILS = ("trump", "round", "upcard", "lone_defender")
READ_STORE = """() => new Promise((resolve) => {
    indexedDB.open("euchre").onsuccess = ({target}) => {
        const all = target.result.transaction("games").objectStore("games").getAll();
        all.onsuccess = () => resolve(all.result);
    };
})"""
READY_FOR_OFFLINE = """async () => {
    const styles = [...document.querySelectorAll("link[media='not all']")];
    const kept = !self.caches || (await caches.match("/app/offline/", {ignoreVary: true}));
    return Boolean(kept) && styles.length > 0 && styles.every((each) => each.sheet);
}"""


def take_key(page, key):
    """Open a key's link, as someone who scans its QR code does."""
    page.goto(f"/k/{key}/")


def start_game(page, slug, players, variant="standard", **rules):
    """Fill in the new-game page. The first player deals."""
    page.goto(f"/l/{slug}/games/new/?game={variant}&seats={len(players)}")
    for seat, name in enumerate(players):
        page.fill(f"[name=seat{seat}]", name)
    if rules:
        page.click(f"[data-variant={variant}] > summary")
    for option, value in rules.items():
        field = f"[name={variant}-{option}]"
        if page.locator(field).count() > 1:
            page.check(f"{field}[value='{value}']")
        else:
            page.fill(field, "" if value is None else str(value))
    page.click(".go button")
    return Table(page)


def open_home(page):
    """Open the home page, and wait until the phone has all that it needs to play offline."""
    page.goto("/")
    wait_for(lambda: page.evaluate(READY_FOR_OFFLINE), "the offline page to be kept")


def seat_players(page, names, submit="Start the game"):
    """Fill in the first seats of the table's own form, which stands in for the server's."""
    for seat, name in enumerate(names):
        page.fill(f"#seats-form [name=seat{seat}]", name)
    if submit:
        page.locator("#seats-form").get_by_role("button", name=submit, exact=True).click()


class Table:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("#pad[data-step]", state="attached")
        data = json.loads(page.locator("#table").text_content())
        self.id = page.get_attribute("#play", "data-game")
        if data.get("game", {}).get("id") != self.id:  # The page has gone on to another game.
            data = wait_for(self._kept_or_none, "the game to be kept")
        self.game, self.entry = data["game"], data["setup"]["entry"]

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
        return self.page.locator(self.selector(**action))

    def selector(self, **action):
        text = json.dumps(action, separators=(",", ":"), ensure_ascii=False).replace("'", r"\'")
        return f"[data-do='{text}']"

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
        tricks, steps = self.entry["tricks"], self.entry["steps"]
        counts = [tricks * (each == side) for each in range(self.entry["sides"])]
        facts = {"bid": tricks, "result": "march", "tricks": tricks, "tricks_by_side": counts}
        outcome = {step: facts[step] for step in steps if step in facts}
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
        kept = self._kept_or_none()
        assert kept, "This phone has not kept the game."
        return kept

    def _kept_or_none(self):
        return next((e for e in self.page.evaluate(READ_STORE) if e["id"] == self.id), None)

    def rematch(self, how="same"):
        """Tap a rematch button, "same" or "partners", and return the next game's table."""
        self.tap(rematch=how)
        return self.next_game()

    def next_game(self):
        """The table of the game that the page goes on to."""
        expect(self.page.locator("#play")).not_to_have_attribute("data-game", self.id)
        return Table(self.page)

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
        if kind == "adjustment":
            return self._adjust(hand)
        if kind == "penalty":
            self.tap(choose={"screen": None, "kind": kind})
        self._call(hand)
        if kind == "penalty":
            return self.tap(record={"offender": hand["offender"]})
        if "tricks_by_side" in hand:
            return self._count(hand)
        return self.tap(record=self._outcome(hand))

    def _adjust(self, hand):
        self.tap(choose={"screen": "adjustment"})
        for side, points in enumerate(hand["points"]):
            self.page.locator("#pad [name=points]").nth(side).fill(str(points or ""))
        self.page.fill("#note", hand.get("note", ""))
        self.tap(adjust=True)

    def _call(self, hand):
        steps = self.entry["steps"]
        self.tap(choose={"maker": hand.get("maker", False)})
        if "partner" in steps:
            self.tap(choose={"partner": hand.get("partner", False)})
        if hand.get("stuck"):
            self.tap(choose={"stuck": True})
        if hand.get("alone") and ("bid" in hand or "offender" in hand):
            self.tap(choose={"alone": True})
        if "bid" in steps and "maker" in hand:
            self.tap(choose={"call": hand["call"]} if "call" in hand else {"bid": hand["bid"]})
        details = {name: hand[name] for name in DETAILS if name in hand}
        if hand.get("conceded") and "tricks" in hand:
            details["conceded"] = True
        if details:
            self.tap(choose={"screen": "details"})
            for name, value in details.items():
                self.tap(choose={name: value})
            self.tap(choose={"screen": None})

    def _count(self, hand):
        """Each side's tricks, clockwise from the makers, until a button records the hand."""
        counts = hand["tricks_by_side"]
        first = hand.get("maker", 0) % len(counts)
        in_turn, given = counts[first:] + counts[:first], 0
        while not self.button(record={"tricks_by_side": counts}).count():
            given += 1
            self.tap(choose={"counts": in_turn[:given]})
        self.tap(record={"tricks_by_side": counts})

    def _outcome(self, hand):
        """Where the pad has no button for a count of tricks, it is tapped as its result."""
        if "bid" in self.entry["steps"]:
            return {"tricks": hand["tricks"]} if "tricks" in hand else {"conceded": True}
        if "tricks_by_seat" in hand:
            return {"tricks_by_seat": hand["tricks_by_seat"]}
        call = {name: hand[name] for name in ("alone", "call") if hand.get(name)}
        if "result" in hand:
            return call | {"result": hand["result"]}
        if self.button(record=(counted := call | {"tricks": hand["tricks"]})).count():
            return counted
        return call | {"result": (["euchred"] * 3 + ["made", "made", "march"])[hand["tricks"]]}
