"""WebKit and Firefox, driven by Selenium. Playwright drives only its own builds of those two."""

import json
import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
    WebDriverException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.processes import Process, free_port, listens, program, wait_for
from tests.support.table import READ_STORE, Table

PATIENCE = 40
GAME_ON_SCREEN = "document.querySelector('#play').dataset.game"
# What a page that is still loading or drawing answers.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
FIREFOX_OFF = """
    app.normandy.enabled app.update.auto browser.newtabpage.enabled browser.region.update.enabled
    browser.safebrowsing.downloads.enabled browser.safebrowsing.malware.enabled
    browser.safebrowsing.phishing.enabled browser.search.update browser.topsites.contile.enabled
    datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
    dom.push.connection.enabled dom.security.https_first extensions.getAddons.cache.enabled
    extensions.systemAddon.update.enabled extensions.update.enabled media.gmp-manager.updateEnabled
    network.captive-portal-service.enabled network.connectivity-service.enabled
    network.prefetch-next network.proxy.failover_direct toolkit.telemetry.enabled
    dom.ipc.processPrelaunch.enabled fission.autostart
"""


@contextmanager
def _running(command, folder, port, **env):
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    env = os.environ | homes | {"HOME": str(folder), "TMPDIR": str(folder)} | env
    process = Process(command, folder / f"{port}.log", lambda: listens(port), env=env)
    try:
        yield process.start()
    finally:
        process.send(signal.SIGTERM)  # So that Xvfb takes its lock file away.
        process.child.wait(PATIENCE)


@contextmanager
def _session(port, options):
    options.unhandled_prompt_behavior = "accept"
    connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
    driver = webdriver.Remote(connection, options=options)
    try:
        driver.set_page_load_timeout(PATIENCE)
        yield Browser(driver)
    finally:
        with suppress(WebDriverException):
            driver.quit()


@contextmanager
def firefox(folder, relay):
    """Every host but 127.0.0.1 is reached through `relay`, so nothing leaves this computer."""
    options, port = webdriver.FirefoxOptions(), free_port()
    options.binary_location = program("firefox-esr", "firefox-esr")
    for argument in ("-headless", "--width=500", "--height=900"):
        options.add_argument(argument)
    preferences = dict.fromkeys(FIREFOX_OFF.split(), False) | {
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "network.trr.mode": 5,
        "network.proxy.type": 1,
    }
    for scheme in ("http", "ssl"):
        preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
        preferences[f"network.proxy.{scheme}_port"] = relay.server_address[1]
    for name, value in preferences.items():
        options.set_preference(name, value)
    geckodriver = program("geckodriver", "firefox-esr, and get geckodriver from conda-forge")
    command = [geckodriver, f"--port={port}", f"--websocket-port={free_port()}"]
    with (
        _running(command, folder, port, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"),
        _session(port, options) as browser,
    ):
        yield browser


@contextmanager
def webkit(folder, relay):
    """WebKitGTK, which shares its engine with Safari. `relay` is as for `firefox`."""
    driver = program("WebKitWebDriver", "webkit2gtk-driver")
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not found:
        pytest.skip("needs MiniBrowser: apt install webkit2gtk-driver")
    inspector, port = free_port(), free_port()
    command = [program("xvfb-run", "xvfb xauth"), "-a", found[-1], "--automation"]
    command += ["--geometry=500x900", f"--proxy={relay.url}", "--ignore-host=127.0.0.1"]
    env = {
        "WEBKIT_INSPECTOR_SERVER": f"127.0.0.1:{inspector}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "NO_AT_BRIDGE": "1",
    }
    with (
        _running(command, folder, inspector, **env),
        _running([driver, f"--port={port}", f"--target=127.0.0.1:{inspector}"], folder, port),
        _session(port, webdriver.WebKitGTKOptions()) as browser,
    ):
        yield browser


class Browser:
    """What the tests do to a page. Each step waits until the page allows it."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, step, what):
        def tried():
            with suppress(*NOT_YET):
                return step()

        try:
            return wait_for(tried, what, PATIENCE)
        except AssertionError as error:
            error.add_note(
                f"{self.driver.current_url} says:\n{self.run('document.body.innerText')}"
            )
            raise

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait(self, expression):
        return self.until(lambda: self.run(expression), expression)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.wait("!document.querySelector('.cover')")  # The table ignores a double tap.
        self.until(lambda: self.find(selector).click() or True, selector)

    def type(self, selector, text):
        self.until(lambda: self.find(selector).send_keys(text) or True, selector)

    def sees(self, text, selector="body"):
        found = f"document.querySelector({json.dumps(selector)})"
        self.wait(f"{found}.offsetHeight > 0 && {found}.innerText.includes({json.dumps(text)})")

    def reload(self):
        """Selenium's own `refresh` goes past Firefox's service worker."""
        self.run("(self.old = true, setTimeout(() => location.reload()))")
        self.wait("!self.old && document.readyState === 'complete'")


class RemoteTable(Table):
    """`Table`'s taps, for a `Browser`."""

    def __init__(self, browser):
        self.browser = browser
        browser.wait("Boolean(document.querySelector('#pad[data-step]'))")
        self.id = browser.run(GAME_ON_SCREEN)
        self.entry = browser.until(self._kept_or_none, "the game to be kept")["setup"]["entry"]

    @property
    def step(self):
        return self.browser.run("document.querySelector('#pad').dataset.step")

    def tap(self, **action):
        self.browser.click(self.selector(**action))

    def wait_until_saved(self):
        self.browser.wait("document.querySelector('#status').dataset.state === 'saved'")

    def wait_until_waiting(self, count):
        self.browser.sees(f"{count} waiting", "#status")
        self.browser.until(lambda: len(self.kept()["waiting"]) == count, "the hands to be kept")

    def _kept_or_none(self):
        return next((e for e in self.browser.run(f"({READ_STORE})()") if e["id"] == self.id), None)

    def next_game(self):
        self.browser.wait(f"{GAME_ON_SCREEN} !== '{self.id}'")
        return RemoteTable(self.browser)

    def wait_for_scores(self, *scores):
        shown = "[...document.querySelectorAll('.score')].map((each) => each.textContent).join()"
        self.browser.wait(f"{shown} === '{','.join(map(str, scores)).replace('-', '−')}'")
