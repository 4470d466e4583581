import pytest

from tests.support.figures import Counted


class Told(Counted):
    """A league whose recaps are read as the text that Share sends."""

    def text(self, path):
        return self.page(path).context["text"]

    def night_text(self, night):
        return self.text(f"{night.page}recap/")

    def day_text(self, day):
        return self.text(f"days/2025-03-{day:02}/")


@pytest.fixture
def friends(db, run_background):
    return Told(run_background)


@pytest.fixture
def club(db, run_background):
    """
           4 March   11 March   18 March   25 March   1 April
    Ana    54 (2)    50         61         62         40
    Bo     60        44         40         70 (1)     80 (3)
    Marg   54        66         48         30 (1)     41
    """
    club = Told(run_background, kind="weekly")
    club.season = club.add_season("Spring", "2025-03-01", "2025-05-31")["id"]
    club.nights = [
        club.type_night("2025-03-04", {"Ana": (54, 2), "Bo": 60, "Marg": 54}),
        club.type_night("2025-03-11", {"Ana": 50, "Bo": 44, "Marg": 66}),
        club.type_night("2025-03-18", {"Ana": 61, "Bo": 40, "Marg": 48}),
        club.type_night("2025-03-25", {"Ana": 62, "Bo": (70, 1), "Marg": (30, 1)}),
        club.type_night("2025-04-01", {"Ana": 40, "Bo": (80, 3), "Marg": 41}),
    ]
    return club
