import pytest

from tests.support.figures import Counted


@pytest.fixture
def counted(db, run_background):
    return Counted(run_background)


@pytest.fixture
def two_nights(counted):
    """
    4 March    Ana Cy 10–2 Bo Di      Ana Bo 9–10 Cy Di
    11 March   Ana Di  6–6 Bo Cy      Bo Ed 10–8 Ana Cy, with a lone march by Ana
    """
    return counted.play_two_nights()
