from django.urls import include, path

from api.nights import night, people, rounds, tables

of_a_night = [
    path("", night.OneNight.as_view(), name="night"),
    path("results/", night.Results.as_view(), name="night_results"),
    path("draw/", night.Draw.as_view(), name="night_draw"),
    path("clock/", night.Clock.as_view(), name="night_clock"),
    path("finish/", night.Finish.as_view(), name="night_finish"),
    path("reopen/", night.Reopen.as_view(), name="night_reopen"),
    path("players/", people.Players.as_view(), name="night_players"),
    path("players/<str:player>/", people.OnePlayer.as_view(), name="night_player"),
    path("players/<str:player>/replace/", people.Replace.as_view(), name="night_replace"),
    path("chart/", rounds.Chart.as_view(), name="night_chart"),
    path("rounds/<int:number>/", rounds.OneRound.as_view(), name="night_round"),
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
    path("tables/<int:table>/", tables.OneTable.as_view(), name="night_table"),
    path("tables/<int:table>/renew-key/", tables.RenewKey.as_view(), name="night_renew_key"),
    path("keys/", tables.Keys.as_view(), name="night_keys"),
]

urlpatterns = [
    path("leagues/<slug:slug>/nights/<str:night>/", include(of_a_night)),
    path("leagues/<slug:slug>/nights/", night.Nights.as_view(), name="nights"),
]
