"""Views of a night as a whole."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.nights.serializers import requests, responses
from api.nights.views.base import NightView, polled_schema
from api.pagination import PageQuery
from api.schema import example
from api.views import LeagueView
from euchre_league.events import services
from euchre_league.events.purse import published_envelopes, settlement_of
from euchre_league.events.results import results_of
from euchre_league.events.snapshots import snapshot
from euchre_league.leagues.models import Role


class NightList(LeagueView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": requests.NewNightSerializer}
    serializer_class = responses.NightSerializer

    @extend_schema(summary="List a league's nights", responses=serializer_class(many=True))
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_page(self.league.nights.all())

    @extend_schema(
        summary="Make a night",
        description="A setting that is left out is as on the league's last night.",
        responses={200: serializer_class, 201: serializer_class},
        examples=example({"name": "Friday night", "rules": {"hands": 8}, "round_count": 6}),
    )
    def post(self, request: Request, **path: Any) -> Response:
        given = self.validated_body()
        night, new = services.create_night(self.league, given, self.actor, given.get("uuid"))
        return self.respond(night, 201 if new else 200)


class NightDetail(NightView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": requests.NightSettingsSerializer}

    @polled_schema("Read a night", responses.NightSerializer)
    def get(self, request: Request, **path: Any) -> HttpResponseBase:
        return self.respond_if_changed(
            lambda: self.serialized(self.night), self.access.can_organise
        )

    @extend_schema(summary="Change a night's settings", examples=example({"round_count": 8}))
    def patch(self, request: Request, **path: Any) -> Response:
        return self.respond(services.change_settings(self.night, self.validated_body(), self.actor))

    @extend_schema(
        summary="Delete a night", description="Its games go to the league's deleted games."
    )
    def delete(self, request: Request, **path: Any) -> Response:
        services.delete_night(self.night, self.actor)
        return self.respond(self.night)


class Draw(NightView):
    roles = {"POST": Role.ORGANISER}

    @extend_schema(summary="Draw a night's seats", description="Starting round 1 draws them too.")
    def post(self, request: Request, **path: Any) -> Response:
        return self.respond(services.draw_seats(self.night))


class Clock(NightView):
    roles = {"PUT": Role.ORGANISER}
    body_serializers = {"PUT": requests.SetClockSerializer}

    @extend_schema(
        summary="Run, pause or hide the round clock",
        examples=example({"state": "running", "minutes": 20}),
    )
    def put(self, request: Request, **path: Any) -> Response:
        return self.respond(services.run_clock(self.night, **self.validated_body()))


class Finish(NightView):
    roles = {"POST": Role.ORGANISER}
    query_serializers = {"POST": requests.AnywayQuery}

    @extend_schema(summary="End a night")
    def post(self, request: Request, **path: Any) -> Response:
        return self.respond(services.finish_night(self.night, self.actor, **self.query))


class Reopen(NightView):
    roles = {"POST": Role.ORGANISER}

    @extend_schema(summary="Reopen a night")
    def post(self, request: Request, **path: Any) -> Response:
        return self.respond(services.reopen_night(self.night, self.actor))


class Results(NightView):
    roles = {"GET": Role.WATCHER}
    serializer_class = responses.NightResultsSerializer

    @polled_schema("Read a night's standings and prizes", serializer_class)
    def get(self, request: Request, **path: Any) -> HttpResponseBase:
        state, to_organiser = snapshot(self.night), self.access.can_organise

        def body() -> dict[str, Any]:
            shown, settlement = dict(vars(results_of(state))), settlement_of(state)
            if to_organiser or published_envelopes(state) is not None:
                shown["payouts"] = settlement.payouts if settlement else []
            return self.serialized(shown | ({"purse": settlement} if to_organiser else {}))

        return self.respond_if_changed(
            lambda: state.keep(f"json:{to_organiser}", body), to_organiser
        )
