"""How drf-spectacular names, groups and describes the calls in the OpenAPI document."""

import re
from typing import TYPE_CHECKING, Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiParameter

from api.serializers import ProblemSerializer
from euchre_league.base.serializers import OpenChoiceField
from euchre_league.leagues.models import Role

if TYPE_CHECKING:  # DRF imports this module while it defines the views' base class.
    from api.views import BaseView

PATH_PARAMETERS = {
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
KEY_NEEDED = {
    None: "Needs no key.",
    Role.WATCHER: "Needs a key only in a private league.",
    Role.SCOREKEEPER: "Needs a scorekeeper's or an organiser's key.",
    Role.ORGANISER: "Needs an organiser's key.",
}
ETAG = {"schema": {"type": "string"}, "required": True, "description": "Names this state of it."}
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="For polling.")


def example(body: object) -> list[OpenApiExample]:
    """Returns the `examples` of `extend_schema`, for one request's body."""
    return [OpenApiExample("Example", body, request_only=True)]


class Schema(AutoSchema):
    """Describes a call from what its `BaseView` declares."""

    view: "BaseView"  # type: ignore[override]

    def get_operation_id(self) -> str:
        """The id comes from the method and the path alone, so that it lasts as long as they do."""
        words = re.findall(r"[a-z0-9]+", self.path.removeprefix("/api/v1/").replace("{", "by_"))
        return "_".join([self.method.lower(), *words])

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.split(".")[1]]

    def get_description(self, *args: str, **kwargs: str) -> str:
        return ""  # A view's docstring is for developers.

    def get_auth(self) -> list[Any]:
        optional = self.view.roles[self.method] in (None, Role.WATCHER)
        return [{"key": []}, {}] if optional else [{"key": []}]

    def get_override_parameters(self) -> list[Any]:
        query = self.view.query_serializers.get(self.method)
        return ([query] if query else []) + ([IF_NONE_MATCH] if self._is_conditional else [])

    @property
    def _is_conditional(self) -> bool:
        """Whether it is the GET of a `ConditionalView`, which can't be imported here."""
        return self.method == "GET" and hasattr(self.view, "state")

    def get_request_serializer(self) -> Any:
        return self.view.body_serializers.get(self.method)

    def get_response_serializers(self) -> Any:
        return {200: self.view.get_serializer_class()}  # Otherwise a DELETE would say 204.

    def get_paginated_name(self, serializer_name: str) -> str:
        return f"{serializer_name}Page"

    def get_operation(self, *args: Any, **kwargs: Any) -> Any:
        operation: Any = super().get_operation(*args, **kwargs)
        key_needed = KEY_NEEDED[self.view.roles[self.method]]
        operation["description"] = f"{operation.get('description', '')} {key_needed}".strip()
        for parameter in operation.get("parameters", []):
            if parameter["in"] == "path" and parameter["name"] in PATH_PARAMETERS:
                parameter["description"] = PATH_PARAMETERS[parameter["name"]]
        self._describe_responses(operation["responses"])
        return operation

    def _describe_responses(self, responses: dict[str, Any]) -> None:
        problem = {"schema": self.resolve_serializer(ProblemSerializer(), "response").ref}
        if self._is_conditional:
            responses["200"]["headers"] = {"ETag": ETAG}
            responses["304"] = {}
        for status in ("4XX", "5XX"):
            responses[status] = {"content": {"application/problem+json": problem}}
        for status, response in responses.items():
            response["description"] = STATUSES.get(status) or response["description"]
            schema = response.get("content", {}).get("application/json", {}).get("schema", {})
            if schema.get("$ref", "").endswith(("/Game", "/QuickGame")):
                response["headers"] = {"ETag": ETAG}


class OpenChoiceExtension(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    """Lists the values outside `enum`, so that a generated client survives a new one."""

    target_class = OpenChoiceField
    match_subclasses = True

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        return {"type": "string", "x-extensible-enum": list(self.target.choices)}


def close_requests(result: dict[str, Any], **others: Any) -> dict[str, Any]:
    """A postprocessing hook. A request may hold no other field, but an answer may gain some."""
    for name, schema in result["components"]["schemas"].items():
        if name.endswith("Request") and "properties" in schema:
            schema["additionalProperties"] = False
    return result
