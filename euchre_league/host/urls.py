from django.urls import include, path

from euchre_league.host.views import access, backups, leagues

_of_a_league = [
    path("", leagues.league, name="league"),
    path("link/", leagues.new_link, name="new_link"),
    path("delete/", leagues.delete, name="delete"),
    path("restore/", leagues.restore, name="restore"),
    path("remove/", leagues.remove, name="remove"),
]

app_name = "host"
urlpatterns = [
    path("", leagues.home, name="home"),
    path("open/", access.open_link, name="open"),
    path("close/", access.close, name="close"),
    path("backup/", backups.download, name="backup"),
    path("new-league/", leagues.new_league, name="new_league"),
    path("leagues/<slug:slug>/", include(_of_a_league)),
]
