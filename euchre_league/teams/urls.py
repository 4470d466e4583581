from django.urls import path

from euchre_league.teams.views import competitions

app_name = "teams"
urlpatterns = [path("l/<slug:slug>/teams/", competitions.competition_list, name="list")]
