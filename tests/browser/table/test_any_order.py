"""Phones score in any order, through outages. No hand or game is lost, doubled or misplaced.

Each seed is one game, or one evening. `EUCHRE_QUEUE_SEEDS=100` plays more, and `=7,7` the seventh.
"""

import os
import re
from collections import Counter, defaultdict
from random import Random

import pytest

from tests.support.processes import wait_for
from tests.support.table import READ_STORE
from tests.support.wifi import Wifi

pytestmark = pytest.mark.sqlite

STEPS = 40
# Seeds take these in turn: the variant, and its options.
TABLES = [
    ("bid_house", {"seats": 8, "tricks": 12}),
    ("bid_double", {}),
    ("bid_double", {}),
    ("bid_house", {"seats": 5, "sides": 5, "tricks": 12}),
]
# Each hand of a game has a bid and a count of tricks of its own, by which it is known anywhere.
MARKS = [(bid, tricks) for bid in range(6, 12) for tricks in range(12)]
MARK = re.compile(r"[Bb]id (\d+)(?:,| and) took (\d+)")

# One call looks and taps, so that no poll comes between the two.
ACT = """([actions, maker, taken]) => {
    const text = (within, selector) => within.querySelector(selector)?.textContent.trim() ?? "";
    const shown = {
        rows: [...document.querySelectorAll("#recent li .what")].reverse().map((what) => ({
            maker: what.firstChild.textContent.trim(),
            words: what.lastChild.textContent,
            waiting: what.parentNode.classList.contains("waiting"),
        })),
        state: document.querySelector("#status").dataset.state,
        redo: text(document, "[data-keep=redo]:enabled"),
        question: [...document.querySelectorAll("#queue .card p, #queue .notice")]
            .map((each) => each.textContent),
        choices: [...document.querySelectorAll("#queue button")].map((each) => each.textContent),
        seats: [...document.querySelectorAll(".seat b")].map((each) => each.textContent),
        game: document.querySelector("#play").dataset.game,
        step: document.querySelector("#pad").dataset.step,
        dealer: text(document, ".seat:has(.dealer) b"),
    };
    if (maker) actions.unshift({choose: {maker: shown.seats.indexOf(maker)}});
    for (const action of actions) {
        const buttons = [...document.querySelectorAll("button[data-do]")];
        buttons.find((each) => [each.dataset.do, each.textContent].includes(
            typeof action === "string" ? action : JSON.stringify(action)))?.click();
    }
    while (document.querySelector("#pad").dataset.step === "tricks_by_side") {
        const count = taken[text(document, "#ask").split(" ").pop()] ?? 0;
        [...document.querySelectorAll("#pad .count")][count].click();
    }
    return shown;
}"""
HAS_KIT = "caches.match('/app/offline/', {ignoreVary: true}).then((has) => has && localStorage.kit)"
SEAT = """(names) => {
    const form = document.querySelector("#seats-form form");
    names.forEach((name, seat) => (form[`seat${seat}`].value = name));
    form.querySelector("[type=submit]").click();
}"""


def seeds(usual):
    first, _comma, last = os.environ.get("EUCHRE_QUEUE_SEEDS", str(usual)).rpartition(",")
    return range(int(first or 1), int(last) + 1)


def marks_in(*texts):
    return [(int(bid), int(tricks)) for text in texts for bid, tricks in MARK.findall(text)]


def mark_of(hand):
    counts = hand.get("tricks_by_side")
    return hand["bid"], counts[hand["maker"]] if counts else hand["tricks"]


