import json

import pytest
from django.test import Client

from euchre_league.base import error_views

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
    assert f"<h1>{problem['title']}</h1>" in page.text


def test_markup_in_a_refusal_stays_text(rf):
    page = error_views.refusal(rf.get("/"), 400, "x", "<i>Ana", "<script>Bo").text
    assert "&lt;script&gt;Bo" in page and "<script>Bo" not in page and "<i>" not in page


def test_an_unknown_address_gets_our_page_in_the_readers_language(client):
    assert "Not in this deck" in client.get("/nowhere/").text
    french = client.get("/nowhere/", headers={"Accept-Language": "fr-CA"})
    assert french.status_code == 404
    assert '<html lang="fr">' in french.text and "Not in this deck" not in french.text


def test_a_form_without_its_token_gets_our_page():
    answer = Client(enforce_csrf_checks=True).post("/language/fr/")
    assert answer.status_code == 403 and "This form has expired" in answer.text


def test_a_foreign_host_gets_our_page(client, settings):
    settings.ALLOWED_HOSTS = ["euchre.example.org"]
    answer = client.get("/nowhere/")
    assert answer.status_code == 400 and "That did not go through" in answer.text
