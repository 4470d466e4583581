import pytest

from tests.support.organising import Desk


@pytest.fixture
def club(db):
    return Desk()