class Phone:
    """A browser on a network of its own."""

    def __init__(self, name, open_page, server):
        self.name, self.wifi = name, Wifi(server)
        self.page = open_page(server=self.wifi)
        self.page.on("dialog", lambda dialog: dialog.accept())

    def sit(self, room, game):
        self.table = room.sit(self.page, game)
        wait_for(lambda: self.page.evaluate("navigator.serviceWorker.controller !== null"))
        cached = "async () => Boolean(await caches.match(location.pathname, {ignoreVary: true}))"
        wait_for(lambda: self.page.evaluate(cached), "the table to be kept for a reload")

    def act(self, *actions, maker=None, taken=None):
        """Tap, and return what the phone showed just before."""
        return self.page.evaluate(ACT, [list(actions), maker, taken])

    def sheet(self):
        return [(row["maker"], *marks_in(row["words"])) for row in self.act()["rows"]]

    def network(self, state):
        self.wifi.up = state != "down"
        self.wifi.writes = state if state in ("lost", "unanswered") else None

    def follow_offline(self, selector):
        """Tap a link once the page knows that the network is down."""
        self.page.evaluate("dispatchEvent(new Event('online'))")
        wait_for(lambda: "Offline" in self.page.text_content("#progress"), "the page to notice")
        self.page.eval_on_selector(selector, "link => link.click()")

    def seat(self, names):
        self.page.evaluate(SEAT, names)

    @property
    def online(self):
        return self.wifi.up and not self.wifi.writes

    def at_rest(self, etag):
        """Whether the phone has this version, and has nothing to send without a person's word."""
        kept = self.table.kept()
        idle = not kept["waiting"] or self.act()["state"] == "not_saved"
        if idle and kept["etag"].removeprefix("W/") == etag:
            return self.act()["state"] in ("saved", "not_saved")
        self.page.evaluate("dispatchEvent(new Event('online'))")
        return False


