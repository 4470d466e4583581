"""Serializers and fields that take only what they say: no "4" for 4, and no unknown field."""

import math
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import is_printable
from euchre_league.leagues.roster import Who

_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


class Strict(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        for name in data if isinstance(data, Mapping) else ():
            if name not in self.fields or self.fields[name].read_only:
                raise ValidationError({name: [_("There is no such field.")]}, "unknown_field")
        return super().to_internal_value(data)


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Whole(serializers.IntegerField):
    """For JSON. In a query, where all is text, use IntegerField."""

    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class Number(serializers.FloatField):
    """For JSON, where a fraction is allowed."""

    def to_internal_value(self, data: Any) -> float:
        if type(data) not in (int, float) or not math.isfinite(data):
            self.fail("invalid")
        return float(data)


class Uuid(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        if (uuid := uuid_from(data)) is None:
            self.fail("invalid", value=data)
        return uuid


class Flag(serializers.BooleanField):
    """For JSON. In a query, where all is text, use BooleanField."""

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


class Moment(serializers.DateTimeField):
    """One with no offset is in the current time zone, which is the league's."""

    def to_internal_value(self, value: Any) -> datetime:
        try:
            return super().to_internal_value(value)
        except (OverflowError, ValueError):
            self.fail("overflow")


@extend_schema_field({"type": "string"})
class Id(serializers.Field[int, Any, str, Any]):
    """An opaque string outside, and a row's number inside."""

    def to_internal_value(self, data: Any) -> int:
        if (number := id_from(data)) is None:
            raise ValidationError(_("Nothing has this id."))
        return number

    def to_representation(self, value: int) -> str:
        return str(value)


class PlayerSerializer(serializers.Serializer[Any]):
    id = Id()
    name = Text()


@extend_schema_field(
    {
        "oneOf": [
            {
                "type": "string",
                "description": "A name. Except in a merge, a new one adds a player.",
            },
            {
                "type": "object",
                "properties": {"id": {"type": "string"}, "name": {"description": "Ignored."}},
                "required": ["id"],
                "additionalProperties": False,
            },
        ]
    }
)
class NameOrId(serializers.Field[Who, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Who:
        if isinstance(data, str):
            if not is_printable("".join(data.split())):
                raise ValidationError(_("A name can't hold control characters."))
            return data
        # A player from an answer may be sent back whole. The id decides.
        if not (isinstance(data, dict) and set(data) - {"name"} == {"id"}):
            raise ValidationError(_("A player is a name, or an object with only an id."))
        if (number := id_from(data["id"])) is None:
            raise invalid("players", _("No player has this id."), "unknown_player")
        return number


def id_from(text: object) -> int | None:
    return int(text) if isinstance(text, str) and re.fullmatch(r"[0-9]{1,15}", text) else None


def uuid_from(text: object) -> UUID | None:
    return UUID(text) if isinstance(text, str) and _UUID.fullmatch(text) else None


def read_uuid(value: object) -> UUID | None:
    """An optional `id` that a client chose."""
    uuid = uuid_from(value)
    if uuid is None and value is not None:
        raise invalid("id", _("“id” must be a UUID."))
    return uuid


class ProblemSerializer(serializers.Serializer[Any]):
    status = Whole()
    code = Text(help_text="Stable, for programs.")
    title = Text(required=False)
    detail = Text(help_text="For people, in the language of Accept-Language.")
    field = Text(required=False, allow_blank=True, help_text="The field at fault.")
    hand = Whole(required=False, help_text="The number of the hand at fault.")
    expected = serializers.JSONField(required=False, help_text="The right value.")
    hands = serializers.ListField(child=Whole(), required=False, help_text="Those that would go.")
    games = serializers.ListField(child=Text(), required=False, help_text="Those that would go.")
    matches = serializers.ListField(child=Text(), required=False, help_text="Those affected.")
    moved_to = Text(required=False, help_text="The id of the game that took this one's place.")
    retry_after = Whole(required=False, help_text="Seconds to wait.")
