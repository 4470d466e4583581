from django.urls import path

from euchre_league.server import views

app_name = "server"
urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("health/", views.health_page, name="health"),
]
