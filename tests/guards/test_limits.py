"""Each limit is enforced before any work, is above real use, and is in docs/limits.md."""

import json

import pytest
from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import resolve
from django.utils.module_loading import import_string

from api.parsers import LARGEST_JSON
from euchre_league.base import rate_limits
from euchre_league.leagues.models import League
from euchre_league.server.middleware import quotas
from scoring.game import MOST_HANDS
from tests.guards.routes import ROUTES, Route
from tests.guards.trying import Caller, assert_none, told
from tests.support.making import Api
from tests.support.processes import ROOT

pytestmark = pytest.mark.sqlite

HALL = 200
MB = 1024 * 1024
RATES = {
    name: each for name, each in vars(rate_limits).items() if isinstance(each, rate_limits.Rate)
}
LEAGUE = {"name": "Ours", "visibility": "unlisted", "time_zone": "UTC"}
LOG_IN = {"username": "Ana", "password": "a guess"}
# Each rate, who it counts (the address, unless said), and the requests that it covers.
COVERED = [
    ("NEW_LEAGUES", "", "POST api/v1/leagues/", {"name": "Ours"}),
    ("NEW_LEAGUES", "", "POST leagues/new/", LEAGUE),
    ("QUICK_GAMES", "", "POST api/v1/games/", {}),
    ("NEW_ACCOUNTS", "", "POST account/sign-up/", LOG_IN),
    ("LOG_INS", "", "POST account/", LOG_IN),
    ("LOG_INS_TO_ACCOUNT", "ana", "POST account/", LOG_IN),
    ("MAILS_TO_ACCOUNT", "ana@example.org", "POST account/reset/", {"email": "Ana@example.org"}),
    ("KEY_LINKS", "", "GET k/*/", None),
    ("SCORING", "", "POST api/v1/score/", {}),
    ("CHARTS", "", "GET api/v1/rotations/?players=8", None),
    ("CHARTS", "", "GET charts/?players=8", None),
    ("ODDS", "", "GET api/v1/games/*/odds/", None),
    ("ODDS", "", "GET g/*/chart/", None),
    ("READS", "", "GET api/v1/leagues/*/standings/", None),
    ("READS", "", "GET api/v1/leagues/*/partnerships/", None),
    ("READS", "", "GET l/*/", None),
    ("READS", "", "GET l/*/tables/standings.xlsx", None),
    ("WRITES", "", "PATCH api/v1/leagues/*/", {}),
    ("STORED", "", "POST api/v1/games/", {}),
    ("IMPORTS", "league", "POST api/v1/leagues/*/imports/", None),
    ("EXPORTS", "league", "GET api/v1/leagues/*/export/", None),
    ("EXPORTS", "", "GET l/*/tables/hands.csv", None),
]
# Words of a row in docs/limits.md, and the constant that it states.
STATED = {
    "JSON, nested": "api.parsers.DEEPEST_JSON",
    "a name": "euchre_league.base.text.LONGEST_NAME",
    "hands in a game": "scoring.game.MOST_HANDS",
    "players in a league": "euchre_league.leagues.roster.MOST_PLAYERS",
    "seasons in a league": "euchre_league.organiser.services.seasons.MOST_SEASONS",
    "links (keys) to a league": "euchre_league.organiser.services.keys.MOST_KEYS",
    "players at a night": "scoring.seating.MAX_PLAYERS",
    "rounds in a night": "euchre_league.events.models.MOST_ROUNDS",
    "a seating chart": "scoring.seating.MAX_ROUNDS",
    "teams in a round robin": "euchre_league.teams.models.MOST_IN_ROUND_ROBIN",
    "teams in a knock-out": "scoring.seating.MAX_TEAMS",
    "substitutes": "euchre_league.teams.models.MOST_SUBSTITUTES",
}


@pytest.fixture
def limited(settings, monkeypatch):
    settings.RATE_LIMITS = settings.MAIL_IS_SET_UP = True
    monkeypatch.setattr(
        rate_limits, "time", type("Stopped", (), {"monotonic": int, "thread_time": int})
    )
    for name, rate in RATES.items():
        monkeypatch.setattr(rate_limits, name, rate_limits.Rate(rate.count, rate.seconds))


def rows_of_the_manual():
    return [row for row in (ROOT / "docs/limits.md").read_text().splitlines() if row[:1] == "|"]


