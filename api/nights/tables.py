"""Calls about a night's tables and their keys."""

from typing import Any

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from api.calls import call
from api.fields import Id, Strict, Text
from api.games.schemas import numbers
from api.nights import schemas
from api.nights.night import NightView, runs, watches
from api.nights.showing import key_json, table_json
from euchre_league.base.headers import NO_STORE
from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.events.models import Night
from euchre_league.events.snapshots import progress_of, snapshot
from euchre_league.leagues.models import Role


class ConfirmScoreSerializer(Strict):
    scores = numbers("As they were shown to whoever confirms.", max_length=3)
    player = Id(required=False, help_text="Who confirms. Only an organiser may leave it out.")


class NightKeysSerializer(Serializer[Any]):
    tables = schemas.NightKeySerializer(many=True)
    watcher = schemas.NightKeySerializer()


class OneTable(NightView):
    @watches("Read a table in the current round, with its game", schemas.NightTableSerializer)
    def get(self, request: Request, night: Night, table: int) -> HttpResponseBase:
        seated = snapshot(night).live_round(night.current_round or 1)
        found = seated.table(table)
        return self.polled(night, lambda: table_json(request, found), progress_of(seated))


class Confirm(NightView):
    @call(
        "Confirm a table's score",
        key=Role.SCOREKEEPER,
        body=ConfirmScoreSerializer,
        answer=schemas.NightTableSerializer,
        about="The table's own key will do.",
        example={"scores": [9, 5], "player": "12"},
    )
    def post(self, request: Request, night: Night, number: int, table: int) -> Response:
        given = self.read(ConfirmScoreSerializer)
        if "player" not in given:
            self.access.require(Role.ORGANISER)
        night = services.confirm_score(night, number, table, given["scores"], given.get("player"))
        return Response(table_json(request, Hall(night).live_round(number).table(table)))


class Keys(NightView):
    @runs(
        "Read a night's keys",
        NightKeysSerializer,
        about="They end when the key that asked for them does.",
    )
    def get(self, request: Request, night: Night) -> Response:
        keys = services.table_keys(night, services.tables_needed(Hall(night)), self.access.key)
        tables = [key_json(request, table, key) for table, key in keys.items()]
        watcher = key_json(request, None, services.watcher_key(night, self.access.key))
        return Response({"tables": tables, "watcher": watcher}, headers=NO_STORE)


class RenewQuery(Strict):
    old = Text(required=False, help_text="The id of the key to revoke: then safe to send again.")


class RenewKey(NightView):
    @runs(
        "Revoke a table's key, and make another",
        schemas.NightKeySerializer,
        query=RenewQuery,
        statuses=(201,),
    )
    def post(self, request: Request, night: Night, table: int) -> Response:
        key = services.renew_table_key(night, table, self.access, **self.query)
        return Response(key_json(request, table, key), status=201, headers=NO_STORE)
