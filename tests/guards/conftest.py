import pytest
from django.db import transaction

from euchre_league.host.links import make_link
from euchre_league.leagues.models import League
from tests.guards.crawling import crawl
from tests.guards.furnishing import furnish
from tests.guards.trying import Caller
from tests.support.making import Api


@pytest.fixture(scope="package")
def furnished(django_db_setup, django_db_blocker, run_background):
    """Lives in one transaction, around those of the tests."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield furnish(Api, lambda league: run_background())
        transaction.set_rollback(True)


@pytest.fixture(scope="package")
def organiser(furnished):
    """Signed in, and the host, so that an account's pages and the host's open too."""
    caller = Caller(furnished.keys["organiser"], account="ana")
    caller.client.get(make_link())
    return caller


@pytest.fixture(scope="package")
def crawled(furnished, organiser):
    return crawl(furnished, organiser)


@pytest.fixture
def league(furnished, db):
    return furnished


@pytest.fixture
def private(league):
    League.objects.filter(slug=league.slug).update(visibility="private")
    return league


@pytest.fixture
def answers(crawled, db):
    return crawled


@pytest.fixture
def pages(answers):
    return {address: answer.markup for address, answer in answers.items() if answer.markup}