class Play:
    """One game, and what its people have done and chosen.

    Each step is a method, which returns what it did for the log, or None if it can't be taken.
    """

    def __init__(self, seed, room, phones):
        self.rng, self.room = Random(seed), room
        self.phones = phones[: 2 + seed % 2]
        variant, rules = TABLES[seed % len(TABLES)]
        game = room.deal(variant, rules={"target": None, "hands": 50, **rules})
        self.path, self.log = f"games/{game}/", []
        self.unused = self.rng.sample(MARKS, len(MARKS))
        self.names = [player["name"] for player in self.game()["players"]]
        self.by_side = self.game()["sides"] > 2
        # For each hand, who bid, and the tricks of each player who took any.
        self.makers, self.taken = {}, {}
        # For each hand, those who chose to take it away.
        self.taken_by = defaultdict(set)
        # Hands that a phone recorded after another had. To undo such a copy takes nothing away.
        self.copies = set()
        # Hands that someone undid, and those that someone may have brought back or kept.
        self.undone, self.wanted = set(), set()
        self.may_be_doubled = set()
        for phone in self.phones:
            phone.network("up")
            phone.sit(room, game)

    def game(self):
        return self.room.api.call("GET", self.path)

    def sheet(self):
        game = self.game()
        names = [player["name"] for player in game["players"]]
        return [(names[hand["maker"]], mark_of(hand)) for hand in game["hands"]]

    def outcome(self, game, mark):
        """The hand with this mark, in the seats that the game has."""
        names = [player["name"] for player in game["players"]]
        counts = [self.taken[mark].get(name, 0) for name in names]
        tricks = {"tricks_by_side": counts} if self.by_side else {"tricks": mark[1]}
        return {"maker": names.index(self.makers[mark]), "bid": mark[0], **tricks}

    def new_hand(self):
        mark = self.unused.pop()
        maker, other = self.rng.sample(self.names, 2)
        self.makers[mark], self.taken[mark] = maker, {maker: mark[1], other: 12 - mark[1]}
        return mark

    def tap_in(self, phone, mark):
        bid, tricks = mark
        taps = {"choose": {"bid": bid}}, {"record": {"tricks": tricks}}
        phone.act(*taps, maker=self.makers[mark], taken=self.taken[mark])
        return mark

    def record(self, phone):
        room_left = len(phone.sheet()) < 15  # The table lists twenty.
        return self.tap_in(phone, self.new_hand()) if room_left else None

    def record_the_same(self, phone):
        """A phone that is behind records the hand that another has recorded meanwhile."""
        if phone.wifi.up:
            return None
        ours, theirs = phone.sheet(), self.sheet()
        if theirs[: len(ours)] != ours or len(theirs) == len(ours):
            return None
        mark = theirs[len(ours)][1]
        if phone.name in self.taken_by[mark]:
            return None
        self.copies.add((phone.name, mark))
        self.wanted.add(mark)
        return self.tap_in(phone, mark)

    def undo(self, phone):
        rows = phone.act({"undo": True})["rows"]
        for mark in marks_in(*(row["words"] for row in rows[-1:])):
            if not rows[-1]["waiting"]:
                self.copies.discard((phone.name, mark))
            if (phone.name, mark) not in self.copies:
                self.taken_by[mark].add(phone.name)
                self.undone.add(mark)
            return mark
        return None

    def redo(self, phone):
        for mark in marks_in(phone.act()["redo"]):
            if mark not in [shown for _maker, shown in phone.sheet()]:
                if marks_in(phone.act({"redo": True})["redo"]):
                    self.taken_by[mark].discard(phone.name)
                    self.wanted.add(mark)
                return mark
        return None

    def decide(self, phone):
        shown = phone.act()
        if shown["state"] != "not_saved":
            return None
        choice = self.rng.choice([each for each in shown["choices"] if each != "Try again"])
        marks = marks_in(*phone.act(choice)["question"])
        self.wanted.update(marks)
        if choice in ("Keep the other phone's hand", "Discard it"):
            losers = marks[:1] if "Undo" not in " ".join(shown["question"]) else []
        else:
            self.may_be_doubled.update(marks[:1])
            losers = {"Keep this phone's hand": marks[1:], "Go ahead anyway": marks}.get(choice, [])
        for mark in losers:
            self.taken_by[mark].add("a decision")
        return choice, marks

    def change_the_dealer(self, phone):
        screens = ({"choose": {"screen": screen}} for screen in ("other", "dealer"))
        seat = self.rng.randrange(len(self.names))
        phone.act(*screens, {"deal": seat})
        return seat

    def reload(self, phone):
        # A person can't be quicker than the disk.
        phone.table.kept()
        phone.page.reload()
        phone.page.wait_for_selector("#pad[data-step]", state="attached")
        return "the page"

    def outage(self, phone):
        state = self.rng.choice(["down"] * 3 + ["lost", "unanswered"]) if phone.online else "up"
        phone.network(state)
        return state

    def reseat(self, _phone):
        players = self.rng.sample(self.names, len(self.names))
        self.room.api.call("PATCH", self.path, {"players": players})
        return players

    def correct(self, _phone):
        """As from the score sheet: correct a hand, insert one before it, or remove it."""
        answer = self.room.api.get(self.path)
        game, how = answer.json(), self.rng.choice(["PUT", "POST", "DELETE"])
        if not game["hands"]:
            return None
        old, mark = self.rng.choice(game["hands"]), self.new_hand()
        hand = None if how == "DELETE" else self.outcome(game, mark)
        path = f"{self.path}hands/{old['id']}/{'insert/' if how == 'POST' else ''}"
        headers = {"If-Match": answer.headers["ETag"]}
        done = self.room.api.request(how, path, json=hand, headers=headers)
        assert done.ok or done.status_code == 412, done.text
        if not (done.ok and hand):
            del self.makers[mark]
        if done.ok and how != "POST":
            self.taken_by[mark_of(old)].add("the sheet")
        return how, mark_of(old), mark

    def correct_offline(self, phone):
        """The same at the table, on a phone with no network."""
        sheet = phone.sheet()
        if phone.wifi.up or not 1 < len(sheet) < 15 or phone.act()["state"] == "not_saved":
            return None
        index = self.rng.randrange(len(sheet) - 1)
        how = self.rng.choice(["Correct this hand", "Insert a hand before it", "Remove this hand"])
        phone.follow_offline("#game-links a[href$='/sheet/']")
        phone.follow_offline(f"#hands li:nth-last-child({index + 1}) a")
        phone.act(how)
        if "Insert" not in how:
            self.taken_by[sheet[index][1]].add(phone.name)
        return how, sheet[index], "Remove" in how or self.tap_in(phone, self.new_hand())

    def reseat_offline(self, phone):
        if phone.wifi.up:
            return None
        players = self.rng.sample(self.names, len(self.names))
        phone.follow_offline("#game-links a[href$='/details/']")
        phone.seat(players)
        return players

    def weights(self):
        return {
            self.correct_offline: 6,
            self.reseat_offline: 2,
            self.record: 8,
            self.record_the_same: 20,
            self.undo: 6,
            self.redo: 4,
            self.decide: 8,
            self.outage: 5,
            self.correct: 2,
            self.reseat: 1,
            self.reload: 1,
            self.change_the_dealer: 1,
        }

    def step(self):
        weights, done = self.weights(), None
        while done is None:
            [step] = self.rng.choices(list(weights), list(weights.values()))
            phone = self.rng.choice(self.phones)
            done = step(phone)
        self.log.append(f"{phone.name} {step.__name__} {done}")
        self.rest()

    def rest(self):
        def at_rest():
            etag = self.room.api.get(self.path).headers["ETag"].removeprefix("W/")
            resting = [phone.at_rest(etag) for phone in self.phones if phone.online]
            return all(resting) and etag in self.room.api.get(self.path).headers["ETag"]

        wait_for(at_rest, "the phones that are online to catch up")

    def finish(self):
        """Everyone comes back online, and answers whatever they are asked."""
        for phone in self.phones:
            phone.network("up")
            self.rest()
            while decision := self.decide(phone):
                self.log.append(f"{phone.name} decide {decision}")
                self.rest()

    def check(self):
        sheet, game = self.sheet(), self.game()
        for phone in self.phones:
            assert phone.sheet() == sheet[-20:]
            shown = phone.act()
            dealer = game["players"][game["next_dealer"]]["name"]
            assert (shown["state"], shown["dealer"]) == ("saved", dealer)
            assert phone.table.scores == game["scores"]
        counts = Counter(mark for _maker, mark in sheet)
        faults = {
            "gone": [m for m in self.makers if not counts[m] and not self.taken_by[m]],
            "doubled": [m for m in counts if counts[m] > 1 and m not in self.may_be_doubled],
            "given to another": [
                hand
                for hand in game["hands"]
                if not hand.items() >= self.outcome(game, mark_of(hand)).items()
            ],
            "not undone": [m for m in self.undone - self.wanted if counts[m]],
        }
        assert not any(faults.values()), faults


