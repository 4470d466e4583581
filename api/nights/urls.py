from django.urls import include, path

from api.nights.views import nights, players, rounds, tables, totals

of_a_night = [
    path("", nights.NightDetail.as_view(), name="night"),
    path("results/", nights.Results.as_view(), name="night_results"),
    path("draw/", nights.Draw.as_view(), name="night_draw"),
    path("clock/", nights.Clock.as_view(), name="night_clock"),
    path("finish/", nights.Finish.as_view(), name="night_finish"),
    path("reopen/", nights.Reopen.as_view(), name="night_reopen"),
    path("players/", players.PlayerList.as_view(), name="night_players"),
    path("players/<str:player>/", players.PlayerDetail.as_view(), name="night_player"),
    path("players/<str:player>/replace/", players.Replace.as_view(), name="night_replace"),
    path("totals/", totals.Totals.as_view(), name="night_totals"),
    path("chart/", rounds.Chart.as_view(), name="night_chart"),
    path("rounds/<int:number>/", rounds.RoundDetail.as_view(), name="night_round"),
    path("rounds/<int:number>/start/", rounds.Start.as_view(), name="night_start"),
    path("rounds/<int:number>/take-back/", rounds.TakeBack.as_view(), name="night_take_back"),
    path("rounds/<int:number>/call-time/", rounds.CallTime.as_view(), name="night_call_time"),
    path("rounds/<int:number>/swap/", rounds.Swap.as_view(), name="night_swap"),
    path("rounds/<int:number>/scores/", rounds.Scores.as_view(), name="night_scores"),
    path(
        "rounds/<int:number>/tables/<int:table>/confirm/",
        tables.Confirm.as_view(),
        name="night_confirm",
    ),
    path("tables/<int:table>/", tables.TableDetail.as_view(), name="night_table"),
    path("tables/<int:table>/renew-key/", tables.RenewKey.as_view(), name="night_renew_key"),
    path("keys/", tables.KeyList.as_view(), name="night_keys"),
]

urlpatterns = [
    path("leagues/<slug:slug>/nights/<str:night>/", include(of_a_night)),
    path("leagues/<slug:slug>/nights/", nights.NightList.as_view(), name="nights"),
]
