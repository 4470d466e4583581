"""The harness's own checks can fail."""

import pytest

from tests.support.browser import assert_accessible, assert_fits, violations
from tests.support.processes import wait_for

pytestmark = pytest.mark.sqlite


def test_the_error_page_is_accessible_and_fits_until_it_is_spoiled(open_page):
    page = open_page("small", french=True)
    page.goto("/nowhere/")
    assert page.get_attribute("html", "lang") == "fr"
    assert_accessible(page)
    assert_fits(page)

    page.evaluate("""() => {
        const button = document.querySelector("main").appendChild(document.createElement("button"));
        button.style.minWidth = "900px";
    }""")
    assert [text.split(": ")[:2] for text in violations(page)] == [
        ["light", "button-name"],
        ["dark", "button-name"],
    ]
    with pytest.raises(AssertionError, match="px wide"):
        assert_fits(page)


def test_a_blocked_style_and_an_uncaught_error_are_faults(page, faults):
    page.goto("/nowhere/")
    assert faults.unexpected() == []
    page.evaluate("document.body.setAttribute('style', 'color: red')")
    page.evaluate("setTimeout(() => { throw new Error('misdeal'); })")
    wait_for(lambda: page.title() and len(faults.unexpected()) == 2)
    faults.allow("Content Security Policy|misdeal")


def test_the_made_up_host_is_as_untrusted_as_a_home_network(open_page):
    page = open_page(lan=True)
    page.goto("/nowhere/")
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
