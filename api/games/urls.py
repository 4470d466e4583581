from django.urls import path

from api.games import game, hands, starting

urlpatterns = [
    path("games/<str:id>/", game.OneGame.as_view(), name="game"),
    path("games/<str:id>/hands/", hands.Hands.as_view(), name="hands"),
    path("games/<str:id>/hands/<str:hand>/", hands.OneHand.as_view(), name="hand"),
    path("games/<str:id>/hands/<str:hand>/insert/", hands.Insert.as_view(), name="insert"),
    path("games/<str:id>/dealer/", hands.Dealer.as_view(), name="dealer"),
    path("games/<str:id>/call-time/", game.CallTime.as_view(), name="call_time"),
    path("games/<str:id>/abandon/", game.Abandon.as_view(), name="abandon"),
    path("games/<str:id>/resume/", game.Resume.as_view(), name="resume"),
    path("games/<str:id>/restore/", game.Restore.as_view(), name="restore"),
    path("games/<str:id>/join/", game.Join.as_view(), name="join"),
    path("games/<str:id>/history/", game.History.as_view(), name="history"),
    path("games/", starting.QuickGames.as_view(), name="quick_games"),
    path("leagues/<slug:slug>/games/", starting.LeagueGames.as_view(), name="games"),
]