class Evening(Play):
    """Whole games: each phone also ends them, starts rematches, and starts others offline."""

    # Where it can, a person here answers so that every hand stays.
    KEEPING = ("Yes", "Save it as a game", "Both were", "Record it", "Resume", "Go ahead")

    def __init__(self, seed, room, phones):
        super().__init__(1, room, phones[:2])
        self.rng, self.first = Random(seed), self.game()
        # Games that a phone started, but for rematches, in order.
        self.started = defaultdict(list)
        for phone in self.phones:
            wait_for(lambda page=phone.page: page.evaluate(HAS_KIT))

    def weights(self):
        return {
            self.record: 8,
            self.call_time: 4,
            self.rematch: 12,
            self.start_offline: 2,
            self.decide: 6,
            self.outage: 4,
            self.reload: 1,
        }

    def record(self, phone):
        bid, tricks = mark = self.new_hand()
        taps = {"choose": {"bid": bid}}, {"record": {"tricks": tricks}}
        if phone.act(*taps, maker=self.makers[mark], taken={})["step"] == "who":
            return mark
        del self.makers[mark]
        self.unused.append(mark)
        return None

    def call_time(self, phone):
        shown = phone.act()
        return phone.act("Call time")["game"] if shown["rows"] and shown["step"] == "who" else None

    def rematch(self, phone):
        how = self.rng.choice(["same", "partners"])
        return how if phone.act({"rematch": how})["step"] == "ending" else None

    def start_offline(self, phone):
        if phone.wifi.up:
            return None
        phone.follow_offline(".top .home")
        phone.follow_offline(f"#home-starts a[href*='{self.room.slug}']")
        phone.seat(self.rng.sample(self.names, len(self.names)))
        self.started[phone.name].append(phone.act()["game"])
        return self.started[phone.name][-1]

    def decide(self, phone):
        shown = phone.act()
        choices = [each for each in shown["choices"] if each != "Try again"]
        if not choices:
            return None
        keeping = [each for each in choices if each.startswith(self.KEEPING)]
        choice = self.rng.choice(keeping or choices)
        marks = marks_in(*phone.act(choice)["question"])
        for mark in () if keeping else marks:
            self.taken_by[mark].add("a decision")
        return choice, marks

    def reload(self, phone):
        phone.page.evaluate(READ_STORE)
        phone.page.reload()
        phone.page.wait_for_selector("#pad[data-step]", state="attached")
        return "the page"

    def unsent(self, phone):
        return [each for each in phone.page.evaluate(READ_STORE) if each["waiting"]]

    def rest(self):
        def at_rest(phone):
            phone.page.evaluate("dispatchEvent(new Event('online'))")
            games = {each["id"]: each["waiting"][0] for each in self.unsent(phone)}
            # A rematch waits with a game of which a person has to say whose it is.
            return all(
                each.get("refusal") or each.get("previous") in games for each in games.values()
            )

        wait_for(lambda: all(at_rest(each) for each in self.phones if each.online), "the queues")

    def finish(self):
        for phone in self.phones:
            phone.network("up")
            self.rest()
            while left := [
                each for each in self.unsent(phone) if each["waiting"][0].get("refusal")
            ]:
                phone.page.goto("about:blank")
                phone.page.goto(f"/app/offline/#{left[0]['id']}")
                phone.page.wait_for_selector("#pad[data-step]", state="attached")
                self.rest()
                while decision := self.decide(phone):
                    self.log.append(f"{phone.name} decide {decision}")
                    self.rest()
            wait_for(lambda phone=phone: not self.unsent(phone), "all to be sent")

    def check(self):
        listed = self.room.api.call("GET", f"leagues/{self.room.slug}/games/")["results"][::-1]
        ids = [game["id"] for game in listed]
        games = listed[ids.index(self.first["id"]) :]
        found = [
            (game["players"][hand["maker"]]["name"], mark_of(hand))
            for game in games
            for hand in game["hands"]
        ]
        assert len(set(found)) == len(found)
        played = {(maker, mark) for mark, maker in self.makers.items()}
        assert {each for each in played if not self.taken_by[each[1]]} <= set(found) <= played
        for started in self.started.values():
            assert [each for each in ids if each in started] == started
        for game in games:
            assert not game["rematch"] or ids.index(game["rematch"]) > ids.index(game["id"])


@pytest.mark.parametrize(("kind", "usual"), [(Play, 4), (Evening, 2)], ids=["game", "evening"])
def test_no_hand_is_lost_doubled_or_given_away(open_page, room, server, kind, usual):
    usual_game = {"variant": "bid_double", "rules": {"target": None, "hands": 50}}
    room.api.call("PATCH", f"leagues/{room.slug}/", usual_game)
    phones = [Phone(name, open_page, server) for name in ("ABC" if kind is Play else "AB")]
    try:
        for seed in seeds(usual):
            play = kind(seed, room, phones)
            try:
                for _step in range(STEPS):
                    play.step()
                play.finish()
                play.check()
            except Exception as error:
                error.add_note("\n".join([f"Seed {seed}:", *play.log]))
                raise
    finally:
        for phone in phones:
            phone.wifi.close()
