from django.urls import path

from euchre_league.base import views

app_name = "base"
urlpatterns = [
    path("language/<slug:code>/", views.language, name="language"),
    path("favicon.ico", views.favicon, name="favicon"),
]
