from datetime import date

from django.urls import include, path, register_converter

from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from euchre_league.recaps import views
from euchre_league.recaps.feed import feed


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        if not FIRST_DAY <= (day := date.fromisoformat(value)) <= LAST_DAY:
            raise ValueError(value)
        return day

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")
_PRINT = {"to_print": True}

_of_a_league = [
    path("results/", views.results, name="list"),
    path("results/to/<day:to>/", views.results, name="list"),
    path("nights/<int:night_id>/recap/", views.night, name="night"),
    path("nights/<int:night_id>/recap/print/", views.night, _PRINT, name="print_night"),
    path("days/<day:day>/", views.day, name="day"),
    path("days/<day:day>/print/", views.day, _PRINT, name="print_day"),
    path("seasons/<int:season_id>/recap/", views.season, name="season"),
    path("seasons/<int:season_id>/recap/print/", views.season, _PRINT, name="print_season"),
    path("feed.atom", feed, name="feed"),
]

app_name = "recaps"
urlpatterns = [path("l/<slug:slug>/", include(_of_a_league))]
