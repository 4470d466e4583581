from django.urls import URLPattern, URLResolver, path

from euchre_league.exchange import views

app_name = "exchange"
urlpatterns: list[URLPattern | URLResolver] = [
    path("l/<slug:slug>/imports/", views.imports, name="imports"),
    path("l/<slug:slug>/imports/templates/<slug:shape>.csv", views.template, name="template"),
    path("l/<slug:slug>/imports/<uuid:uuid>/", views.one_import, name="import"),
    path("l/<slug:slug>/imports/<uuid:uuid>/undo/", views.undo, name="undo"),
]
