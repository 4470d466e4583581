import pytest

from tests.support.figures import Counted
from tests.support.members import Member


@pytest.fixture
def club(db, run_background):
    return Counted(run_background).play_two_nights()


@pytest.fixture
def phone(club):
    return Member(club)
