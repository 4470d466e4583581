"""Measures what ten years of weekly nights cost a club of 200, beside one year of them."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure
from benchmarks.speed.bench import Bench, League
from benchmarks.speed.history import growth_figures
from benchmarks.speed.results import Follower, pages_of_a_league, pages_of_a_night
from tests.support.processes import ROOT

YEARS = (1, 10)
SAMPLES = 20


class WeeklyClub:
    def __init__(self, bench: Bench, years: int) -> None:
        server = bench.server(PYTHONPATH=ROOT).start()
        made = server.make_league(kind="weekly")
        self.league = league = League(server, made["slug"], made["organiser_key"])
        self.rng = bench.rng
        league.phone().call("PATCH", league.path("ranking/"), {"drop_worst": 4})
        print(f"Typing {years * 52} nights…", flush=True)
        code = f"from benchmarks.speed.fill_weeks import fill; fill({league.slug!r}, {years})"
        server.manage("shell", "--no-imports", "--command", code, timeout=3600)
        self.phone = league.phone()
        league.wait_until_fresh(self.phone, pause=1)
        if bench.postgres:
            bench.postgres.execute("VACUUM ANALYZE", server.database)
        self.season = self.phone.call("GET", league.path("seasons/")).json["results"][0]["id"]
        self.sheet = self.phone.call("GET", league.path(f"weeks/?season={self.season}")).json
        self.follower = Follower(league)

    def correct_a_night(self, points: int) -> float:
        """Adjust someone's points at a night of this season, and wait until that is counted."""
        night, row = self.rng.choice(self.sheet["nights"]), self.rng.choice(self.sheet["rows"])
        path = self.league.path(f"nights/{night['id']}/players/{row['player']['id']}/")
        started = time.perf_counter()
        self.phone.call("PATCH", path, {"adjustment": points})
        self.league.wait_until_fresh(self.phone, pause=0.1)
        return time.perf_counter() - started

    def read_each(self) -> dict[str, float]:
        league, player = self.league, self.sheet["rows"][0]["player"]["id"]
        nights = [night["id"] for night in self.sheet["nights"]]
        reads = {
            "a season's standings": league.path(f"standings/?season={self.season}"),
            "the sheet by week": league.path(f"weeks/?season={self.season}"),
            "the front page": f"/l/{league.slug}/",
            "the page by week": f"/l/{league.slug}/weeks/",
            "all-time standings": league.path("standings/"),
            "a player's nights": f"/l/{league.slug}/players/{player}/",
            **pages_of_a_league(league.slug, self.season),
            **pages_of_a_night(league.slug, nights[-1], "the last night"),
            **pages_of_a_night(league.slug, nights[len(nights) // 2], "a mid-season night"),
        }
        took = {name: self.phone.call("GET", path).seconds for name, path in reads.items()}
        return took | {"changes": self.follower.catch_up(self.phone)}


def measure_growth(bench: Bench) -> Iterator[Figure]:
    """Time each read in both clubs, just after a correction, so that no cache can answer it."""
    clubs = [WeeklyClub(bench, years) for years in YEARS]
    took: dict[str, list[list[float]]] = {}
    counted: list[list[float]] = [[], []]
    for club in clubs:
        club.phone = club.league.phone()  # An idle connection may have been closed.
    for sample in range(1, SAMPLES + 1):
        for side, club in enumerate(clubs):
            counted[side].append(club.correct_a_night(-sample))
            for name, seconds in club.read_each().items():
                took.setdefault(name, [[], []])[side].append(seconds)
    yield from growth_figures("ten years over one", took)
    one, ten = map(median, counted)
    yield Figure("ten years: a correction to fresh", ten, "s", detail=f"one year: {one:.2f} s")
