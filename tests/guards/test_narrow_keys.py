"""What a key to one game, table, night or calendar may read and write, field by field."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from api.reference import document
from euchre_league.events.models import Night
from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import make_key, token_of
from euchre_league.leagues.models import Key, Role
from tests.guards.crawling import markup_of
from tests.guards.furnishing import KEY
from tests.guards.routes import ROUTES, Route
from tests.guards.trying import Caller, assert_none, told
from tests.support.making import Api
from tests.support.nights import Evening

pytestmark = pytest.mark.sqlite

RULES = tomllib.loads((Path(__file__).parent / "narrow_keys.toml").read_text())
SCHEMAS = document()["components"]["schemas"]
OPERATIONS = {
    (method.upper(), Route.of(path)): operation
    for path, methods in document()["paths"].items()
    for method, operation in methods.items()
}
SCORERS = ["game", "table"]
PRIVATE_NAME = "Quentin"
OF_EVERY_FORM = {"csrfmiddlewaretoken", "seen"}


@pytest.fixture
def holders(private):
    """For each kind of key, a caller who holds it, and the league with the ids that it opens."""
    organiser, ids = Api(private.keys["organiser"]), private.ids
    night = Evening.of(organiser, private.slug, ids["nights"][0])
    hand = organiser.call("POST", f"{night.game(1, 2)}hands/", {"maker": 0, "tricks": 3})
    at_table = {"g": [hand["id"]], "games": [hand["id"]], "hands": [hand["hands"][0]["id"]]}
    game = Game.objects.get(uuid=ids["g"][0])
    calendar = organiser.send(
        "GET", f"{private.path}competitions/{ids['competitions'][0]}/calendar/"
    )
    watcher = make_key(game.league, Role.WATCHER, scope=Night.objects.get(pk=night.id).scope)
    callers = {
        "game": Caller(token_of(game_key(game, Role.SCOREKEEPER))),
        "game_watcher": Caller(token_of(game_key(game, Role.WATCHER))),
        "table": Caller(private.keys["table"]),
        "night_watcher": Caller(token_of(watcher)),
        "calendar": Caller(),
    }
    callers["calendar"].key = KEY.search(calendar.content)[0].decode()
    in_night = replace(private, ids=ids | at_table | {"tables": ["2"]})
    return {
        kind: (caller, in_night if kind in ("table", "night_watcher") else private)
        for kind, caller in callers.items()
    }


def let_in(caller, league):
    """Each method and route of the league that doesn't turn the caller away, with its answer."""
    for route in ROUTES:
        for method, role in route.methods.items():
            if role != "anyone":
                address = route.addresses(league)[0]
                if route.pattern.endswith(".ics"):
                    address += f"?key={caller.key}"
                answer = caller.send(method, address, bearer=route.is_api)
                if answer.status_code not in (401, 403, 404):
                    yield method, route, answer


def fields_in(schema):
    """Each field, as `Schema.field`, that the OpenAPI document has under this part of it."""
    if isinstance(schema, list):
        return {field for each in schema for field in fields_in(each)}
    if not isinstance(schema, dict):
        return set()
    if name := schema.get("$ref", "").rpartition("/")[2]:
        own = {f"{name}.{field}" for field in SCHEMAS[name].get("properties", ())}
        return own | fields_in(SCHEMAS[name])
    return fields_in(list(schema.values()))


def stated(section):
    return {f"{name}.{each}" for name, rule in RULES[section].items() for each in rule.split()}


def test_every_field_that_a_narrow_key_reaches_has_a_rule_in_narrow_keys_toml(holders):
    found = {"reads": set(), "writes": set(), "forms": set()}
    writers = set()
    for kind, (caller, league) in holders.items():
        for method, route, answer in let_in(caller, league):
            writers |= {kind} if method != "GET" else set()
            if operation := OPERATIONS.get((method, route)):
                answers = [each for code, each in operation["responses"].items() if code < "300"]
                found["reads"] |= fields_in(answers)
                found["writes"] |= fields_in(operation.get("requestBody"))
            elif markup := markup_of(answer.request["PATH_INFO"], answer):
                forms = [form for form in markup.forms if form.method == "POST"]
                names = {each["name"] for form in forms for each in form.fields} - OF_EVERY_FORM
                found["forms"] |= {f"{route}.{re.sub(r'[0-9]+', '#', name)}" for name in names}
    ruled = {section: stated(section) for section in found}
    ruled["writes"] |= stated("refused")
    assert writers == set(SCORERS)
    assert_none(
        f"[{section}] {field} {'has no rule' if field in fields else 'is not reached'}"
        for section, fields in found.items()
        for field in sorted(fields ^ ruled[section])
    )


