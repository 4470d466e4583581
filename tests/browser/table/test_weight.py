"""The first load of the table, counted on the wire with headers and the service worker's files.

The two files with which a phone starts other games offline follow 5 s later, and are counted apart.
"""

import pytest

from tests.support.processes import wait_for

pytestmark = pytest.mark.sqlite
MOST_BYTES = 60_000
FOR_NEW_GAMES, MOST_FOR_NEW_GAMES = ("GET /app/kit/", "GET /app/offline/"), 20_000
CALLS = ["Moon", "Pepper", "Big pepper", "Shooter", "Partner's best", "Blind", "Horse", "Slam"]
LARGEST = {
    **{"seats": 8, "sides": 4, "tricks": 16, "least_bid": 2, "stuck_bid": 1},
    **{"stick_the_dealer": True, "conceding": True, "shut_out": "stake", "no_trump": "high_low"},
    "special_calls": [{"name": name, "wins": 20 + 7 * rank} for rank, name in enumerate(CALLS)],
}


def test_the_first_load_is_60_kb_or_less(open_page, room, wifi, lan):
    """In French, which has the most words, at the table with the most contracts."""
    game = room.deal("bid_house", rules=LARGEST)
    page = open_page(server=wifi, lan=lan, french=True)
    assert room.sit(page, game).step == "who"
    if not lan:
        wait_for(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    polls = wifi.count(f"GET /api/v1/games/{game}/")
    wait_for(lambda: wifi.count(f"GET /api/v1/games/{game}/") >= max(polls + 1, 3))
    first = wifi.received - sum(map(wifi.received_for, FOR_NEW_GAMES))
    wait_for(lambda: page.evaluate("localStorage.kit"), "the kit")
    later = sum(map(wifi.received_for, FOR_NEW_GAMES))
    print(f"{first} bytes, then {later}", *wifi.requests, sep="\n")
    # The service worker asks for the same script, and is told that it hasn't changed.
    assert wifi.count("GET /static/games/bundles/") == (1 if lan else 2)
    assert 0 < first <= MOST_BYTES
    assert 0 < later <= MOST_FOR_NEW_GAMES
