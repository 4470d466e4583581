from django.urls import path

from api.standings import league

urlpatterns = [
    path("leagues/<slug:slug>/standings/", league.Standings.as_view(), name="standings"),
    path("leagues/<slug:slug>/stats/", league.Stats.as_view(), name="stats"),
    path("leagues/<slug:slug>/pairs/", league.Pairs.as_view(), name="pairs"),
]
