"""Malformed calls, made from the OpenAPI document: a 4xx that names the field, and none stored."""

import json
from itertools import count
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from api.reference import document
from tests.guards.routes import ROUTES, Route
from tests.guards.trying import THOROUGH, assert_none, told

HUGE = 10**30
NO_TEXT = ["a\0b", "\ud800"]
WRONG = {
    "integer": [True, "1", 1.5, [], HUGE, -HUGE],
    "number": [True, "1", [], HUGE],
    "boolean": [1, "true", []],
    "string": [1, True, [], *NO_TEXT],
    "array": ["Ana", 1, {}],
    "object": ["Ana", 1, [1]],
}
EXTREME = {"date": ["0001-01-01", "9999-12-31"], "date-time": ["9999-12-31T23:59:59-23:00"]}
BROKEN = [b"{", b"[]", b"null", b"\xff", b'{"a": NaN}']


def calls(league):
    for path, methods in document()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), Route.of(path), Route.of(path).address(league), operation


def shape_of(schema):
    schema = (schema.get("allOf") or schema.get("oneOf") or [schema])[0]
    name = schema.get("$ref", "").rpartition("/")[2]
    return document()["components"]["schemas"][name] if name else schema


def wrong_values(schema):
    """Values that this schema refuses, with one fault each, at any depth."""
    shape = shape_of(schema)
    yield from WRONG.get(shape.get("type"), [])
    if "items" in shape:
        yield from ([each] * shape.get("minItems", 1) for each in wrong_values(shape["items"]))
    if "properties" in shape:
        yield {"unheard_of": 1}


def is_refused(answer, names=None):
    problem = answer.get("Content-Type") == "application/problem+json" and json.loads(answer.body)
    named = problem and (problem.get("field") in names if names else problem.get("field"))
    return named and 400 <= answer.status_code < 500 and not answer.stored


def test_a_wrong_value_in_any_field_of_any_body_is_refused_by_name(league, organiser):
    faults, tried = [], set()
    for method, route, address, operation in calls(league):
        content = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if not content:
            continue
        example = next(iter(content.get("examples", {}).values()), {}).get("value", {})
        shape = shape_of(content["schema"])
        for name, schema in shape["properties"].items():
            first = (str(content["schema"]), name) not in tried
            tried.add((str(content["schema"]), name))
            inner = shape_of(shape_of(schema).get("items", {})).get("properties", {})
            for value in wrong_values(schema) if first or THOROUGH else ():
                answer = organiser.send(method, address, example | {name: value}, bearer=True)
                # A number with no stated bound may first meet a refusal for the state of things.
                too_late = (
                    str(HUGE) in str(value) and answer.status_code == 409 and not answer.stored
                )
                if not (too_late or is_refused(answer, {name, *inner, "unheard_of"})):
                    faults.append(f"{method} {route} {name}={value!r}: {told(answer)}")
            for value in EXTREME.get(schema.get("format"), []):
                answer = organiser.send(method, address, example | {name: value}, bearer=True)
                if answer.status_code >= 500:
                    faults.append(f"{method} {route} {name}={value!r}: {told(answer)}")
    assert_none(faults)


@pytest.mark.sqlite
def test_every_call_refuses_an_unknown_field_and_broken_json(league, organiser):
    faults, turn = [], count()
    for method, route, address, operation in calls(league):
        sent = [(f"{address}?unheard_of=1", None, "unheard_of")]
        content = operation.get("requestBody", {}).get("content", {"application/json": {}})
        if method != "GET" and "application/json" in content:
            examples = content["application/json"].get("examples", {})
            example = next(iter(examples.values()), {}).get("value", {})
            sent.append((address, example | {"unheard_of": 1}, "unheard_of"))
            broken = BROKEN if THOROUGH else [BROKEN[next(turn) % len(BROKEN)]]
            sent += [(address, body, "body") for body in broken]
        for to, body, name in sent:
            answer = organiser.send(method, to, body, bearer=True)
            if not is_refused(answer, {name}):
                faults.append(f"{method} {route} {body!r}: {told(answer)}")
    assert_none(faults)


def test_an_odd_value_in_any_query_is_refused_by_name(league, organiser):
    faults = []
    for method, route, address, operation in calls(league):
        query = [each for each in operation.get("parameters", []) if each["in"] == "query"]
        needed = dict(parse_qsl(league.queries.get(route.pattern, "")))
        for each in query:
            extreme = EXTREME.get(each["schema"].get("format"), [])
            free = each["schema"].get("type") == "string" and "enum" not in each["schema"]
            for value in ["a\0b", *([] if free else [HUGE]), *extreme]:
                odd = f"{address}?{urlencode(needed | {each['name']: value})}"
                answer = organiser.send(method, odd, bearer=True)
                fine = value in extreme and answer.status_code < 500
                if not (fine or is_refused(answer, {each["name"]})):
                    faults.append(f"{method} {route}?{each['name']}={value!r}: {told(answer)}")
    assert_none(faults)


def test_an_odd_id_in_any_path_finds_nothing(league, organiser):
    faults = []
    for route in ROUTES:
        usual = [values[0] for values in route.arguments(league)]
        for place in range(len(usual)) if THOROUGH else range(len(usual))[-1:]:
            for value in (HUGE, quote("a\0b")):
                address = route.fill([*usual[:place], value, *usual[place + 1 :]])
                for method in route.methods:
                    answer = organiser.send(method, address, bearer=route.is_api)
                    # A page may go back and say so, and a reset link's page says so itself.
                    least = 400 if route.is_api else 200 if "/reset/" in address else 300
                    if answer.stored or not least <= answer.status_code < 500:
                        faults.append(f"{method} {address}: {told(answer)}")
    assert_none(faults)
