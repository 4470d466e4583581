"""The table's main paths in WebKit and Firefox. Each test begins as a phone with nothing stored."""

import pytest

from tests.support import webdriver
from tests.support.making import FOUR
from tests.support.table import READY_FOR_OFFLINE
from tests.support.webdriver import RemoteTable
from tests.support.wifi import Wifi

pytestmark = pytest.mark.sqlite
MADE, MARCH = {"maker": 0, "result": "made"}, {"maker": 1, "result": "march"}
LONER = {"maker": 2, "alone": True, "result": "march"}
HAS_WORKER = "Boolean(navigator.serviceWorker?.controller)"


@pytest.fixture(scope="module")
def home_network(server):
    """The way to every address but 127.0.0.1, so `lan_url` is plain http."""
    relay = Wifi(server)
    yield relay
    relay.close()


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def engine(request, home_network, tmp_path_factory):
    start = getattr(webdriver, request.param)
    with start(tmp_path_factory.mktemp(request.param), home_network) as browser:
        yield browser


@pytest.fixture
def phone(engine, home_network):
    """Each `wifi` has its own port, and so its own storage, but cookies go by host."""
    yield engine
    home_network.up = True
    engine.driver.delete_all_cookies()
    engine.driver.get("about:blank")


def sit(phone, room, address, **body):
    phone.driver.get(f"{address}/k/{room.key}/")
    phone.driver.get(f"{address}/g/{room.deal(**body)}/")
    return RemoteTable(phone)


def test_a_quick_game_is_scored_corrected_and_deleted(phone, wifi):
    phone.driver.get(wifi.url)
    phone.click(".variants button")
    table = RemoteTable(phone)
    table.play(MADE, MARCH)
    table.undo()
    table.wait_for_scores(1, 0)
    table.wait_until_saved()
    phone.click("#open-menu")
    phone.sees("Menu", "#panel-menu")
    phone.run("history.back()")
    phone.sees("Who called?", "#pad")
    game = table.id
    phone.driver.get(f"{wifi.url}/g/{game}/sheet/")
    phone.sees("Player 1 called and made it")
    phone.click("details:last-of-type summary")
    phone.click("[action$='/delete/'] button")
    phone.sees("The game was deleted.")
    phone.reload()
    assert game not in phone.run("document.querySelector('main').innerHTML")


def test_a_game_outlives_an_outage_and_a_reload(phone, room, wifi):
    table = sit(phone, room, wifi.url, variant="bid")
    first, second = {"maker": 0, "bid": 3, "tricks": 4}, {"maker": 1, "bid": 4, "tricks": 2}
    table.play(first)
    phone.wait(HAS_WORKER)
    phone.wait("caches.match(location.pathname, {ignoreVary: true}).then(Boolean)")
    wifi.up = False
    table.play(second, saved=False)
    table.wait_until_waiting(1)
    phone.reload()
    RemoteTable(phone).wait_until_waiting(1)
    wifi.up = True
    table.wait_until_saved()
    assert room.hands(table) == [first, second]
    room.record(table, first)
    table.wait_for_scores(*room.game(table)["scores"])


@pytest.mark.parametrize("lan", [False, True], ids=["localhost", "plain-http"])
def test_a_pasted_link_plays_an_evening_with_no_network(phone, room, wifi, home_network, lan):
    network, address = (home_network, home_network.lan_url) if lan else (wifi, wifi.url)
    phone.driver.get(address)
    assert phone.run("isSecureContext") != lan
    phone.type("[name=link]", f"{address}/k/{room.key}/")
    phone.click("[action='/open/'] button")
    phone.wait("location.pathname.startsWith('/l/')")
    phone.driver.get(address)
    phone.wait(f"({READY_FOR_OFFLINE})()")
    network.up = False
    if not lan:
        phone.reload()

    # WebKit now and then keeps the last test's cookie, and so lists its league too.
    phone.click(f"a[href$='/l/{room.slug}/games/new/']")
    for seat, name in enumerate(FOUR):
        phone.type(f"#seats-form [name=seat{seat}]", name)
    phone.click("#seats-form [type=submit]")
    first = RemoteTable(phone)
    first.play(LONER, LONER, MARCH, LONER, saved=False)
    phone.sees("Save as a file", "#unsent")
    assert phone.run("document.querySelector('#no-reload').hidden") != lan
    second = first.rematch("partners")
    second.play(MADE, saved=False)
    phone.click(".top .home")
    phone.click("#home-starts button")
    quick = second.next_game()
    quick.play(MARCH, saved=False)
    quick.wait_until_waiting(2)
    if not lan:
        phone.reload()
        RemoteTable(phone).wait_for_scores(0, 2)

    network.up = True
    for table in first, second, quick:
        phone.until(lambda table=table: not table.kept()["waiting"], "the game to be sent")
    quick.play(MADE)  # This takes the cookie that came with the quick game's key.
    assert len(room.api.call("GET", f"leagues/{room.slug}/games/")["results"]) == 2
    hands = [room.hands(table) for table in (first, second, quick)]
    assert hands == [[LONER, LONER, MARCH, LONER], [MADE], [MARCH, MADE]]
