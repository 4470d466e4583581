import pytest

from tests.support.making import Club


@pytest.fixture
def club(db):
    return Club()
