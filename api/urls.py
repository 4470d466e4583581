"""Each area of the API keeps its own routes. Those that are polled come first."""

from api.changes import urls as changes
from api.exports import urls as exports
from api.games import urls as games
from api.imports import urls as imports
from api.leagues import urls as leagues
from api.nights import urls as nights
from api.organising import urls as organising
from api.purses import urls as purses
from api.reference import urls as reference
from api.rotations import urls as rotations
from api.rules import urls as rules
from api.standings import urls as standings
from api.teams import urls as teams

app_name = "api"
urlpatterns = [
    *games.urlpatterns,
    *changes.urlpatterns,
    *imports.urlpatterns,
    *standings.urlpatterns,
    *nights.urlpatterns,
    *teams.urlpatterns,
    *rotations.urlpatterns,
    *leagues.urlpatterns,
    *organising.urlpatterns,
    *purses.urlpatterns,
    *exports.urlpatterns,
    *rules.urlpatterns,
    *reference.urlpatterns,
]
