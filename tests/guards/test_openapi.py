"""The OpenAPI document is whole, and Schemathesis finds the server true to it."""

import json
import os
import subprocess
import sys
from functools import partial

import jsonschema_rs
from django.core.management import call_command
from schemathesis.specs.openapi.converter import to_json_schema

from api.reference import document
from tests.guards.furnishing import furnish_on
from tests.guards.routes import ARGUMENT, ROUTES, Route
from tests.guards.trying import THOROUGH, assert_none

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in document()["paths"].items()
    for method, operation in methods.items()
]


def test_the_document_is_valid_and_generates_with_no_warning(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")


def test_the_document_has_every_call_and_the_key_that_it_takes():
    needs_key = {(m, Route.of(path)): {} not in each["security"] for m, path, each in OPERATIONS}
    assert needs_key == {
        (method, route): role in ("scorekeeper", "organiser")
        for route in ROUTES
        for method, role in route.methods.items()
        if route.is_api and route.pattern not in ("api/v1/", "api/v1/docs/", "api/v1/schema/")
    }


def test_every_body_has_an_example_and_every_example_fits_its_schema():
    shapes = document()["components"]["schemas"]
    examples = [(name, each, each["example"]) for name, each in shapes.items() if "example" in each]
    faults = []
    for method, path, operation in OPERATIONS:
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            given = [each["value"] for each in body.get("examples", {}).values()]
            faults += [] if given else [f"{method} {path} has no example"]
            examples += [(f"{method} {path}", body["schema"], each) for each in given]
    # A request's schemas are its own, and hold no field that only answers have.
    convert = partial(to_json_schema, nullable_keyword="nullable", is_response_schema=True)
    components = {"schemas": {name: convert(each) for name, each in shapes.items()}}
    for name, schema, example in examples:
        whole = convert(schema) | {"components": components}
        errors = jsonschema_rs.Draft4Validator(whole).iter_errors(example)
        faults += [f"{name}: {error.message}" for error in errors]
    assert_none(faults)


def settings_for(league):
    """Schemathesis makes up all but the ids in a path, or it would meet nothing but 404."""
    for path in document()["paths"]:
        names = [name[1:-1] for name in ARGUMENT.findall(path)]
        values = [each[0] for each in Route.of(path).arguments(league)]
        pairs = [f'"path.{name}" = "{value}"' for name, value in zip(names, values, strict=True)]
        yield f'[[operations]]\ninclude-path = "{path}"\nparameters = {{ {", ".join(pairs)} }}\n'


def spare_league_on(server):
    """Deleting the furnished league would leave every later call nothing but 404."""
    spare = server.make_league("Spare")
    return (
        '[[operations]]\ninclude-name = "DELETE /api/v1/leagues/{slug}/"\n'
        f'parameters = {{ "path.slug" = "{spare["slug"]}" }}\n'
        f'headers = {{ Authorization = "Bearer {spare["organiser_key"]}" }}\n'
    )


def test_schemathesis_finds_no_500_and_no_answer_that_departs_from_the_schema(server, tmp_path):
    league = furnish_on(server)
    settings = [spare_league_on(server), *settings_for(league)]
    (tmp_path / "schemathesis.toml").write_text("\n".join(settings))
    effort = ["--phases=examples,fuzzing", "--max-examples=3", "--seed=1", "--no-shrink"]
    done = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/schema/"),
            *(["--phases=examples,coverage,fuzzing", "--max-examples=30"] if THOROUGH else effort),
            f"--header=Authorization: Bearer {league.keys['organiser']}",
            f"--checks={','.join(CHECKS)}",
            *("--suppress-health-check=all", "--generation-database=none", "--max-redirects=0"),
            *("--report=har", "--report-har-path=calls.har", "--warnings=off", "--no-color"),
        ],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "*", "no_proxy": "*"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
    calls = json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
    succeeded = {
        (call["request"]["method"], Route.at(call["request"]["url"].removeprefix(server.url)))
        for call in calls
        if 200 <= call["response"]["status"] < 300
    }
    print(f"{len(calls)} calls; {len(succeeded)} of {len(OPERATIONS)} operations succeeded")
    assert len(succeeded) > len(OPERATIONS) * 2 / 3
