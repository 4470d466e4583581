from django.urls import include, path

from euchre_league.games.views import (
    app,
    details,
    game_list,
    hands,
    home,
    new_games,
    presets,
    sheet,
    substitutions,
    table,
)

of_a_game = [
    path("", table.table, name="table"),
    path("share/", table.share, name="share"),
    path("sheet/", sheet.sheet, name="sheet"),
    path("hands/new/", hands.record, name="record"),
    path("hands/<uuid:hand>/", hands.correct, name="correct"),
    path("hands/<uuid:hand>/insert/", hands.insert, name="insert"),
    path("hands/<uuid:hand>/remove/", hands.remove, name="remove"),
    path("hands/<uuid:hand>/restore/", hands.restore, name="restore_hand"),
    path("details/", details.details, name="details"),
    path("substitute/", substitutions.substitute, name="substitute"),
    path("substitute/remove/", substitutions.remove, name="remove_substitution"),
    path("join/", details.join, name="join"),
    path("delete/", details.delete, name="delete"),
    path("rematch/", new_games.rematch, name="rematch"),
    *(path(f"{how}/", details.end, {"how": how}, name=how) for how in details.ENDINGS),
]

app_name = "games"
urlpatterns = [
    path("", home.home, name="home"),
    path("games/", home.all_games, name="this_phone"),
    path("quick/", new_games.quick_game, name="quick"),
    path("l/<slug:slug>/games/", game_list.games, name="list"),
    path("l/<slug:slug>/games/new/", new_games.new_game, name="new"),
    path("l/<slug:slug>/games/presets/", presets.presets, name="presets"),
    path("l/<slug:slug>/games/presets/<int:preset>/delete/", presets.delete, name="delete_preset"),
    path("g/<uuid:uuid>/", include(of_a_game)),
    path("app/status/", app.status, name="status"),
    path("app/offline/", app.offline, name="offline"),
    path("app/kit/", app.kit, name="kit"),
    path("app/manifest.json", app.manifest, name="manifest"),
    path("service-worker.js", app.service_worker, name="service_worker"),
]
