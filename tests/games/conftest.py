import pytest

from tests.support.making import Club


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def keeper(club):
    """A browser that has opened the scorekeeper's link."""
    return club.browser(club.scorekeeper_key)