@pytest.mark.parametrize(("name", "who", "request_line", "body"), COVERED)
def test_past_a_rate_the_answer_is_429_before_any_work(
    league, limited, name, who, request_line, body
):
    method, pattern = request_line.split()
    caller = Caller(league.keys["organiser"] if who == "league" else None)
    who = League.objects.get(slug=league.slug).pk if who == "league" else who
    who = who or RequestFactory().get("/")
    getattr(rate_limits, name).spend(who, RATES[name].count)
    with CaptureQueriesContext(connection) as queries:
        address = Route(pattern).address(league)
        answer = caller.send(method, address, body, X_Forwarded_For="127.9.9.9")
    assert (answer.status_code, answer.stored) == (429, []), told(answer)
    assert 0 < int(answer["Retry-After"]) <= RATES[name].seconds
    assert sum(each["sql"].startswith("SELECT") for each in queries) <= 3


def test_with_its_time_used_up_an_address_can_only_score_and_watch(league, organiser, limited):
    for rate in (rate_limits.READS, rate_limits.WRITES):
        rate.spend(RequestFactory().get("/"), rate.count)
    let_in = set()
    for route in ROUTES:
        address = route.address(league)
        for method in route.methods:
            if organiser.send(method, address).status_code != 429:
                let_in.add((resolve(address).view_name, method == "GET"))
    listed = {(name, True) for name in quotas.WATCHING} | {(name, False) for name in quotas.SCORING}
    assert let_in == listed


def test_every_rate_is_tried_above_and_one_address_may_be_a_whole_hall(limited):
    assert {name for name, *_ in COVERED} == set(RATES)
    for name in {name for name, who, *_ in COVERED if not who}:
        assert RATES[name].count > HALL, name


def test_a_hall_can_reload_the_standings_every_five_seconds_all_night():
    assert rate_limits.READS.count / rate_limits.READS.seconds > HALL / 5


def test_a_body_that_is_too_long_is_refused_unread_on_every_route(league, organiser, settings):
    faults = []
    for route in ROUTES:
        for method in route.methods.keys() - {"GET"}:
            most = settings.LARGEST_BODY if route.pattern.endswith("/imports/") else 2.5 * MB
            declared = {"Content_Length": str(int(most + 1)), "Content_Type": "multipart/form-data"}
            with CaptureQueriesContext(connection) as queries:
                answer = organiser.send(method, route.address(league), **declared)
            if answer.status_code != 413 or any("SELECT" in each["sql"] for each in queries):
                faults.append(f"{method} {route}: {told(answer)}")
    assert_none(faults)


def test_the_longest_game_fits_in_a_request_and_takes_no_more_hands(league, organiser):
    hand = {"kind": "redeal", "reason": "misdeal"}
    game = {"players": ["Ana", "Bo", "Cy", "Di"], "hands": [hand] * MOST_HANDS}
    games = f"/api/v1/{league.path}games/"
    refused = organiser.send("POST", games, game | {"hands": [hand] * (MOST_HANDS + 1)})
    assert (refused.status_code, json.loads(refused.body)["field"]) == (400, "hands")

    made = Api(league.keys["scorekeeper"]).call("POST", games, game)
    refused = organiser.send("POST", f"/api/v1/games/{made['id']}/hands/", hand)
    assert (refused.status_code, refused.stored) == (400, [])
    assert str(MOST_HANDS) in json.loads(refused.body)["detail"]


def test_the_manual_states_each_rate_and_size_as_it_is(settings):
    periods = {60: "a minute", 600: "in 10 minutes", 3600: "an hour", 86400: "a day"}
    for name, rate in RATES.items():
        row = next(row for row in rows_of_the_manual() if f"`{name}`" in row)
        count = f"{rate.count // MB} MB" if name == "STORED" else f"{rate.count:,}"
        assert f"| {count} {periods[rate.seconds]} |" in row
    sizes = {
        "| JSON |": f"{LARGEST_JSON // MB} MB",
        "| a form |": f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE / MB} MB",
        "| an upload": f"{settings.LARGEST_BODY // MB} MB",
    } | {f"| {words}": f"{import_string(where):,}" for words, where in STATED.items()}
    for words, size in sizes.items():
        assert f" {size} " in next(row for row in rows_of_the_manual() if row.startswith(words))
