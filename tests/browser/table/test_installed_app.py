"""The service worker, which a page gets under HTTPS or on localhost."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.processes import ROOT, wait_for
from tests.support.table import Table

pytestmark = pytest.mark.sqlite
MADE = {"maker": 0, "result": "made"}
MARCH = {"maker": 1, "result": "march"}
READ_CACHES = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const each of await cache.keys()) {
            const answer = await cache.match(each, {ignoreVary: true});
            kept[`${name} ${each.url}`] = await answer.text();
        }
    }
    return kept;
}"""


def wait_until_kept(table):
    has_it = "path => caches.match(path, {ignoreVary: true}).then(Boolean)"
    wait_for(lambda: table.page.evaluate(has_it, f"/g/{table.id}/"), "the table to be kept")


def test_a_game_reloads_offline_and_is_found_from_the_offline_page(open_page, wifi, room):
    page = open_page(server=wifi)
    table = room.sit(page)
    wait_until_kept(table)
    table.play(MADE)
    wait_for(
        lambda: page.evaluate("caches.match('/app/offline/', {ignoreVary: true}).then(Boolean)")
    )
    wifi.up = False
    table.play(MARCH, saved=False)
    table.wait_until_waiting(1)
    assert "default-src" in page.reload().headers["content-security-policy"]
    table.wait_until_waiting(1)
    assert table.scores == [1, 2]

    page.goto("/")
    expect(page.locator("#home-offline")).to_contain_text("No connection. Games are kept")
    expect(page.locator(".game-card")).to_contain_text("1 waiting")
    page.locator(".game-card").click()
    table.play(MADE, saved=False)
    wifi.up = True
    table.wait_until_saved()
    assert room.hands(table) == [MADE, MARCH, MADE]


def test_a_rematch_outlives_a_closed_tab_on_a_phone_that_has_only_just_come(open_page, wifi, room):
    page = open_page(server=wifi)
    table = room.sit(page, start=[9, 0], hands=[MADE])
    wait_until_kept(table)
    wifi.up = False
    rematch = table.rematch()
    rematch.play(MARCH, saved=False)
    rematch.wait_until_waiting(2)
    again = page.context.new_page()
    page.close()
    again.goto("/")
    again.locator(".game-card", has_text="2 waiting").click()
    rematch = Table(again)
    assert rematch.scores == [0, 2]
    wifi.up = True
    rematch.wait_until_saved()
    assert (room.game(table)["rematch"], room.hands(rematch)) == (rematch.id, [MARCH])


def test_the_worker_sends_what_a_closed_tab_left_waiting(open_page, wifi, room):
    page = open_page(server=wifi)
    table = room.sit(page)
    wait_until_kept(table)
    wifi.up = False
    table.play(MADE, MARCH, saved=False)
    table.wait_until_waiting(2)
    page.goto("about:blank")
    wifi.up = True

    # The browser would do this at a time of its own choosing.
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: workers.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: page.evaluate("0") or workers, "the worker to be listed")
    sync = {"registrationId": workers[0]["registrationId"], "tag": "hands", "lastChance": False}
    devtools.send("ServiceWorker.dispatchSyncEvent", {"origin": wifi.url, **sync})
    wait_for(lambda: room.hands(table) == [MADE, MARCH], "the hands to arrive")


def test_the_app_can_be_installed_and_keeps_no_key(open_page, room):
    page = open_page(whole=True)  # The headless shell has no objection to installing anything.
    table = room.sit(page)
    wait_until_kept(table)
    table.play(MADE)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    reasons = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in reasons} <= {"in-incognito"}

    table.menu("Share this game")
    expect(page.locator(".share input")).to_have_count(2)
    link = page.locator(".share input").last.input_value()
    page.goto(link)
    table = Table(page)
    caches = page.evaluate(READ_CACHES)
    assert any(table.id in address for address in caches)
    stores = f"{caches} {table.kept()} {page.evaluate('JSON.stringify(localStorage)')}"
    device = next(each for each in page.context.cookies() if each["name"] == "euchre_device")
    for secret in room.key, link.split("/")[-2], device["value"].split(".")[0]:
        assert secret not in stores
    assert not re.search(r"/k/\w", stores)


def test_an_upgrade_leaves_no_stale_code_and_loses_no_hand(
    open_page, open_room, start_server, tmp_path
):
    for package in "euchre_league", "api", "scoring", "templates":
        shutil.copytree(ROOT / package, tmp_path / package)
    command = [sys.executable, "-m", "euchre_league"]
    server = start_server(command=command, env={"PYTHONPATH": tmp_path})
    room = open_room(server)
    table = room.sit(open_page(server=server))
    page = table.page
    wait_until_kept(table)
    [old_cache] = page.evaluate("caches.keys()")

    server.kill()
    table.play(MADE, saved=False)
    with (tmp_path / "euchre_league/games/static/games/bundles/table.js").open("a") as module:
        module.write('if (self.document) document.body.dataset.release = "new";\n')
    server.start()
    expect(page.locator("body")).to_have_attribute("data-release", "new")
    assert room.hands(table) == [MADE]

    wait_for(lambda: old_cache not in page.evaluate("caches.keys()"), "the old files to go")
    wait_until_kept(table)
    server.kill()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-release", "new")
    table.wait_for_scores(1, 0)
