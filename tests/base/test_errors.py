import json
import re

import pytest
from django.test import Client
from django.utils.html import escape

from euchre_league.base import error_views
from tests.support.making import Club
from tests.support.organising import words

HANDLERS = [
    (error_views.bad_request, 400, "bad_request"),
    (error_views.forbidden, 403, "forbidden"),
    (error_views.csrf_failure, 403, "csrf_failed"),
    (error_views.not_found, 404, "not_found"),
    (error_views.server_error, 500, "server_error"),
]


@pytest.mark.parametrize(("handler", "status", "code"), HANDLERS)
def test_an_error_is_a_problem_for_the_api_and_a_page_elsewhere(rf, handler, status, code):
    answer, page = handler(rf.get("/api/v1/x/")), handler(rf.get("/x/"))
    problem = json.loads(answer.content)
    assert answer["Content-Type"] == "application/problem+json"
    assert (answer.status_code, problem["status"], problem["code"]) == (status, status, code)
    assert page.status_code == status
    assert f"<h1>{escape(problem['title'])}</h1>" in page.text


def test_markup_in_a_refusal_stays_text(rf):
    page = error_views.refusal(rf.get("/"), 400, "x", "<i>Ana", "<script>Bo").text
    assert "&lt;script&gt;Bo" in page and "<script>Bo" not in page and "<i>" not in page


def test_an_unknown_address_gets_our_page_in_the_readers_language(client):
    assert "This page is private" in client.get("/nowhere/").text
    french = client.get("/nowhere/", headers={"Accept-Language": "fr-CA"})
    assert french.status_code == 404
    assert '<html lang="fr">' in french.text and "This page is private" not in french.text


def test_a_form_without_its_token_gets_our_page():
    answer = Client(enforce_csrf_checks=True).post("/language/fr/")
    assert answer.status_code == 403 and "This form has expired" in answer.text


def test_a_foreign_host_gets_our_page(client, settings):
    settings.ALLOWED_HOSTS = ["euchre.example.org"]
    answer = client.get("/nowhere/")
    assert answer.status_code == 400 and "That did not go through" in answer.text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_private_league_offers_the_same_ways_on_as_one_that_is_not_there(client, db, language):
    private = Club(visibility="private").league.get_absolute_url()
    pages = [client.get(at, headers={"Accept-Language": language}) for at in (private, "/l/none/")]
    assert [page.status_code for page in pages] == [404, 404]
    assert pages[0].content == pages[1].content
    offers = {
        "en": ["Sign in", "ask the organiser for a new link", "whoever runs this site"],
        "fr": ["Se connecter", "un nouveau lien", "qui gère ce site"],
    }
    assert all(offer in words(pages[0]) for offer in offers[language])
    assert 'primary" href="/account/"' in pages[0].text


def test_a_locked_out_organiser_is_told_whom_to_ask(client, db, rf, settings):
    settings.HOST_CONTACT = "<b>Sam</b>, sam@example.org"
    refused = client.get(f"/l/{Club().slug}/organise/")
    assert refused.status_code == 403
    assert "Open your link first" in words(refused) and "key" not in words(refused)
    for page in (refused, client.get("/k/lost/"), error_views.server_error(rf.get("/"))):
        assert '&lt;b&gt;Sam&lt;/b&gt;, <a href="mailto:sam@example.org">' in page.text


@pytest.mark.parametrize(
    ("referer", "back"),
    [
        ("http://here.test/l/a/?season=2", ["/l/a/?season=2"]),
        ("http://here.test//elsewhere.test/", ["/"]),
        ("http://elsewhere.test/l/a/", []),
        ("http://here.test/nowhere/", []),
        ("http://[", []),
    ],
)
def test_an_error_page_leads_back_only_within_the_site(client, referer, back):
    page = client.get("/nowhere/", headers={"Host": "here.test", "Referer": referer})
    assert re.findall(r'href="([^"]*)">Back to', page.text) == back


def test_a_page_that_failed_can_be_tried_again_but_a_form_is_not_sent_blindly(rf):
    assert 'href="/x/?a=1">Try again' in error_views.server_error(rf.get("/x/?a=1")).text
    assert ">Try again" not in error_views.server_error(rf.post("/x/")).text
