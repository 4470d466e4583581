from django.urls import path

from euchre_league.help import views

app_name = "help"
urlpatterns = [
    path("help/", views.topic, name="contents"),
    path("help/<slug:name>/", views.topic, name="topic"),
]
