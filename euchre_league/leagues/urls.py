from django.urls import path

from euchre_league.leagues import views

app_name = "leagues"
urlpatterns = [
    path("k/<str:token>/", views.take_key, name="key"),
    path("open/", views.open_link, name="open_link"),
]
