"""Remake docs/images/ from the demo league, with Chromium: `python tools/screenshots.py`."""

import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.server import Server  # noqa: E402
from tests.support.table import Table, take_key  # noqa: E402

IMAGES = ROOT / "docs/images"
PLAYERS = ["Ana", "Dev", "Chloé", "Gus"]
HANDS = [
    {"maker": 1, "result": "made"},
    {"maker": 0, "result": "march"},
    {"maker": 3, "result": "euchred"},
    {"maker": 1, "alone": True, "result": "march"},
    {"maker": 2, "result": "made"},
    {"maker": 0, "result": "march"},
]


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / f"{name}.png")


def at_the_table(page: Page, api: Any) -> None:
    def sit(**body: object) -> Table:
        game = api.call(
            "POST", "leagues/demo/games/", {"players": PLAYERS, "first_dealer": 0, **body}
        )
        page.goto(f"/g/{game['id']}/")
        page.wait_for_selector(".odds:has-text('%')")
        return Table(page)

    table = sit(hands=HANDS)
    save(page, "table")
    table.tap(choose={"maker": 2})
    save(page, "result")

    table = sit(variant="bid", hands=[{"maker": 0, "bid": 5, "tricks": 3}])
    page.context.set_offline(True)
    table.play({"maker": 1, "bid": 3, "tricks": 4}, saved=False)
    table.tap(choose={"maker": 2})
    table.tap(choose={"bid": 4})
    page.wait_for_selector("#progress:has-text('Offline')")
    save(page, "waiting")

    api.call("POST", f"games/{table.id}/hands/", {"maker": 1, "bid": 4, "tricks": 3})
    page.context.set_offline(False)
    page.wait_for_selector("#queue h3")
    save(page, "disagreement")


def photograph(server: Server) -> None:
    key = re.findall(r"To be its organiser, open \S+/k/(\w+)/", server.log)[0]
    server.standings({"slug": "demo", "organiser_key": key})
    with sync_playwright() as playwright, server.client(key) as api:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        laptop = chromium.new_page(viewport={"width": 1366, "height": 860}, locale="en-US")
        laptop.goto(f"{server.url}/l/demo/?sort=rank")
        save(laptop, "standings")
        phone = chromium.new_page(
            viewport={"width": 375, "height": 770},
            locale="en-US",
            base_url=server.url,
            service_workers="block",
        )
        phone.goto("/l/demo/results/")
        phone.locator("a[href*='/nights/'][href$='/recap/']").first.click()
        save(phone, "recap")
        take_key(phone, key)
        at_the_table(phone, api)


def main() -> None:
    with TemporaryDirectory() as folder:
        server = Server(Path(folder), "demo")
        try:
            photograph(server.start())
        finally:
            server.close()


if __name__ == "__main__":
    main()
