from django.urls import include, path

from api.standings import odds, views

_of_a_league = [
    path("standings/", views.Standings.as_view(), name="standings"),
    path("weeks/", views.Weeks.as_view(), name="weeks"),
    path("stats/", views.Stats.as_view(), name="stats"),
    path("pairs/", views.Pairs.as_view(), name="pairs"),
    path("records/", views.Records.as_view(), name="records"),
    path("champions/", views.Champions.as_view(), name="champions"),
    path("ranking/", views.Ranking.as_view(), name="ranking"),
    path("partnerships/", views.Partnerships.as_view(), name="partnerships"),
    path("players/<str:id>/stats/", views.PlayerStats.as_view(), name="player_stats"),
    path("players/<str:id>/against/<str:other>/", views.HeadToHead.as_view(), name="against"),
]

urlpatterns = [
    path("games/<str:id>/odds/", odds.GameOdds.as_view(), name="odds"),
    path("leagues/<slug:slug>/", include(_of_a_league)),
]
