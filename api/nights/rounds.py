"""Calls about a night's rounds."""

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField

from api.fields import Flag, Id, Strict, Text, Whole
from api.games.schemas import numbers
from api.nights import schemas
from api.nights.night import Anyway, NightView, runs, watches
from api.nights.showing import round_json
from api.rotations import fairness_json
from euchre_league.base.addresses import shareable_url
from euchre_league.events import services
from euchre_league.events.hall import Hall, SeatedRound
from euchre_league.events.models import MOST_TABLES, Night
from euchre_league.events.snapshots import Snapshot, progress_of, snapshot

ROUND = schemas.NightRoundSerializer


class SwapSerializer(Strict):
    players = ListField(child=Id(), min_length=2, max_length=2, help_text="Two players' ids.")
    seen = Text(required=False, help_text="The round's `mark`. Makes this safe to send again.")


class PaperScoreSerializer(Strict):
    table = Whole(min_value=1, max_value=MOST_TABLES)
    final = numbers("One a side. Null takes a score back.", allow_null=True, max_length=3)
    lone_marches = numbers(
        "One a seat. Left out, those of the game stay.", required=False, max_length=4
    )
    time_called = Flag(required=False, help_text="The game was cut short.")
    winner = Whole(required=False, help_text="The side, where the score doesn't show it.")
    seen = Whole(required=False, help_text="The game's `version`, so as not to overwrite a change.")
    replace_hands = Flag(required=False, help_text="Goes on after a 409 `has_hands`.")


class PaperScoresSerializer(Strict):
    scores = ListField(child=PaperScoreSerializer(), max_length=MOST_TABLES)


class RoundView(NightView):
    def round(self, night: Night, number: int) -> Response:
        return Response(round_json(self.request, Hall(night).live_round(number)))


class Chart(NightView):
    @watches("Read all of a night's rounds, and how fair they are", schemas.NightChartSerializer)
    def get(self, request: Request, night: Night) -> HttpResponseBase:
        def body() -> object:
            state = snapshot(night)
            rounds = [_kept_round(request, state, each, in_play) for each in state.rounds]
            return {"rounds": rounds, "fairness": fairness_json(state.fairness)}

        playing = night.league.games.filter(night_table__round__night=night, status="playing")
        in_play = dict(playing.order_by("pk").values_list("pk", "version"))
        return self.polled(night, body, in_play)


def _kept_round(
    request: Request, state: Snapshot, seated: SeatedRound, in_play: dict[int, int]
) -> object:
    """A round's JSON, made again only when a game in it has moved on. `in_play` has versions."""
    versions = [in_play.get(table.row.game_id) for table in seated.tables if table.row]

    def work_out() -> object:
        return round_json(request, state.live_round(seated.number) if any(versions) else seated)

    return state.keep(f"round {seated.number}", work_out, (versions, shareable_url(request, "/")))


class OneRound(NightView):
    @watches("Read a round: its seats, and which tables are still playing", ROUND)
    def get(self, request: Request, night: Night, number: int) -> HttpResponseBase:
        seated = snapshot(night).live_round(number)
        return self.polled(night, lambda: round_json(request, seated), progress_of(seated))


class Start(RoundView):
    @runs("Start a round", ROUND, query=Anyway, statuses=(200, 201), about="It makes the games.")
    def post(self, request: Request, night: Night, number: int) -> Response:
        started = services.start_round(night, number, self.access.actor, **self.query)
        answer = self.round(started, number)
        answer.status_code = 201 if night.current_round < number else 200
        return answer


class TakeBack(NightView):
    @runs("Take back the start of a round", about="Only while it has no score.")
    def post(self, request: Request, night: Night, number: int) -> Response:
        return self.answer(services.take_back_round(night, number, self.access.actor))


class CallTime(RoundView):
    @runs("Call time on a round", ROUND, about="Games that have hands end as they stand.")
    def post(self, request: Request, night: Night, number: int) -> Response:
        return self.round(services.call_time(night, number, self.access.actor), number)


class Swap(RoundView):
    @runs(
        "Swap two seats",
        ROUND,
        body=SwapSerializer,
        query=Anyway,
        about="A swap that changes a finished game's score gets 409 `changes_score` first.",
        example={"players": ["12", "15"]},
    )
    def post(self, request: Request, night: Night, number: int) -> Response:
        given = self.read(SwapSerializer)
        players, seen = tuple(given["players"]), given.get("seen")
        night = services.swap_seats(night, number, players, self.access.actor, seen, **self.query)
        return self.round(night, number)


class Scores(RoundView):
    @runs(
        "Enter or correct final scores",
        ROUND,
        body=PaperScoresSerializer,
        about="For any started round. All or nothing: `problems` lists the refused tables.",
        example={"scores": [{"table": 1, "final": [9, 5], "lone_marches": [1, 0, 0, 0]}]},
    )
    def post(self, request: Request, night: Night, number: int) -> Response:
        scores = [
            services.PaperScore(**each) for each in self.read(PaperScoresSerializer)["scores"]
        ]
        return self.round(services.enter_scores(night, number, scores, self.access.actor), number)
