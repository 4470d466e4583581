"""A league's keys."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.organising import serializers
from api.pagination import PageQuery
from api.schema import example
from api.views import LeagueView
from euchre_league.base.middleware.headers import NO_STORE
from euchre_league.leagues.keys import hand_out
from euchre_league.leagues.models import Key, Role
from euchre_league.organiser import services
from euchre_league.organiser.selectors import one_of

ENDS_HANDED_OUT = (
    "The keys in its `handed_out` are revoked with it, but for those in `keep` and the caller's "
    "own. If yours is there, replace it next."
)


class KeyView(LeagueView):
    serializer_class = serializers.ShownKeySerializer

    def get_object(self) -> Key:
        return one_of(self.league.keys.all(), self.kwargs["id"])

    def show(self, key: Key, status: int = 200) -> Response:
        """Call `hand_out` first, unless the key is revoked or the caller has just made it."""
        return self.respond(key, status, NO_STORE)

    @property
    def keep(self) -> list[str]:
        return str(self.query.get("keep", "")).split(",")


class KeyList(KeyView):
    roles = {"GET": Role.ORGANISER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewKeySerializer}

    def get_serializer_class(self) -> Any:
        return serializers.ListedKeySerializer if self.method == "GET" else self.serializer_class

    @extend_schema(
        summary="List a league's keys, without their secrets",
        responses=serializers.ListedKeySerializer(many=True),
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(self.league.keys.order_by("created_at", "id"))

    @extend_schema(
        summary="Make a key",
        responses={201: serializers.ShownKeySerializer},
        examples=example({"name": "The club's tablet", "role": "scorekeeper"}),
    )
    def post(self, request: Request, slug: str) -> Response:
        return self.show(services.add_key(self.league, self.actor, **self.validated_body()), 201)


class KeyDetail(KeyView):
    roles = {"GET": Role.ORGANISER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    query_serializers = {"DELETE": serializers.KeepQuery}
    body_serializers = {"PATCH": serializers.KeyNameSerializer}

    @extend_schema(summary="Show a key again")
    def get(self, request: Request, slug: str, id: str) -> Response:
        key = self.get_object()
        hand_out(key, self.access.key)
        return self.show(key)

    @extend_schema(summary="Rename a key", examples=example({"name": "Kitchen tablet"}))
    def patch(self, request: Request, slug: str, id: str) -> Response:
        key = self.get_object()
        if changes := self.validated_body(partial=True):
            key = services.rename_key(self.league, self.actor, key, changes["name"])
        hand_out(key, self.access.key)
        return self.show(key)

    @extend_schema(
        summary="Revoke a key",
        description=f"{ENDS_HANDED_OUT} A call that would leave no organiser's key gets 409 "
        "`last_organiser_key`: replace it instead.",
    )
    def delete(self, request: Request, slug: str, id: str) -> Response:
        services.revoke_key(self.league, self.actor, self.get_object(), self.keep)
        return self.show(self.get_object())


class ReplaceKey(KeyView):
    roles = {"POST": Role.ORGANISER}
    query_serializers = {"POST": serializers.KeepQuery}

    @extend_schema(
        summary="Revoke a key, and make another like it",
        description=ENDS_HANDED_OUT,
        responses={201: serializers.ShownKeySerializer},
    )
    def post(self, request: Request, slug: str, id: str) -> Response:
        old = self.get_object()
        return self.show(services.replace_key(self.league, self.actor, old, self.keep)[old], 201)
