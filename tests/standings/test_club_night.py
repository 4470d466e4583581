"""A real club's night, posted over HTTP, gives the figures that the club published."""

import csv
import json

import pytest

from tests.support.figures import tables_in

HEADINGS = {
    "points_for": "Points scored",
    "points_against": "Points given up",
    "calls": "Times they called",
    "euchres": "Euchred the others",
    "side_euchred": "Their side got euchred",
    "calls_euchred": "Called and got euchred",
    "loners": "Loners tried",
    "lone_marches": "Loners made",
}


@pytest.fixture(scope="module")
def published(reference_data):
    with (reference_data / "club-night/published.csv").open() as file:
        rows = list(csv.DictReader(file))
    figures = {(row["player"], key): int(row[key]) for row in rows for key in HEADINGS if row[key]}
    assert len(figures) == 169
    return figures


@pytest.fixture(scope="module")
def league(server, reference_data):
    league = server.make_league()
    with server.client(league["scorekeeper_key"]) as client:
        for line in (reference_data / "club-night/games.jsonl").read_text().splitlines():
            client.call("POST", f"leagues/{league['slug']}/games/", json.loads(line))
    assert len(server.standings(league)) == 24
    return league


def test_the_api_gives_all_169_published_figures(server, league, published):
    stats = server.client().call("GET", f"leagues/{league['slug']}/stats/")["rows"]
    ours = {
        (row["player"]["name"], key): value
        for row in server.standings(league) + stats
        for key, value in row.items()
    }
    assert {key: ours[key] for key in published} == published


def test_the_pages_give_all_169_published_figures(server, league, published):
    ours = {}
    for path in ("", "stats/"):
        [(head, *rows)] = tables_in(
            server.client().get(f"/l/{league['slug']}/{path}").text
        ).values()
        for row in rows:
            cells = dict(zip(head, row, strict=True))
            ours |= {(cells["Player"], heading): text for heading, text in cells.items()}
    assert {(name, key): int(ours[name, HEADINGS[key]]) for name, key in published} == published
