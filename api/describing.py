"""How the OpenAPI document names, groups and describes calls."""

import re
from typing import Any

from drf_spectacular.openapi import AutoSchema

IN_PATHS = {
    "slug": "The league's.",
    "night": "The night's id.",
    "hand": "The hand's number, from 1, or its id.",
    "player": "The player's id.",
    "number": "The round's, from 1.",
}
STATUSES = {
    "200": "Done.",
    "201": "Something new was stored.",
    "304": "Nothing has changed since that ETag.",
    "4XX": "Refused, and nothing was changed.",
    "5XX": "The server's fault. After a 503, send it again.",
}
ETAG = {"schema": {"type": "string"}, "required": True, "description": "Names the game's state."}


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        """From the method and the path alone, so that it lasts as long as they do."""
        words = re.findall(r"[a-z0-9]+", self.path.removeprefix("/api/v1/").replace("{", "by_"))
        return "_".join([self.method.lower(), *words])

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.split(".")[1]]

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        answers = super()._get_response_bodies(direction)
        for status, answer in answers.items():
            answer["description"] = STATUSES.get(status, answer["description"])
            shape = answer.get("content", {}).get("application/json", {}).get("schema", {})
            if shape.get("$ref", "").endswith(("/Game", "/QuickGame")):
                answer["headers"] = {"ETag": ETAG}
        return answers

    def _resolve_path_parameters(self, variables: Any) -> Any:
        found = super()._resolve_path_parameters(variables)  # type: ignore[no-untyped-call]
        return [
            each | ({"description": about} if (about := IN_PATHS.get(each["name"])) else {})
            for each in found
        ]

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        """A request may hold no other field. An answer may gain some in a later version."""
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        return shape | ({"additionalProperties": False} if direction == "request" else {})
