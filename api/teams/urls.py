from django.urls import include, path

from api.teams.views import competitions, entries, matches

of_a_competition = [
    path("", competitions.CompetitionDetail.as_view(), name="competition"),
    path("draw/", competitions.Draw.as_view(), name="competition_draw"),
    path("table/", competitions.Table.as_view(), name="competition_table"),
    path("table/ties/", competitions.Ties.as_view(), name="competition_ties"),
    path("calendar/", competitions.Calendar.as_view(), name="competition_calendar"),
    path("calendar/renew/", competitions.RenewCalendar.as_view(), name="competition_renew"),
    path("teams/", entries.TeamList.as_view(), name="competition_teams"),
    path("teams/<str:team>/", entries.TeamDetail.as_view(), name="competition_team"),
    path("teams/<str:team>/withdraw/", entries.Withdraw.as_view(), name="competition_withdraw"),
    path("rounds/", matches.RoundList.as_view(), name="competition_rounds"),
    path(
        "rounds/<str:stage>/<int:number>/", matches.RoundDetail.as_view(), name="competition_round"
    ),
    path("matches/", matches.MatchList.as_view(), name="competition_matches"),
    path("matches/<str:match>/", matches.MatchDetail.as_view(), name="competition_match"),
    path("matches/<str:match>/games/", matches.Games.as_view(), name="competition_games"),
    path("matches/<str:match>/forfeit/", matches.Forfeit.as_view(), name="competition_forfeit"),
]

urlpatterns = [
    path("leagues/<slug:slug>/competitions/<str:competition>/", include(of_a_competition)),
    path(
        "leagues/<slug:slug>/competitions/",
        competitions.CompetitionList.as_view(),
        name="competitions",
    ),
]
