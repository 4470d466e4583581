from django.urls import path

from api.exports import views

urlpatterns = [
    path("leagues/<slug:slug>/export/", views.Export.as_view()),
    path("leagues/<slug:slug>/tables/<slug:table>.<slug:kind>", views.LeagueTable.as_view()),
    path("leagues/<slug:slug>/nights/<str:night>/results.<slug:kind>", views.NightTable.as_view()),
    path(
        "leagues/<slug:slug>/competitions/<str:competition>/table.<slug:kind>",
        views.TeamTable.as_view(),
    ),
]
