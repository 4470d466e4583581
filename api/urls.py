"""Each area of the API keeps its own routes. Those that are polled come first."""

from importlib import import_module

AREAS = [
    "games.urls",
    "imports",
    "standings.urls",
    "nights.urls",
    "rotations",
    "leagues",
    "organising.urls",
    "rules",
    "reference",
]

app_name = "api"
urlpatterns = [route for area in AREAS for route in import_module(f"api.{area}").urlpatterns]
