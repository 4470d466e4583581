"""A league's keys."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Moment, Strict, Text
from api.paging import PageQuery, page_of, paged
from euchre_league.base.addresses import shareable_url
from euchre_league.base.headers import NO_STORE
from euchre_league.leagues.keys import hand_out, handed_out_through, link_of, token_of
from euchre_league.leagues.models import Key, Role
from euchre_league.leagues.pages import Visit
from euchre_league.organiser import services
from euchre_league.organiser.selectors import one_of


class KeyNameSerializer(Strict):
    name = Text(help_text="The log shows it.")


class NewKeySerializer(KeyNameSerializer):
    role = serializers.ChoiceField(Role.values)


class ListedKeySerializer(serializers.Serializer[Any]):
    id = Text()
    name = Text()
    role = serializers.ChoiceField(Role.values)
    scope = Text(allow_null=True, help_text="The one game or table that it opens. Null for all.")
    created_at = Moment()
    revoked_at = Moment(allow_null=True)


class ShownKeySerializer(ListedKeySerializer):
    key = Text(allow_null=True, help_text="For `Authorization: Bearer`. Null once revoked.")
    link = Text(allow_null=True, help_text="It gives the key to the browser that opens it.")
    handed_out = serializers.ListField(
        child=Text(), help_text="The ids of the live keys that it made or was shown, at any remove."
    )


class KeepQuery(Strict):
    keep = Text(required=False, help_text="Ids from its `handed_out` to spare, parted by commas.")


ENDS_HANDED_OUT = (
    "The keys in its `handed_out` are revoked with it, but for those in `keep` and the caller's "
    "own. If yours is there, replace it next."
)


def key_json(key: Key) -> dict[str, Any]:
    return {
        "id": key.pk,
        "name": str(key),
        "role": key.role,
        "scope": key.scope or None,
        "created_at": timezone.localtime(key.created_at).isoformat(),
        "revoked_at": key.revoked_at and timezone.localtime(key.revoked_at).isoformat(),
    }


def shown(request: Request, key: Key, status: int = 200) -> Response:
    """Call `hand_out` first, unless the key is revoked or the caller has just made it."""
    details = {
        "key": None if key.revoked_at else token_of(key),
        "link": None if key.revoked_at else shareable_url(request, link_of(key)),
        "handed_out": [each.pk for each in handed_out_through([key])],
    }
    return Response(key_json(key) | details, status, headers=NO_STORE)


class Keys(View):
    @call(
        "List a league's keys, without their secrets",
        key=Role.ORGANISER,
        query=PageQuery,
        answer=page_of(ListedKeySerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        keys = visit.league.keys.order_by("created_at", "id")
        return paged(request, self.query["page"], keys, key_json)

    @call(
        "Make a key",
        key=Role.ORGANISER,
        body=NewKeySerializer,
        answer=ShownKeySerializer,
        statuses=(201,),
        example={"name": "The club's tablet", "role": "scorekeeper"},
    )
    def post(self, request: Request, visit: Visit) -> Response:
        key = services.add_key(visit.league, visit.actor, **self.read(NewKeySerializer))
        return shown(request, key, 201)


class OneKey(View):
    @call("Show a key again", key=Role.ORGANISER, answer=ShownKeySerializer)
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        key = _key(visit, id)
        hand_out(key, visit.key)
        return shown(request, key)

    @call(
        "Rename a key",
        key=Role.ORGANISER,
        body=KeyNameSerializer,
        answer=ShownKeySerializer,
        example={"name": "Kitchen tablet"},
    )
    def patch(self, request: Request, visit: Visit, id: str) -> Response:
        key, asked = _key(visit, id), self.read(KeyNameSerializer, partial=True)
        if asked:
            key = services.rename_key(visit.league, visit.actor, key, asked["name"])
        hand_out(key, visit.key)
        return shown(request, key)

    @call(
        "Revoke a key",
        key=Role.ORGANISER,
        answer=ShownKeySerializer,
        query=KeepQuery,
        about=f"{ENDS_HANDED_OUT} A call that would leave no organiser's key gets 409 "
        "`last_organiser_key`: replace it instead.",
    )
    def delete(self, request: Request, visit: Visit, id: str) -> Response:
        keep = self.query.get("keep", "").split(",")
        services.revoke_key(visit.league, visit.actor, _key(visit, id), keep)
        return shown(request, _key(visit, id))


class Replace(View):
    @call(
        "Revoke a key, and make another like it",
        key=Role.ORGANISER,
        answer=ShownKeySerializer,
        query=KeepQuery,
        statuses=(201,),
        about=ENDS_HANDED_OUT,
    )
    def post(self, request: Request, visit: Visit, id: str) -> Response:
        old, keep = _key(visit, id), self.query.get("keep", "").split(",")
        return shown(request, services.replace_key(visit.league, visit.actor, old, keep)[old], 201)


def _key(visit: Visit, id: str) -> Key:
    return one_of(visit.league.keys.all(), id)
