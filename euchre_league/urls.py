from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("api.urls")),
    path("", include("euchre_league.server.urls")),
    path("", include("euchre_league.base.urls")),
    path("", include("euchre_league.leagues.urls")),
    path("", include("euchre_league.accounts.urls")),
    path("", include("euchre_league.games.urls")),
    path("", include("euchre_league.events.urls")),
    path("", include("euchre_league.standings.urls")),
    path("", include("euchre_league.exchange.urls")),
    path("", include("euchre_league.organiser.urls")),
]
