"""Chromium: how it starts, what counts as a fault in a page, and axe."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.support.processes import ROOT
from tests.support.server import LAN_HOST

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
TOUCH = {"is_mobile": True, "has_touch": True}
SIZES = {
    "phone": {"viewport": {"width": 390, "height": 844}, **TOUCH},
    "small": {"viewport": {"width": 320, "height": 568}, **TOUCH},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
AXE = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    rule => rule.nodes.map(node => `${rule.id}: ${node.html}\\n${node.failureSummary}`))"""
# Chromium says these of any refusal or lost connection, of any page on plain http, and when a test
# leaves a page that it has not touched.
NO_FAULT = (
    r"^Failed to load resource|^The Cross-Origin-Opener-Policy header has been ignored"
    r"|^Blocked attempt to show a 'beforeunload' confirmation panel for a frame that never had"
)


class Faults:
    """Console errors (a CSP violation is one), exceptions, 500s and missing static files."""

    def __init__(self):
        self.seen = []
        self.allowed = [NO_FAULT]

    def allow(self, pattern):
        self.allowed.append(pattern)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error}"))
        context.on("response", self._on_response)

    def unexpected(self):
        return [text for text in self.seen if not re.search("|".join(self.allowed), text)]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(message.text)

    def _on_response(self, response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            self.seen.append(f"{response.status} from {response.url}")


def violations(page, schemes=("light", "dark")):
    """What axe finds wrong with the page as it stands, which must have JavaScript on."""
    if not AXE.exists():
        pytest.skip("needs axe-core: apt install npm, then npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";null")
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    found = []
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        # Colours that are still fading would be measured half way.
        page.evaluate("document.getAnimations().forEach(a => a.transitionProperty && a.finish())")
        found += [f"{scheme}: {each}" for each in page.evaluate(RUN_AXE)]
    page.emulate_media(color_scheme="dark" if was_dark else "light")
    return found


def assert_accessible(page, schemes=("light", "dark")):
    found = violations(page, schemes)
    assert not found, f"{page.url}\n" + "\n".join(found)


def assert_fits(page):
    """The page does not scroll sideways."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} is {width} px wide"


def rows_opened(page, table):
    """The text of each row of a table on a phone, with the figures that a tap opens."""
    return page.locator(f"{table} tbody tr").evaluate_all(
        """rows => rows.map(row => {
            row.querySelector("details").open = true;
            const shown = row.querySelectorAll(".rank, .name, .main, dd");
            return [...shown].map(each => each.innerText).join(" ").split(/\\s+/).join(" ");
        })"""
    )


def close(context):
    with suppress(Error):  # The test may have closed it.
        context.close()
