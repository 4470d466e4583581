"""What a browser is told to allow, keep and pass on."""

import io
import logging
import re

import pytest
from django.test import Client

from euchre_league.leagues import keys
from tests.guards.furnishing import KEY
from tests.guards.routes import EMBED, READABLE, ROUTES, Route
from tests.guards.trying import Caller, assert_none, told
from tests.support.accounts import sign_up

pytestmark = pytest.mark.sqlite

ELSEWHERE = "http://127.0.0.2:9"


def test_every_answer_has_the_strict_policy_and_tells_no_other_site_its_address(answers):
    for address, answer in answers.items():
        policy = dict(rule.split(None, 1) for rule in answer["Content-Security-Policy"].split(";"))
        assert set(policy.values()) <= {"'self'", "'none'"}, address
        assert policy["base-uri"] == "'none'", address
        assert {"default-src", "form-action"} <= set(policy), address
        assert answer["X-Content-Type-Options"] == "nosniff", address
        assert answer["Referrer-Policy"] in ("same-origin", "no-referrer"), address
        assert re.search("private|no-store", answer["Cache-Control"]), address


def test_only_the_embedded_table_may_be_framed(answers):
    def may_be_framed(answer):
        refuses = "frame-ancestors 'none'" in answer["Content-Security-Policy"]
        assert refuses == (answer.get("X-Frame-Options") == "DENY"), answer.request["PATH_INFO"]
        return not refuses

    assert {Route.at(at) for at, each in answers.items() if may_be_framed(each)} == {Route(EMBED)}


def test_no_page_holds_what_the_policy_would_block(pages):
    def blocked(tag, attrs):
        inline = tag == "script" and "src" not in attrs and "json" not in attrs.get("type", "")
        loaded = attrs.get("src") or (attrs.get("href", "") if tag == "link" else "")
        named = any(name == "style" or name.startswith("on") for name in attrs)
        return tag == "style" or inline or named or re.match(r"\w+:|//", loaded)

    assert_none(
        f"{at}: <{tag}>"
        for at, page in pages.items()
        for tag, attrs in page.elements
        if blocked(tag, attrs)
    )


def test_no_page_of_a_private_league_tells_of_it_in_its_preview(private, organiser):
    def preview(address):
        return re.findall(rb'<meta property="og:[^>]*>', organiser.send("GET", address).body)

    neutral = preview("/")
    pages = [route for route in READABLE if re.fullmatch(r"[lg]/.*/", route.pattern)]
    found = {route: preview(route.address(private)) for route in pages}
    assert neutral and sum(tags == neutral for tags in found.values()) > 50
    assert_none(str(route) for route, tags in found.items() if tags not in (neutral, []))


def test_an_answer_that_shows_a_key_is_never_stored(league, answers, organiser):
    made = [
        organiser.send("POST", f"/api/v1/{path}", body, bearer=True)
        for path, body in [
            ("leagues/", {"name": "Ours"}),
            ("games/", {}),
            (f"{league.path}keys/", {"name": "Tablet", "role": "watcher"}),
        ]
    ]
    assert all(KEY.search(answer.body) for answer in made)
    assert_none(
        answer.request["PATH_INFO"]
        for answer in [*answers.values(), *made]
        if KEY.search(answer.body) and "no-store" not in answer["Cache-Control"]
    )


def test_a_key_in_an_address_or_a_header_is_not_logged_with_a_fault(league, monkeypatch):
    key, log = league.keys["organiser"], io.StringIO()
    console = next(each for each in logging.root.handlers if each.name == "console")
    monkeypatch.setattr(console, "stream", log)

    def fail(*arguments):
        raise RuntimeError

    caller = Caller(key)
    monkeypatch.setattr(keys, "_signed", fail)
    for address in (f"/k/{key}/", f"/l/{league.slug}/organise/?key={key}"):
        assert caller.send("GET", address, bearer=True).status_code == 500
    assert log.getvalue().count("Traceback") == 2
    assert key not in log.getvalue()


def test_a_keys_link_is_never_a_page_that_could_be_a_referer(league):
    for key, status in [(league.keys["watcher"], 303), (league.keys["revoked"], 403), ("cut", 404)]:
        answer = Caller().send("GET", f"/k/{key}/")
        assert (answer.status_code, answer["Referrer-Policy"]) == (status, "no-referrer")
        assert "no-store" in answer["Cache-Control"]
        assert not KEY.search(answer.body + answer.get("Location", "").encode())


def test_every_form_that_posts_has_a_csrf_token_and_no_other_form_does(pages):
    forms = [(at, form) for at, page in pages.items() for form in page.forms]
    assert len(forms) > 50
    assert_none(
        f"{at}: {form.method} {form.action}"
        for at, form in forms
        if (form.method == "POST") != any(f["name"] == "csrfmiddlewaretoken" for f in form.fields)
    )


@pytest.mark.parametrize("sent", [{"csrf": False}, {"Origin": ELSEWHERE}], ids=["bare", "foreign"])
def test_a_cookie_writes_nothing_without_a_token_from_this_site(league, organiser, sent):
    faults = []
    for route in ROUTES:
        for method, role in route.methods.items():
            if method != "GET" and not (route.is_api and role == "anyone"):  # These use no cookie.
                answer = organiser.send(method, route.address(league), **sent)
                if answer.stored or not re.search(b"csrf_failed|form has expired", answer.body):
                    faults.append(f"{method} {route}: {told(answer)}")
    assert_none(faults)


def test_cookies_are_hidden_from_scripts_and_other_sites(league):
    client, cookies = Client(), {}
    for address in (f"/k/{league.keys['watcher']}/", "/language/fr/", "/account/"):
        cookies |= client.get(address, secure=True).cookies
    assert cookies["euchre_device"]["secure"]
    assert league.keys["watcher"] not in str(cookies)
    sign_up(client, "bo")
    cookies |= client.cookies
    assert {"euchre_device", "django_language", "csrftoken", "sessionid"} <= set(cookies)
    for name, cookie in cookies.items():
        assert cookie["samesite"] == "Lax", name
        # The table's script sends the CSRF token with each hand. An empty one is being deleted.
        assert cookie["httponly"] or name == "csrftoken" or not cookie.value, name


def test_another_origin_may_use_the_api_with_a_bearer_key_but_not_with_cookies(private):
    caller, game = Caller(private.keys["scorekeeper"]), f"/api/v1/games/{private.ids['g'][0]}/"
    asked = caller.send("OPTIONS", game, Origin=ELSEWHERE, Access_Control_Request_Method="PATCH")
    assert "PATCH" in asked["Access-Control-Allow-Methods"]
    assert {"authorization", "if-match"} <= set(asked["Access-Control-Allow-Headers"].split(", "))
    for hand, status in [({"maker": 1, "tricks": 3}, 201), ({"maker": 9}, 400)]:
        answer = caller.send("POST", f"{game}hands/", hand, bearer=True, Origin=ELSEWHERE)
        assert (answer.status_code, answer["Access-Control-Allow-Origin"]) == (status, "*")
        assert "ETag" in answer["Access-Control-Expose-Headers"]
        assert not answer.has_header("Access-Control-Allow-Credentials")
    page = caller.send("GET", f"/l/{private.slug}/", Origin=ELSEWHERE)
    assert not page.has_header("Access-Control-Allow-Origin")
