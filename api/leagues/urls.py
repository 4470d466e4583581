from django.urls import path

from api.leagues import views

urlpatterns = [
    path("leagues/", views.LeagueList.as_view(), name="leagues"),
    path("leagues/<slug:slug>/", views.LeagueDetail.as_view(), name="league"),
]
