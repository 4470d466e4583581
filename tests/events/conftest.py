from functools import partial

import pytest

from tests.support.making import Club
from tests.support.nights import Evening


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def evening(club):
    """Makes a night, as in `evening(14, round_count=6)`."""
    return partial(Evening, club.organiser, club.slug)
