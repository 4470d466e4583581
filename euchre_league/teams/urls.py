from django.urls import include, path

from euchre_league.teams.views import calendars, competitions, entries, matches, ties

of_a_competition = [
    path("", competitions.overview, name="competition"),
    path("settings/", competitions.settings, name="settings"),
    path("teams/", entries.teams, name="teams"),
    path("teams/<int:team>/", entries.one_team, name="team"),
    path("matches/", matches.matches, name="matches"),
    path("matches/<int:match>/", matches.one_match, name="match"),
    path("rounds/<str:stage>/<int:number>/", matches.one_round, name="round"),
    path("ties/", ties.ties, name="ties"),
    path("calendar/", calendars.calendar, name="calendar"),
    path("calendar.ics", calendars.feed, name="feed"),
]

app_name = "teams"
urlpatterns = [
    path("l/<slug:slug>/teams/<int:competition>/", include(of_a_competition)),
    path("l/<slug:slug>/teams/", competitions.competition_list, name="list"),
    path("l/<slug:slug>/teams/new/", competitions.new_competition, name="new"),
]
