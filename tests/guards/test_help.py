"""Every page links to a Help topic that exists."""

import pytest
from django.urls import resolve

from euchre_league.help import pages as help_pages
from euchre_league.help.topics import TOPIC_OF_VIEW
from tests.guards.routes import READABLE, Route
from tests.guards.trying import Caller, assert_none

pytestmark = pytest.mark.sqlite

# The embed stands in another site's page.
WITHOUT_HELP = {"l/*/embed/"}


def topics_in(markup):
    links = [attrs["href"] for _, attrs in markup.elements if attrs.get("rel") == "help"]
    return {resolve(link.partition("?")[0]).kwargs.get("name") for link in links}


def test_every_page_links_to_one_topic(pages):
    whole = {at: page for at, page in pages.items() if "<html" in page.text}
    assert len(whole) > 60
    faults = []
    for address, page in whole.items():
        pattern, found = Route.at(address).pattern, topics_in(page)
        if pattern in WITHOUT_HELP or pattern.startswith("help/"):
            continue
        if len(found) != 1 or not found <= help_pages.files("en").keys():
            faults.append(f"{address}: {found or 'no Help'}. See euchre_league/help/topics.py")
    assert_none(faults)


def test_topics_are_given_only_to_views_that_exist(league):
    views = {resolve(route.address(league)).view_name for route in READABLE}
    assert set(TOPIC_OF_VIEW) - views == set()


@pytest.mark.parametrize(
    ("role", "topic"), [("organiser", "running-a-night"), ("watcher", "at-a-night")]
)
def test_a_nights_help_fits_who_is_reading(league, role, topic):
    answer = Caller(league.keys[role]).send("GET", Route("l/*/nights/*/").address(league))
    assert f'href="/help/{topic}/?back=' in answer.body.decode()
