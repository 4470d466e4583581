"""What Chromium itself does with a key: where it is kept, and who else may send it."""

import pytest

from tests.guards.furnishing import KEY
from tests.support.processes import wait_for

pytestmark = pytest.mark.sqlite

GAME = {"players": ["Ana", "Bo", "Cy", "Di"], "first_dealer": 0}
RECORD = """async ([address, key]) => {
    const headers = {"Authorization": `Bearer ${key}`, "Content-Type": "application/json"};
    const answer = await fetch(address, {method: "POST", headers, body: '{"maker":0,"tricks":5}'});
    return [answer.status, answer.headers.has("ETag"), (await answer.json()).scores];
}"""
WITH_COOKIES = "at => fetch(at, {credentials: 'include'}).then(() => 'read', () => 'blocked')"
KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            kept[request.url] = await (await cache.match(request)).text();
        }
    }
    return kept;
}"""


@pytest.fixture
def league(server):
    league = server.make_league(visibility="private")
    client = server.client(league["scorekeeper_key"])
    return league | {"game": client.call("POST", f"leagues/{league['slug']}/games/", GAME)}


def test_another_origin_records_a_hand_with_a_bearer_key(server, league, open_page, faults):
    page = open_page(lan=True)
    page.goto("/static/base/logo.svg")  # A document of another origin, with no policy of ours.
    game = f"{server.url}/api/v1/games/{league['game']['id']}/"
    assert page.evaluate(RECORD, [f"{game}hands/", league["scorekeeper_key"]]) == [
        201,
        True,
        [2, 0],
    ]
    faults.allow("blocked by CORS policy")
    assert page.evaluate(WITH_COOKIES, game) == "blocked"


def test_no_key_is_left_in_a_referer_or_the_service_workers_store(page, league):
    referers = []
    page.context.on("request", lambda request: referers.append(request.headers.get("referer", "")))
    table = league["game"]["url"]
    page.goto(f"/k/{league['organiser_key']}/")
    page.goto(table)
    wait_for(lambda: table in page.evaluate(KEPT), "the table to be kept")
    for address in (f"/k/{league['scorekeeper_key']}/", f"{table}share/"):
        page.goto(address)
    assert KEY.search(page.content().encode())
    left = [*referers, *(url + text for url, text in page.evaluate(KEPT).items())]
    assert [text[:100] for text in left if KEY.search(text.encode())] == []
