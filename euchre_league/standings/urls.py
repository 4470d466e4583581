from django.urls import path

from euchre_league.standings.views import league

app_name = "standings"
urlpatterns = [
    path("l/<slug:slug>/", league.standings, name="standings"),
    path("l/<slug:slug>/pairs/", league.pairs, name="pairs"),
    path("l/<slug:slug>/stats/", league.stats, name="stats"),
    path("l/<slug:slug>/players/<int:player_id>/", league.stats, name="player"),
]
