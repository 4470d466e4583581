"""Views of a night's tables and their keys."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.nights.serializers import requests, responses
from api.nights.views.base import NightView, polled_schema
from api.schema import example
from euchre_league.base.middleware.headers import NO_STORE
from euchre_league.events import services
from euchre_league.events.check_in_codes import check_in_path
from euchre_league.events.hall import Hall
from euchre_league.events.snapshots import progress_of, snapshot
from euchre_league.leagues.models import Role


class TableDetail(NightView):
    roles = {"GET": Role.WATCHER}
    serializer_class = responses.NightTableSerializer

    @polled_schema("Read a table in the current round, with its game", serializer_class)
    def get(self, request: Request, table: int, **path: Any) -> HttpResponseBase:
        seated = snapshot(self.night).live_round(self.night.current_round or 1)
        found = seated.table(table)
        return self.respond_if_changed(lambda: self.serialized(found), progress_of(seated))


class Confirm(NightView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": requests.ConfirmScoreSerializer}
    serializer_class = responses.NightTableSerializer

    @extend_schema(
        summary="Confirm a table's score",
        description="The table's own key will do.",
        examples=example({"scores": [9, 5], "player": "12"}),
    )
    def post(self, request: Request, number: int, table: int, **path: Any) -> Response:
        given = self.validated_body()
        scores, player = given["scores"], given.get("player")
        if player is None:
            self.access.require(Role.ORGANISER)
        night = services.confirm_score(
            self.night, number, table, scores, player, winner=given.get("winner")
        )
        return self.respond(Hall(night).live_round(number).table(table))


class KeyList(NightView):
    roles = {"GET": Role.ORGANISER}
    serializer_class = responses.NightKeysSerializer

    @extend_schema(
        summary="Read a night's keys", description="They end when the key that asked for them does."
    )
    def get(self, request: Request, **path: Any) -> Response:
        night, through = self.night, self.access.key
        keys = services.table_keys(night, services.tables_needed(Hall(night)), through)
        watcher = None, services.watcher_key(night, through)
        check_in = check_in_path(night, through)
        body = {"tables": list(keys.items()), "watcher": watcher, "check_in": check_in}
        return self.respond(body, headers=NO_STORE)


class RenewKey(NightView):
    roles = {"POST": Role.ORGANISER}
    query_serializers = {"POST": requests.RenewQuery}
    serializer_class = responses.NightKeySerializer

    @extend_schema(
        summary="Revoke a table's key, and make another", responses={201: serializer_class}
    )
    def post(self, request: Request, table: int, **path: Any) -> Response:
        key = services.renew_table_key(self.night, table, self.access, **self.query)
        return self.respond((table, key), 201, NO_STORE)
