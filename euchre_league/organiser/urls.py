from django.urls import include, path

from euchre_league.organiser.views import (
    deletion,
    games,
    home,
    keys,
    log,
    new_league,
    players,
    seasons,
    settings,
)

_of_a_league = [
    path("", home.home, name="home"),
    path("welcome/", new_league.welcome, name="welcome"),
    path("welcome/print/", new_league.link_sheet, name="link_sheet"),
    path("settings/", settings.settings, name="settings"),
    path("delete/", deletion.delete, name="delete_league"),
    path("restore/", deletion.restore, name="restore_league"),
    path("seasons/", seasons.seasons, name="seasons"),
    path("seasons/<int:pk>/", seasons.season, name="season"),
    path("seasons/<int:pk>/delete/", seasons.delete, name="delete_season"),
    path("players/", players.players, name="players"),
    path("players/<int:pk>/", players.player, name="player"),
    path("players/<int:pk>/merge/", players.merge, name="merge"),
    path("players/<int:pk>/forget/", players.forget, name="forget"),
    path("merges/<int:pk>/undo/", players.undo_merge, name="undo_merge"),
    path("keys/", keys.keys, name="keys"),
    path("keys/<slug:pk>/", keys.key, name="key"),
    path("keys/<slug:pk>/revoke/", keys.revoke, name="revoke_key"),
    path("keys/<slug:pk>/replace/", keys.replace, name="replace_key"),
    path("games/open/", games.open_games, name="open_games"),
    path("games/deleted/", games.deleted_games, name="deleted_games"),
    path("games/deleted/<uuid:uuid>/", games.deleted_game, name="deleted_game"),
    *(path(f"games/<uuid:uuid>/{how}/", games.act, {"how": how}, name=how) for how in games.ACTS),
    path("log/", log.log, name="log"),
]

app_name = "organiser"
urlpatterns = [
    path("leagues/new/", new_league.found, name="found"),
    path("l/<slug:slug>/organise/", include(_of_a_league)),
]
