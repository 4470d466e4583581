from django.urls import URLPattern, URLResolver, path

from euchre_league.exchange.views import exports, imports

app_name = "exchange"
urlpatterns: list[URLPattern | URLResolver] = [
    path("l/<slug:slug>/imports/", imports.imports, name="imports"),
    path("l/<slug:slug>/imports/templates/<slug:shape>.csv", imports.template, name="template"),
    path("l/<slug:slug>/imports/<uuid:uuid>/", imports.one_import, name="import"),
    path("l/<slug:slug>/imports/<uuid:uuid>/undo/", imports.undo, name="undo"),
    path("l/<slug:slug>/export/", exports.exports, name="exports"),
    path("l/<slug:slug>/export/league.json", exports.whole_league, name="league"),
    path("l/<slug:slug>/export/league.json.gz", exports.whole_league, {"compressed": True}, "gzip"),
    path("l/<slug:slug>/tables/<slug:name>.<slug:kind>", exports.table, name="table"),
    path("l/<slug:slug>/nights/<int:night>/results.<slug:kind>", exports.night_table, name="night"),
    path(
        "l/<slug:slug>/teams/<int:competition>/table.<slug:kind>", exports.team_table, name="teams"
    ),
]
