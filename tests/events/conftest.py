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


@pytest.fixture
def games_in_league(club, run_background):
    """Gives each player's number of games in the league's standings, if they have any."""

    def count(of=club):
        run_background()
        rows = of.organiser.call("GET", f"{of.path}standings/")["rows"]
        return {row["player"]["name"]: row["games"] for row in rows if row["games"]}

    return count
