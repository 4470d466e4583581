from django.urls import include, path

from api.standings import honours, league, odds, players, ranking

_of_a_league = [
    path("standings/", league.Standings.as_view(), name="standings"),
    path("stats/", league.Stats.as_view(), name="stats"),
    path("pairs/", league.Pairs.as_view(), name="pairs"),
    path("records/", honours.Records.as_view(), name="records"),
    path("champions/", honours.Champions.as_view(), name="champions"),
    path("ranking/", ranking.Ranking.as_view(), name="ranking"),
    path("partnerships/", players.Partnerships.as_view(), name="partnerships"),
    path("players/<str:id>/stats/", players.PlayerStats.as_view(), name="player_stats"),
    path("players/<str:id>/against/<str:other>/", players.HeadToHead.as_view(), name="against"),
]

urlpatterns = [
    path("games/<str:id>/odds/", odds.GameOdds.as_view(), name="odds"),
    path("leagues/<slug:slug>/", include(_of_a_league)),
]
