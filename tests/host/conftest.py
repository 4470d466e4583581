import pytest
from django.test import Client

from euchre_league.host.links import make_link
from tests.support.organising import Desk


@pytest.fixture
def club(db):
    return Desk()


@pytest.fixture
def host(db):
    """A browser that has opened the host's link."""
    client = Client()
    client.get(make_link())
    return client
