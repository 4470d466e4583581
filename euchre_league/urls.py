from django.urls import include, path

handler400 = "euchre_league.server.error_views.bad_request"
handler403 = "euchre_league.base.error_views.forbidden"
handler404 = "euchre_league.base.error_views.not_found"
handler500 = "euchre_league.server.error_views.server_error"

urlpatterns = [
    path("api/v1/", include("api.urls")),
    path("", include("euchre_league.server.urls")),
    path("", include("euchre_league.base.urls")),
    path("", include("euchre_league.help.urls")),
    path("", include("euchre_league.leagues.urls")),
    path("", include("euchre_league.accounts.urls")),
    path("", include("euchre_league.games.urls")),
    path("", include("euchre_league.events.urls")),
    path("", include("euchre_league.teams.urls")),
    path("", include("euchre_league.standings.urls")),
    path("", include("euchre_league.recaps.urls")),
    path("", include("euchre_league.previews.urls")),
    path("", include("euchre_league.front.urls")),
    path("", include("euchre_league.exchange.urls")),
    path("", include("euchre_league.organiser.urls")),
    path("host/", include("euchre_league.host.urls")),
]
