from django.urls import include, path

from euchre_league.events.views import (
    attendee,
    live,
    overview,
    paper,
    people,
    purse,
    rounds,
    self_check_in,
    setup,
    tables,
    totals,
)

of_a_night = [
    path("", overview.night, name="night"),
    path("seat/", live.seat, name="seat"),
    path("results/", live.results, name="results"),
    path("board/", live.board, name="board"),
    path("settings/", setup.settings, name="settings"),
    path("purse/", purse.purse, name="purse"),
    path("players/", people.players, name="players"),
    path("players/<int:player>/", attendee.player, name="player"),
    path("totals/", totals.totals, name="totals"),
    path("rounds/<int:number>/", rounds.one_round, name="round"),
    path("rounds/<int:number>/tables/<int:table>/", tables.result, name="result"),
    path("tables/<int:table>/", tables.table, name="table"),
    path("paper/", paper.paper, name="paper"),
    path("paper/chart/", paper.chart, name="chart"),
    path("paper/signs/", paper.signs, name="signs"),
    path("paper/check-in/", self_check_in.sign, name="check_in_sign"),
    path("paper/cards/", paper.cards, name="cards"),
    path("paper/sheets/", paper.sheets, name="sheets"),
]

app_name = "events"
urlpatterns = [
    path("l/<slug:slug>/nights/<int:night>/", include(of_a_night)),
    path("check-in/", self_check_in.self_check_in, name="self_check_in"),
    path("l/<slug:slug>/nights/", setup.nights, name="list"),
    path("l/<slug:slug>/nights/new/", setup.new_night, name="new"),
    path("charts/", paper.rotations, name="rotations"),
    path("score-sheets/", paper.blank_sheets, name="blank_sheets"),
]
