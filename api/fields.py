"""Fields for JSON bodies, which refuse "4" for 4. A query is all text, so it uses DRF's own."""

import math
import re
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import invalid
from euchre_league.base.text import is_printable
from euchre_league.leagues.roster import Who

_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


class StrictCharField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class StrictIntegerField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class StrictFloatField(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if type(data) not in (int, float) or not math.isfinite(data):
            self.fail("invalid")
        return float(data)


class StrictUUIDField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        if (uuid := uuid_from(data)) is None:
            self.fail("invalid", value=data)
        return uuid


class StrictBooleanField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


@extend_schema_field({"type": "string"})
class IdField(serializers.Field[int, Any, str, Any]):
    """A row's primary key, which clients see as an opaque string."""

    def to_internal_value(self, data: Any) -> int:
        if (number := id_from(data)) is None:
            raise ValidationError(_("Nothing has this id."))
        return number

    def to_representation(self, value: int) -> str:
        return str(value)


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
class NameOrIdField(serializers.Field[Who, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Who:
        if isinstance(data, str):
            if not is_printable("".join(data.split())):
                raise ValidationError(_("A name can't hold control characters."))
            return data
        # A player from an answer may be sent back whole. The id decides.
        if not (isinstance(data, dict) and set(data) - {"name"} == {"id"}):
            raise ValidationError(_("A player is a name, or an object with only an id."))
        if (number := id_from(data["id"])) is None:
            field = self.field_name or "players"  # A list's child has no name.
            raise invalid(field, _("No player has this id."), "unknown_player")
        return number


class PageUrlField(serializers.CharField):
    """The full address of the object's page, for an answer."""

    def __init__(self, help_text: str = "Its page.", **options: Any) -> None:
        super().__init__(**{"source": "get_absolute_url", "help_text": help_text, **options})

    def to_representation(self, value: str) -> str:
        return shareable_url(self.context["request"], value)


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
