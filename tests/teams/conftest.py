from functools import partial

import pytest

from tests.support.making import Club
from tests.support.teams import Contest


@pytest.fixture
def club(db):
    return Club(time_zone="America/Toronto")


@pytest.fixture
def contest(club):
    """Makes a competition and draws it, as in `contest(6, playoff_teams=4)`."""
    return partial(Contest, club.organiser, club.slug)
