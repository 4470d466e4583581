from django.urls import include, path

from euchre_league.standings.pot.views import pot
from euchre_league.standings.views import game, league, players, ranking, weeks

_of_a_league = [
    path("", league.standings, name="standings"),
    path("weeks/", weeks.weeks, name="weeks"),
    path("pairs/", league.pairs, name="pairs"),
    path("champions/", league.seasons, name="champions"),
    path("seasons/<int:season_id>/purse/", pot, name="pot"),
    path("stats/", league.stats, name="stats"),
    path("records/", league.records, name="records"),
    path("partner-grid/", league.grid, name="grid"),
    path("players/<int:player_id>/", players.player, name="player"),
    path("players/<int:player_id>/company/", players.company, name="company"),
    path("head-to-head/", players.head_to_head, name="head_to_head"),
    path("partnerships/", players.partnerships, name="partnerships"),
    path("ranking/", ranking.ranking, name="ranking"),
    path("seasons/<int:season>/ranking/", ranking.season_ranking, name="season_ranking"),
]

app_name = "standings"
urlpatterns = [
    path("l/<slug:slug>/", include(_of_a_league)),
    path("g/<uuid:uuid>/chart/", game.game, name="game"),
]
