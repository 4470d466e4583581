from django.urls import include, path

from api.organising.views import keys, log, merges, players, seasons

_of_a_league = [
    path("players/", players.PlayerList.as_view(), name="players"),
    path("players/<str:id>/", players.PlayerDetail.as_view(), name="player"),
    path("players/<str:id>/forget/", players.Forget.as_view(), name="forget"),
    path("merges/", merges.MergeList.as_view(), name="merges"),
    path("merges/<str:id>/", merges.MergeDetail.as_view(), name="merge"),
    path("seasons/", seasons.SeasonList.as_view(), name="seasons"),
    path("seasons/<str:id>/", seasons.SeasonDetail.as_view(), name="season"),
    path("keys/", keys.KeyList.as_view(), name="keys"),
    path("keys/<str:id>/", keys.KeyDetail.as_view(), name="key"),
    path("keys/<str:id>/replace/", keys.ReplaceKey.as_view(), name="replace_key"),
    path("log/", log.Log.as_view(), name="log"),
]

urlpatterns = [path("leagues/<slug:slug>/", include(_of_a_league))]
