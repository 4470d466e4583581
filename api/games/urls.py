from django.urls import path

from api.games.views import games, hands, substitutions

urlpatterns = [
    path("games/<str:id>/", games.GameDetail.as_view(), name="game"),
    path("games/<str:id>/hands/", hands.HandList.as_view(), name="hands"),
    path("games/<str:id>/hands/<str:hand>/", hands.HandDetail.as_view(), name="hand"),
    path("games/<str:id>/hands/<str:hand>/insert/", hands.InsertHand.as_view(), name="insert"),
    path(
        "games/<str:id>/substitutions/",
        substitutions.SubstitutionList.as_view(),
        name="substitutions",
    ),
    path(
        "games/<str:id>/substitutions/<str:seat>/<str:from_hand>/",
        substitutions.SubstitutionDetail.as_view(),
        name="substitution",
    ),
    path("games/<str:id>/dealer/", hands.Dealer.as_view(), name="dealer"),
    path("games/<str:id>/call-time/", games.CallTime.as_view(), name="call_time"),
    path("games/<str:id>/abandon/", games.Abandon.as_view(), name="abandon"),
    path("games/<str:id>/resume/", games.Resume.as_view(), name="resume"),
    path("games/<str:id>/restore/", games.Restore.as_view(), name="restore"),
    path("games/<str:id>/rematch/", games.Rematch.as_view(), name="rematch"),
    path("games/<str:id>/join/", games.Join.as_view(), name="join"),
    path("games/<str:id>/history/", games.History.as_view(), name="history"),
    path("games/", games.QuickGames.as_view(), name="quick_games"),
    path("leagues/<slug:slug>/games/", games.GameList.as_view(), name="games"),
]
