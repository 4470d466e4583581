"""A form sent twice acts once. tests/guards/test_forms.py holds that for every form."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import requests
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from euchre_league.base.models import FormReceipt
from euchre_league.leagues.keyring import COOKIE
from euchre_league.leagues.models import League
from tests.support.accounts import PASSWORD, is_signed_in

FOUND = reverse("organiser:found")
CLUB = {"name": "Legion", "visibility": "private", "time_zone": "UTC"}


def token_in(page):
    return {"csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', page.text)[1]}


@pytest.fixture
def browser(db):
    return Client(enforce_csrf_checks=True)


def test_a_browser_that_dropped_the_first_answer_still_gets_its_key(browser):
    form = CLUB | token_in(browser.get(FOUND))
    first = browser.post(FOUND, form)
    secret = browser.cookies.pop(COOKIE).value
    again = browser.post(FOUND, form)
    assert again["Location"] == first["Location"]
    assert browser.get(again["Location"]).status_code == 200
    assert League.objects.count() == 1
    kept = str(list(FormReceipt.objects.values()))
    assert secret.partition(".")[0] not in kept
    assert "legion" not in kept.lower()


def test_the_same_form_from_a_fresh_page_acts_again(browser):
    for _ in range(2):
        browser.post(FOUND, CLUB | token_in(browser.get(FOUND)))
    assert League.objects.count() == 2


def test_going_back_and_changing_the_form_acts_again(browser):
    token = token_in(browser.get(FOUND))
    for name in ("Legion", "Hall", "Legion"):
        browser.post(FOUND, CLUB | token | {"name": name})
    assert League.objects.count() == 3


def test_a_refused_form_leaves_no_receipt(browser):
    assert browser.post(FOUND, token_in(browser.get(FOUND))).status_code == 200
    assert not FormReceipt.objects.exists()


def test_signing_up_twice_outlives_the_new_csrf_cookie(browser):
    form = {"username": "ana", "password": PASSWORD, "again": PASSWORD}
    form |= token_in(browser.get("/account/sign-up/"))
    first, again = (browser.post("/account/sign-up/", form) for _ in range(2))
    assert (again.status_code, again["Location"]) == (302, first["Location"])
    assert is_signed_in(browser)


def test_another_browser_gets_no_cookie_by_repeating_a_form(browser):
    form = CLUB | token_in(browser.get(FOUND))
    browser.post(FOUND, form)
    other = Client(enforce_csrf_checks=True)
    other.get(FOUND)
    assert other.post(FOUND, form).status_code == 403
    assert COOKIE not in other.cookies
    assert League.objects.count() == 1


def test_a_form_whose_server_died_is_not_acted_on_again(browser):
    form = CLUB | token_in(browser.get(FOUND))
    browser.post(FOUND, form)
    FormReceipt.objects.update(answer="", sent_at=timezone.now() - timedelta(minutes=2))
    again = browser.post(FOUND, form)
    assert again.status_code == 409
    assert "This was sent already" in again.text
    assert League.objects.count() == 1


def test_old_receipts_are_cleared(browser):
    FormReceipt.objects.create(page="old", sent_at=timezone.now() - timedelta(hours=2))
    browser.post(FOUND, CLUB | token_in(browser.get(FOUND)))
    assert not FormReceipt.objects.filter(page="old").exists()


def test_taps_that_arrive_together_make_one_league(server):
    page = requests.get(server.url + FOUND)
    form = CLUB | token_in(page)

    def tap(_):
        return requests.post(server.url + FOUND, form, cookies=page.cookies, allow_redirects=False)

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(tap, range(4)))
    assert {each.status_code for each in answers} == {302}
    assert len({(each.headers["Location"], each.cookies[COOKIE]) for each in answers}) == 1
