from django.urls import path

from euchre_league.front import views

app_name = "front"
urlpatterns = [
    path("l/<slug:slug>/find/", views.find, name="find"),
    path("l/<slug:slug>/this-is-me/", views.this_is_me, name="this_is_me"),
    path("l/<slug:slug>/not-me/", views.not_me, name="not_me"),
    path("leagues/remove/", views.remove_league, name="remove_league"),
    path("my-rows.css", views.my_rows, name="my_rows"),
]
