from django.urls import include, path

from euchre_league.organiser.views import founding, home

_of_a_league = [
    path("", home.home, name="home"),
    path("welcome/", founding.welcome, name="welcome"),
]

app_name = "organiser"
urlpatterns = [
    path("leagues/new/", founding.found, name="found"),
    path("l/<slug:slug>/organise/", include(_of_a_league)),
]
