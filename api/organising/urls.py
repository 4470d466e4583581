from django.urls import include, path

from api.organising import keys, log, merges, players, seasons

_of_a_league = [
    path("players/", players.Players.as_view(), name="players"),
    path("players/<str:id>/", players.OnePlayer.as_view(), name="player"),
    path("players/<str:id>/forget/", players.Forget.as_view(), name="forget"),
    path("merges/", merges.Merges.as_view(), name="merges"),
    path("merges/<str:id>/", merges.OneMerge.as_view(), name="merge"),
    path("seasons/", seasons.Seasons.as_view(), name="seasons"),
    path("seasons/<str:id>/", seasons.OneSeason.as_view(), name="season"),
    path("keys/", keys.Keys.as_view(), name="keys"),
    path("keys/<str:id>/", keys.OneKey.as_view(), name="key"),
    path("keys/<str:id>/replace/", keys.Replace.as_view(), name="replace_key"),
    path("log/", log.Log.as_view(), name="log"),
]

urlpatterns = [path("leagues/<slug:slug>/", include(_of_a_league))]
