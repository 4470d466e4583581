"""axe on every page of the furnished league, at 320 px, and then large text at 360 px.

A new route's page is covered unasked.

Colours don't depend on the language, nor words on the colours, so English is checked in light and
French in dark. GUARDS=thorough checks both in both, with each kind of game and every script.
"""

import re

import pytest

from tests.guards.furnishing import MARK, PLAYERS, furnish_on
from tests.guards.routes import READABLE
from tests.guards.trying import THOROUGH, assert_none
from tests.support.accounts import PASSWORD
from tests.support.browser import assert_fits, violations
from tests.support.large_text import large_text_flaws

pytestmark = pytest.mark.sqlite

NAMES = re.findall(r"\w{2,}", " ".join(PLAYERS))
SCRIPT = re.compile(r"<script[^>]* src=[^>]*></script>")
MEASURE = f"""() => {{
    document.querySelectorAll("main details").forEach(each => each.open = true);
    const {{lang, scrollWidth}} = document.documentElement;
    return [lang, scrollWidth, document.querySelectorAll("{MARK}, [{MARK}]").length];
}}"""
# The API's reference repeats two shapes hundreds of times, and would cost as much as 20 pages.
SHORTEN = """document.querySelectorAll(".reference > :nth-child(n+8):nth-last-child(n+8)")
    .forEach(each => each.remove())"""
# These draw another page for another state of the thing.
VARIED = ["g/*/sheet/", "l/*/imports/*/", "l/*/teams/*/"]
# A stranger sees these otherwise than an organiser does.
FOR_STRANGERS = ["account/", "account/sign-up/", "g/*/", "l/*/nights/*/", "l/*/organise/"]


@pytest.fixture(scope="module")
def league(server):
    furnished = furnish_on(server)
    furnished.queries["host/open/"] = re.search(r"key=\w+", server.manage("host_link").stdout)[0]
    return furnished


def pages_at(page, addresses):
    """Each page's markup, as this browser gets it. One that leads elsewhere is checked there."""
    answers = {at: page.request.get(at, max_redirects=0) for at in addresses}
    return {
        at: answer.text()
        for at, answer in answers.items()
        if "location" not in answer.headers and "text/html" in answer.headers["content-type"]
    }


def to_visit(pages, language):
    """One page for each set of scripts: the first in English, and the last in French."""
    ordered = pages if language == "fr" else reversed(pages)
    one_each = {tuple(SCRIPT.findall(pages[at])): at for at in ordered}
    return [one_each[scripts] for scripts in sorted(one_each, reverse=True)]


def faults_in(page, pages, language, visit_all=THOROUGH):
    """Loading axe costs more than running it, so most pages are drawn in the window of the last."""
    visited = list(pages) if visit_all else to_visit(pages, language)
    for address in dict.fromkeys([*visited, *pages]):
        if address in visited:
            page.goto(address)
        else:
            page.set_content(SCRIPT.sub("", pages[address]))
        spoken, width, marked = page.evaluate(MEASURE)
        if not THOROUGH:
            page.evaluate(SHORTEN)
        schemes = ["light", "dark"] if THOROUGH else ["dark" if language == "fr" else "light"]
        found = violations(page, schemes) + [f"{width} px wide"] * (width > 320)
        found += [f"in {spoken}"] * (spoken != language) + ["a name became markup"] * marked
        found += large_text_flaws(page, NAMES)
        yield from (f"{address}: {each}" for each in found)


def sign_up_as_organiser(page, league, name):
    page.request.get(f"/k/{league.keys['organiser']}/")
    page.request.get(f"/host/open/?{league.queries['host/open/']}")
    token = page.request.get("/app/status/").json()["csrf"]
    form = {"username": name, "password": PASSWORD, "again": PASSWORD, "csrfmiddlewaretoken": token}
    assert page.request.post("/account/sign-up/", form=form, max_redirects=0).status == 302


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_page_is_accessible_and_fits_a_small_phone(open_page, league, language):
    french = language == "fr"
    # The embed reads no cookie, and `page.request` would not send the browser's language.
    asks_for = {"Accept-Language": language}
    page = open_page(
        "small", dark=french, french=french, extra_http_headers=asks_for, service_workers="block"
    )
    page.request.get(f"/language/{language}/")
    strangers = [route.address(league) for route in READABLE if route.pattern in FOR_STRANGERS]
    found = list(faults_in(page, pages_at(page, [*strangers, "/nowhere/"]), language))

    sign_up_as_organiser(page, league, f"{language}-{league.slug[-10:]}")
    routes = [
        route for route in READABLE if not re.match("api/v1/(?!docs)|language/", route.pattern)
    ]
    every = {route: THOROUGH or route.pattern in VARIED for route in routes}
    addresses = [at for r in routes for at in r.addresses(league)[: None if every[r] else 1]]
    pages = pages_at(page, addresses)
    assert len(pages) > 60
    assert_none([*found, *faults_in(page, pages, language)])


def test_a_page_that_is_drawn_in_place_has_its_styles_and_its_faults_are_found(open_page):
    page = open_page("small", service_workers="block")
    sound = pages_at(page, ["/account/"])["/account/"]
    faulty = sound.replace("</h1>", '</h1><p class="primary muted">Faint</p><hr width="900">')
    found = " ".join(faults_in(page, {"/account/": sound, "/account/?2": faulty}, "en", False))
    assert "color-contrast" in found
    assert "px wide" in found


def test_what_only_large_text_breaks_is_found(open_page):
    """Each is sound at the usual size: a wide line, a box that scrolls, and two narrow names."""
    page = open_page("small", service_workers="block")
    page.goto("/account/")
    assert large_text_flaws(page, ["Margaret"]) == []
    page.evaluate("""() => Object.entries({
        "Bartholomew Vanderhoeven Jr": "white-space: nowrap",
        "Annabelle Vanderhoeven Sr": "white-space: nowrap; overflow: auto",
        "Josephine": "width: 100px",
        "Margaret": "width: 100px; overflow: hidden; white-space: nowrap",
    }).forEach(([textContent, style]) => document.querySelector("main")
        .append(Object.assign(document.createElement("p"), {textContent, style})))""")
    assert_fits(page)
    found = " ".join(large_text_flaws(page, ["Margaret"]))
    for flaw in ("px wide", "p scrolls sideways", '"Josephine" is split', '"Margaret" is clipped'):
        assert flaw in found
