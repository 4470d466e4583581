"""Fixtures for tests that drive Chromium. docs/development.md lists them."""

import shutil
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import FLAGS, SIZES, Faults, close
from tests.support.processes import program

PATIENCE_MS = 30_000


@pytest.fixture(scope="package")
def browser():
    """Gives Chromium. Its headless shell takes little more than half the work of the whole."""
    path = shutil.which("chromium-browser") or shutil.which("google-chrome")
    path = shutil.which("chromium") or path or program("chromium", "chromium")
    shell = shutil.which("chromium-headless-shell") or path
    expect.set_options(timeout=PATIENCE_MS)
    with (
        pytest.MonkeyPatch.context() as patch,
        sync_playwright() as playwright,
        ExitStack() as ends,
    ):
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright keeps an event loop running.

        @cache
        def launched(file):
            return ends.enter_context(playwright.chromium.launch(executable_path=file, args=FLAGS))

        yield lambda whole: launched(path if whole else shell)


@pytest.fixture
def faults():
    seen = Faults()
    yield seen
    assert not seen.unexpected()


@pytest.fixture
def open_page(browser, faults, make_server, request):
    """Opens a blank page on a device of its own. Other options go to Playwright's new_context."""
    contexts = []

    def open_page(
        size="phone",
        *,
        server=None,
        lan=False,
        js=True,
        french=False,
        dark=False,
        whole=False,
        **options,
    ):
        server = server or request.getfixturevalue("server")
        usual = {
            "base_url": server.lan_url if lan else server.url,
            "java_script_enabled": js,
            "locale": "fr-CA" if french else "en-US",
            "color_scheme": "dark" if dark else "light",
            "timezone_id": "UTC",
        }
        context = browser(whole).new_context(**SIZES[size] | usual | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        faults.watch(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        close(context)


@pytest.fixture
def page(open_page, server):
    return open_page()
