from django.urls import include, path

from euchre_league.previews.views import embed, pictures
from euchre_league.recaps import urls as _recaps  # noqa: F401  (It registers <day:…>.)

_of_a_league = [
    path("preview.png", pictures.league, name="league"),
    path("nights/<int:night>/preview.png", pictures.night, name="night"),
    path("days/<day:day>/preview.png", pictures.day, name="day"),
    path("seasons/<int:season>/preview.png", pictures.season, name="season"),
    path("teams/<int:competition>/preview.png", pictures.competition, name="competition"),
    path("embed/", embed.embed, name="embed"),
    path("organise/website/", embed.website, name="website"),
]

app_name = "previews"
urlpatterns = [
    path("preview.png", pictures.site, name="site"),
    path("g/<uuid:uuid>/preview.png", pictures.game, name="game"),
    path("l/<slug:slug>/", include(_of_a_league)),
]
