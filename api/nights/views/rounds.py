"""Views of a night's rounds."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.nights.serializers import requests, responses
from api.nights.views.base import NightView, polled_schema
from api.rotations.serializers import FairnessSerializer
from api.schema import example
from euchre_league.base.addresses import shareable_url
from euchre_league.events import services
from euchre_league.events.describe import fairness_in_words
from euchre_league.events.hall import Hall, SeatedRound
from euchre_league.events.models import Night
from euchre_league.events.snapshots import Snapshot, progress_of, snapshot
from euchre_league.leagues.models import Role


class RoundView(NightView):
    serializer_class = responses.NightRoundSerializer

    def respond_with_round(self, night: Night, status: int = 200) -> Response:
        return self.respond(Hall(night).live_round(self.kwargs["number"]), status)


class Chart(RoundView):
    roles = {"GET": Role.WATCHER}

    @polled_schema(
        "Read all of a night's rounds, and how fair they are", responses.NightChartSerializer
    )
    def get(self, request: Request, **path: Any) -> HttpResponseBase:
        night = self.night
        playing = night.league.games.filter(night_table__round__night=night, status="playing")
        versions = dict(playing.order_by("pk").values_list("pk", "version"))

        def body() -> object:
            # Put together a round at a time, since the largest night has 10,000 seats.
            state = snapshot(night)
            rounds = [self._cached_round(state, each, versions) for each in state.rounds]
            summary = " ".join(fairness_in_words(state.fairness, partners=night.has_partners))
            fairness = {**FairnessSerializer(state.fairness).data, "summary": summary}
            return {"rounds": rounds, "fairness": fairness}

        return self.respond_if_changed(body, versions)

    def _cached_round(
        self, state: Snapshot, seated: SeatedRound, versions: dict[int, int]
    ) -> object:
        """Serialize a round again only when the version of one of its games in play has changed."""
        in_play = [versions.get(table.row.game_id) for table in seated.tables if table.row]

        def serialize() -> object:
            return self.serialized(state.live_round(seated.number) if any(in_play) else seated)

        tag = in_play, shareable_url(self.request, "/")
        return state.keep(f"round {seated.number}", serialize, tag)


class RoundDetail(RoundView):
    roles = {"GET": Role.WATCHER}

    @polled_schema(
        "Read a round: its seats, and which tables are still playing",
        responses.NightRoundSerializer,
    )
    def get(self, request: Request, number: int, **path: Any) -> HttpResponseBase:
        seated = snapshot(self.night).live_round(number)
        return self.respond_if_changed(lambda: self.serialized(seated), progress_of(seated))


class Start(RoundView):
    roles = {"POST": Role.ORGANISER}
    query_serializers = {"POST": requests.AnywayQuery}

    @extend_schema(
        summary="Start a round",
        description="It makes the games.",
        responses=dict.fromkeys((200, 201), responses.NightRoundSerializer),
    )
    def post(self, request: Request, number: int, **path: Any) -> Response:
        night = services.start_round(self.night, number, self.actor, **self.query)
        return self.respond_with_round(night, 201 if self.night.current_round < number else 200)


class TakeBack(NightView):
    roles = {"POST": Role.ORGANISER}

    @extend_schema(
        summary="Take back the start of a round", description="Only while it has no score."
    )
    def post(self, request: Request, number: int, **path: Any) -> Response:
        return self.respond(services.take_back_round(self.night, number, self.actor))


class CallTime(RoundView):
    roles = {"POST": Role.ORGANISER}

    @extend_schema(
        summary="Call time on a round", description="Games that have hands end as they stand."
    )
    def post(self, request: Request, number: int, **path: Any) -> Response:
        return self.respond_with_round(services.call_time(self.night, number, self.actor))


class Swap(RoundView):
    roles = {"POST": Role.ORGANISER}
    query_serializers = {"POST": requests.AnywayQuery}
    body_serializers = {"POST": requests.SwapSerializer}

    @extend_schema(
        summary="Swap two seats",
        description="A swap that changes a finished game's score gets 409 `changes_score` first.",
        examples=example({"players": ["12", "15"]}),
    )
    def post(self, request: Request, number: int, **path: Any) -> Response:
        given = self.validated_body()
        players, seen = tuple(given["players"]), given.get("seen")
        night = services.swap_seats(self.night, number, players, self.actor, seen, **self.query)
        return self.respond_with_round(night)


class Scores(RoundView):
    roles = {"POST": Role.ORGANISER}
    body_serializers = {"POST": requests.PaperScoresSerializer}

    @extend_schema(
        summary="Enter or correct final scores",
        description="For any started round. All or nothing: `problems` lists the refused tables.",
        examples=example({"scores": [{"table": 1, "final": [9, 5], "lone_marches": [1, 0, 0, 0]}]}),
    )
    def post(self, request: Request, number: int, **path: Any) -> Response:
        scores = [services.PaperScore(**each) for each in self.validated_body()["scores"]]
        return self.respond_with_round(
            services.enter_scores(self.night, number, scores, self.actor)
        )
