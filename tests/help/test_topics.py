"""Help's topics, in both languages, and the way back."""

import html
import re

import polib
import pytest
from django.conf import settings

from euchre_league.help import pages, topics
from tests.support.processes import ROOT

LANGUAGES = [code for code, _ in settings.LANGUAGES]
pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def texts(language):
    return {name: file.read_text() for name, file in pages.files(language).items()}


def outline(text):
    """A page's headings, list items, links and bold labels, without their words."""
    return re.findall(r"^#+ |^- |^\d\. |\]\(.*?\)", text, re.MULTILINE), text.count("**")


def link(answer, attribute):
    tag = re.search(rf"<a [^>]*{attribute}[^>]*>", answer.text)[0]
    return html.unescape(re.search(r'href="(.*?)"', tag)[1])


def test_each_topic_is_in_both_languages_with_the_same_outline():
    english, french = texts("en"), texts("fr")
    assert {name: outline(text) for name, text in english.items()} == {
        name: outline(text) for name, text in french.items()
    }
    assert [name for name in english if english[name] == french[name]] == []


def test_the_contents_list_every_topic_and_pages_open_only_those():
    listed = set(re.findall(r"\]\((.*?)\.md\)", texts("en")[pages.CONTENTS]))
    assert listed == set(texts("en")) - {pages.CONTENTS}
    opened = {*topics.TOPIC_OF_APP.values(), *topics.VIEWS_OF_TOPIC, topics.TOPIC_OF_LOST_LINKS}
    assert opened <= listed


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_in_bold_is_one_that_the_product_shows(language):
    catalogue = polib.pofile(ROOT / "euchre_league/locale/fr/LC_MESSAGES/django.po")
    shown = {(e.msgid if language == "en" else e.msgstr).replace("’", "'") for e in catalogue}
    text = "".join(texts(language).values()).replace("’", "'")
    assert set(re.findall(r"\*\*(.*?)\*\*", text)) - shown == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_opens_in_the_readers_language(client, language):
    for name, text in texts(language).items():
        page = client.get(pages.address(name, ""), headers={"Accept-Language": language}).text
        assert f"<h1>{text.splitlines()[0].removeprefix('# ')}</h1>" in page
        assert ".md" not in page


def test_the_way_back_lasts_from_one_topic_to_the_next(client):
    start = "/charts/?players=9&rounds=4"
    first = client.get(link(client.get(start), 'rel="help"'))
    assert "<h1>Running a night</h1>" in first.text
    second = client.get(link(first, "/help/paper-cards/"))
    contents = client.get(link(second, 'class="button"'))
    assert [link(each, 'class="back') for each in (first, second, contents)] == [start] * 3


def test_an_error_page_opens_lost_links_and_the_browser_gives_the_way_back(client):
    address = link(client.get("/nowhere/"), 'rel="help"')
    answer = client.get(address, headers={"Referer": "http://testserver/nowhere/"})
    assert "<h1>I lost my link</h1>" in answer.text
    assert link(answer, 'class="back') == "/nowhere/"


@pytest.mark.parametrize(
    "back",
    [
        "https://example.org/",
        "//example.org/",
        "/\\example.org/",
        "http://testserver//example.org/",
        "javascript:alert(1)",
        "http://[",
        "/help/stats/",
    ],
)
def test_a_way_back_that_is_not_a_page_of_this_site_leads_home(client, back):
    assert link(client.get("/help/", {"back": back}), 'class="back') == "/"


def test_an_unknown_topic_is_not_found(client):
    assert client.get("/help/bridge/").status_code == 404
