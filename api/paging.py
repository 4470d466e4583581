"""Lists, as `{"results": [...], "next": URL or null}`."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import Strict, Text
from euchre_league.base.addresses import shareable_url

PAGE = 100
T = TypeVar("T")


class PageQuery(Strict):
    page = serializers.IntegerField(min_value=1, max_value=1_000_000, default=1)


@cache
def page_of(item: type[serializers.Serializer[Any]]) -> type[serializers.Serializer[Any]]:
    """The schema of a list of these."""
    fields = {"results": item(many=True), "next": Text(allow_null=True)}
    name = f"{item.__name__.removesuffix('Serializer')}PageSerializer"
    return type(name, (serializers.Serializer,), fields)


def paged(
    request: Request, page: int, items: Sequence[T] | QuerySet[Any], show: Callable[[T], object]
) -> Response:
    """One page of ordered items."""
    found = list(items[(page - 1) * PAGE : page * PAGE + 1])
    following = link_with(request, page=page + 1) if len(found) > PAGE else None
    return Response({"results": [show(each) for each in found[:PAGE]], "next": following})


def link_with(request: Request, **changes: object) -> str:
    query = request.query_params.copy()
    for name, value in changes.items():
        query[name] = str(value)
    return shareable_url(request, f"{request.path}?{query.urlencode()}")
