"""Small leagues whose figures can be worked out on paper, and ways to read them."""

import html
import re
from datetime import UTC, datetime

from django.utils.html import strip_tags

from euchre_league.events import services
from euchre_league.events.models import Night
from euchre_league.leagues.access import Actor
from tests.support.nights import Evening
from tests.support.organising import Desk, words


def call(maker, result, trump, round, **more):
    return {"maker": maker, "result": result, "trump": trump, "round": round, **more}


# Ana and Cy come back from 0–7.
COMEBACK = {
    "rules": {"farmers_hand": "swap"},
    "first_dealer": 0,
    "hands": [
        call(1, "made", "hearts", 1),  # 0–1
        call(1, "march", "spades", 1, alone=True),  # 0–5
        call(0, "euchred", "hearts", 1),  # 0–7
        call(0, "march", "clubs", 2, alone=True),  # 4–7
        call(0, "made", "hearts", 2),  # 5–7, stuck
        call(1, "euchred", "diamonds", 2),  # 7–7, stuck
        call(2, "march", "spades", 1, farmer={"seat": 0}),  # 9–7
        call(0, "made", "hearts", 1, alone=True),  # 10–7
    ],
}
BELOW_ZERO = {
    "variant": "bid",
    "rules": {"target": 10},
    "first_dealer": 0,
    "hands": [
        {"kind": "passed"},
        {"maker": 0, "bid": 4, "tricks": 3},  # −4 to 3
        {"maker": 0, "bid": 3, "tricks": 4},  # 0–5
        {"maker": 1, "bid": 5, "tricks": 2},  # 4–0
        {"maker": 0, "bid": 5, "tricks": 6},  # 10–0
    ],
}
CUTTHROAT = {
    "players": ["Ana", "Bo", "Cy"],
    "variant": "three_handed",
    "rules": {"target": 5},
    "first_dealer": 0,
    "hands": [{"maker": 1, "result": "euchred"}, {"maker": 0, "result": "march"}],  # 5–0–2
}


def march(day, hour=19):
    return datetime(2025, 3, day, hour, tzinfo=UTC)


def tables_in(page):
    """Each table's rows as a desktop's text, its heading first, by the table's label."""
    page = re.sub(r'<(t[hd]) [^>]*class="rest">.*?</\1>', "", page, flags=re.S)
    page = re.sub(r'<small class="narrow-only.*?</small>', "", page)
    tables = re.findall(r'<div class="table[^>]*aria-label="(.*?)">(.*?)</table>', page, re.S)
    return {
        html.unescape(label): [
            [_text(cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.S)]
            for row in re.findall(r"<tr\b.*?</tr>", table, re.S)
        ]
        for label, table in tables
    }


def _text(markup):
    return " ".join(html.unescape(strip_tags(markup)).split())


class Counted(Desk):
    """A league that is read only once its figures have caught up."""

    def __init__(self, run_background, **fields):
        super().__init__(**fields)
        self.catch_up = run_background

    def get(self, path):
        self.catch_up()
        answer = self.call("GET", path)
        assert answer["up_to_date"]
        return answer

    def column(self, path, *keys):
        """Each player's value, or values, in the order of the rows."""
        rows = {row["player"]["name"]: [row[key] for key in keys] for row in self.get(path)["rows"]}
        return [(name, *values) for name, values in rows.items()]

    def profile(self, name, query=""):
        return self.get(f"players/{self.player(name).pk}/stats/{query}")

    def page(self, path="", status=200, **headers):
        self.catch_up()
        answer = self.phone.get(path if path[:1] == "/" else f"/l/{self.slug}/{path}", **headers)
        assert answer.status_code == status
        return answer

    def words(self, path="", status=200, **headers):
        return words(self.page(path, status, **headers))

    def tables(self, path=""):
        return tables_in(self.page(path).text)

    def beat(self, winners, losers, times=1, played_at=None):
        seats = [
            name for across in zip(winners.split(), losers.split(), strict=True) for name in across
        ]
        for _ in range(times):
            self.play(seats, played_at, final=[10, 4])

    def play_two_nights(self):
        self.play(["Ana", "Bo", "Cy", "Di"], march(4), final=[10, 2])
        self.play(["Ana", "Cy", "Bo", "Di"], march(4, 20), final=[9, 10])
        self.play(["Ana", "Bo", "Di", "Cy"], march(11), final=[6, 6], time_called=True)
        self.play(
            ["Bo", "Ana", "Ed", "Cy"], march(11, 20), final=[10, 8], lone_marches=[0, 1, 0, 0]
        )
        return self

    def play_each_variant(self):
        """Ana wins all three. Returns the games."""
        games = (COMEBACK, BELOW_ZERO, CUTTHROAT)
        return [self.play(played_at=march(day), **game) for day, game in enumerate(games, 1)]

    def type_night(self, day, cards, **settings):
        """A finished night of totals. A card is its points, or those and its lone marches."""
        night = Evening(self.organiser, self.slug, 0, day=str(day), **settings)
        self.retype(night, cards)
        night.do("finish/")
        return night

    def retype(self, night, cards):
        rows = [(name, card if type(card) is tuple else (card,)) for name, card in cards.items()]
        totals = [services.Total(name, *card) for name, card in rows]
        services.store_totals(Night.objects.get(pk=night.id), totals, Actor(), keep_others=True)

    def add_season(self, name, first, last):
        return self.call("POST", "seasons/", {"name": name, "starts_on": first, "ends_on": last})
