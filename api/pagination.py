"""Lists, as `{"results": [...], "next": URL or null}`."""

from typing import Any

from rest_framework import serializers
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response

from api.serializers import StrictSerializer
from euchre_league.base.addresses import shareable_url

PAGE_SIZE = 100


class PageQuery(StrictSerializer):
    page = serializers.IntegerField(min_value=1, max_value=1_000_000, default=1)


class PagePagination(BasePagination):
    """Pages by the `page` of a `PageQuery`. Nothing is counted, and past the end is empty."""

    next: str | None = None

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        page = view.query.get("page", 1)
        found = list(queryset[(page - 1) * PAGE_SIZE : page * PAGE_SIZE + 1])
        if len(found) > PAGE_SIZE:
            self.next = _url_with(request, "page", str(page + 1))
        return found[:PAGE_SIZE]

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.next})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {"results": schema, "next": {"type": "string", "nullable": True}},
            "required": ["next", "results"],
        }


class CursorPagination(PagePagination):
    """For a selector that takes a `cursor`, and returns a page's items and the next cursor."""

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        items, cursor = queryset
        if cursor:
            self.next = _url_with(request, "cursor", cursor)
        return list(items)


def _url_with(request: Request, name: str, value: str) -> str:
    query = request.query_params.copy()
    query[name] = value
    return shareable_url(request, f"{request.path}?{query.urlencode()}")
