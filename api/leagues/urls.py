from django.urls import path

from api.leagues import views

urlpatterns = [
    path("leagues/", views.LeagueList.as_view(), name="leagues"),
    path("leagues/<slug:slug>/", views.LeagueDetail.as_view(), name="league"),
    path("leagues/<slug:slug>/restore/", views.LeagueRestore.as_view(), name="restore_league"),
    path("leagues/<slug:slug>/presets/", views.SavedPresetList.as_view(), name="saved_presets"),
    path(
        "leagues/<slug:slug>/presets/<str:id>/",
        views.SavedPresetDetail.as_view(),
        name="saved_preset",
    ),
]
