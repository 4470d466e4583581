import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits


@pytest.mark.sqlite
def test_the_health_page_fits_a_small_phone_in_french(open_page):
    page = open_page("small", french=True)
    page.goto("/health/")
    expect(page.locator("#database")).to_contain_text("En marche")
    assert_accessible(page)
    assert_fits(page)