def test_no_narrow_key_reads_a_name_from_outside_its_game_night_or_calendar(private, holders):
    organiser = Api(private.keys["organiser"])
    outsider = organiser.call("POST", f"{private.path}players/", {"name": PRIVATE_NAME})
    Key.objects.filter(scope="").update(name=f"{PRIVATE_NAME}'s phone")
    queries, faults = {"l/*/nights/*/seat/": f"player={outsider['id']}"}, []
    for kind, (caller, league) in holders.items():
        asking = replace(league, ids=league.ids | {"players": [outsider["id"]]}, queries=queries)
        answers = list(let_in(caller, asking))
        assert answers, f"The {kind} key opens nothing."
        faults += [
            f"{kind}: {method} {route}"
            for method, route, answer in answers
            if PRIVATE_NAME.encode() in answer.body
        ]
    assert_none(faults)


@pytest.mark.parametrize("kind", SCORERS)
def test_a_refused_field_changes_nothing_and_tells_nothing(private, holders, kind):
    caller, league = holders[kind]
    organiser, game = Api(private.keys["organiser"]), f"/api/v1/games/{league.ids['g'][0]}/"
    outsider = organiser.call("POST", f"{private.path}players/", {"name": PRIVATE_NAME})
    seated = organiser.call("GET", game)["players"]
    tries = {
        "start": [[3, 0]],
        "played_at": ["2020-01-01T12:00"],
        "players": [
            [{"id": outsider["id"]}, *seated[1:]],
            [{"id": outsider["id"]}, {"id": outsider["id"]}, *seated[2:]],
            [{"id": "999999"}, *seated[1:]],
            [PRIVATE_NAME, *seated[1:]],
            ["Someone new", *seated[1:]],
        ],
    }
    # `unchecked` needs a final score, and has its own test below.
    assert {*RULES["refused"]["PatchedTermsRequest"].split()} == {*tries, "unchecked"}
    for field, values in tries.items():
        answers = [caller.send("PATCH", game, {field: each}, bearer=True) for each in values]
        for answer in answers:
            assert (answer.status_code, answer.stored) == (403, []), told(answer)
            assert (answer.json()["field"], answer.body) == (field, answers[0].body)


def test_a_games_key_keeps_no_unchecked_score_and_seats_no_substitute(private):
    organiser = Api(private.keys["organiser"])
    body = {"players": ["Ana", "Bo", "Cy", "Di"], "final": [10, 4]}
    game = Game.objects.get(uuid=organiser.call("POST", f"{private.path}games/", body)["id"])
    caller, path = Caller(token_of(game_key(game, Role.SCOREKEEPER))), f"/api/v1/games/{game.uuid}/"
    substitute = {"seat": 1, "player": "Joe", "from_hand": 1}
    for answer in (
        caller.send("PATCH", path, {"final": [400, 4], "unchecked": True}, bearer=True),
        caller.send("POST", f"{path}substitutions/", substitute, bearer=True),
    ):
        assert (answer.status_code, answer.stored) == (403, []), told(answer)


@pytest.mark.parametrize("kind", SCORERS)
def test_a_narrow_key_neither_adjusts_the_score_nor_undoes_an_adjustment(private, holders, kind):
    caller, league = holders[kind]
    hands = f"/api/v1/games/{league.ids['g'][0]}/hands/"
    penalty = {"kind": "adjustment", "points": [0, -1]}
    number = len(Api(private.keys["organiser"]).call("POST", hands, penalty)["hands"])
    for answer in (
        caller.send("POST", hands, penalty | {"points": [400, 0]}, bearer=True),
        caller.send("PUT", f"{hands}{number}/", penalty | {"points": [-1, 0]}, bearer=True),
        caller.send("DELETE", f"{hands}{number}/", bearer=True),
    ):
        assert (answer.status_code, answer.stored) == (403, []), told(answer)
    assert caller.send("POST", hands, {"maker": 0, "tricks": 3}, bearer=True).status_code == 201
