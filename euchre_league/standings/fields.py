"""A model field for JSON that is never searched."""

from typing import Any

from django.db import models
from msgspec import json


class JSONTextField(models.Field[Any, Any]):
    """JSON in a text column. PostgreSQL takes five times as long to be sent it as jsonb."""

    def db_type(self, connection: object) -> str:
        return "text"

    def get_prep_value(self, value: Any) -> str:
        return json.encode(value).decode()

    def from_db_value(self, value: str | None, expression: object, connection: object) -> Any:
        return None if value is None else json.decode(value)
