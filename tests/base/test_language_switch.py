import pytest
from django.template import Context
from django.utils import translation

from euchre_league.base.navigation import language_switch


def test_the_choice_of_language_outranks_the_browsers(client):
    client.get("/language/fr/")
    assert client.get("/nowhere/", headers={"Accept-Language": "en"})["Content-Language"] == "fr"


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("/l/tuesday/?sort=-wins", "/l/tuesday/?sort=-wins"),
        ("https://elsewhere.example/", "/"),
        ("//elsewhere.example/", "/"),
        ("/\\elsewhere.example/", "/"),
        ("relative", "/"),
        ("/a\r\nb", "/a%0D%0Ab"),
        ("", "/"),
    ],
)
def test_the_switch_leads_back_only_within_the_site(client, asked, given):
    assert client.get("/language/fr/", {"next": asked})["Location"] == given


def test_an_unknown_language_is_not_found(client):
    answer = client.get("/language/de/")
    assert answer.status_code == 404 and not answer.cookies


def test_the_link_names_the_other_language_and_keeps_the_query(rf):
    context = Context({"request": rf.get("/l/tuesday/?page=2")})
    with translation.override("fr"):
        link = language_switch(context)
    assert link.startswith('<a href="/language/en/?next=%2Fl%2Ftuesday%2F%3Fpage%3D2" lang="en"')
    assert link.endswith(">English</a>") and link.count("<a ") == 1
