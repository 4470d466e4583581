"""The base classes of the API's views."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from api.serializers import StrictSerializer
from euchre_league.base.exceptions import invalid
from euchre_league.leagues.access import Access, Actor, find_league
from euchre_league.leagues.models import League, Role
from euchre_league.leagues.pages import LeagueAccess

ByMethod = Mapping[str, type[BaseSerializer[Any]]]


class BaseView(GenericAPIView[Any]):
    """A view that takes only what it declares. The OpenAPI document reads the same declarations.

    `serializer_class` builds the answers. The three mappings are by HTTP method.
    """

    roles: Mapping[str, Role | None]  # Every method must be here. None needs no key.
    query_serializers: ByMethod = {}
    body_serializers: ByMethod = {}

    query: dict[str, Any]  # The validated query string.

    @property
    def method(self) -> str:
        return "GET" if self.request.method == "HEAD" else str(self.request.method)

    @property
    def role(self) -> Role | None:
        return self.roles[self.method]

    @cached_property
    def access(self) -> Access:
        """What the caller may do here. A subclass finds the league, game or night in the path."""
        return Access(self.request, None)

    @property
    def actor(self) -> Actor:
        return self.access.actor

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with timezone.override(None):  # Puts back the zone that `initial` changes.
            return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if self.method not in self.allowed_methods or self.method == "OPTIONS":
            self.http_method_not_allowed(request)
        super().initial(request, *args, **kwargs)
        if self.role and self.access.league:
            timezone.activate(self.access.league.zone)
        self.query = self._validated_query()
        if self.method not in (*SAFE_METHODS, *self.body_serializers) and request.data:
            StrictSerializer(data=request.data).is_valid(raise_exception=True)

    def validated_body(self, *, partial: bool = False) -> Any:
        """Returns the request's body, as this method's serializer parses it."""
        serializer = self.body_serializers[self.method](
            data=self.request.data, partial=partial, context=self.get_serializer_context()
        )
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    def respond(
        self,
        instance: Any,
        status: int = 200,
        headers: Mapping[str, str] | None = None,
        **context: Any,
    ) -> Response:
        """Answers with the instance. Other keywords go into the serializer's context."""
        context |= self.get_serializer_context()
        return Response(
            self.get_serializer(instance, context=context).data, status, headers=headers
        )

    def respond_with_page(self, items: Any, **context: Any) -> Response:
        context |= self.get_serializer_context()
        page = self.get_serializer(self.paginate_queryset(items), many=True, context=context)
        return self.get_paginated_response(page.data)

    def _validated_query(self) -> dict[str, Any]:
        given = self.request.query_params
        if not given and self.method not in self.query_serializers:
            return {}
        for name, values in given.lists():
            if len(values) > 1:
                raise invalid(name, _("“%(name)s” is given twice.") % {"name": name})
        filled = {name: value for name, value in given.dict().items() if value}
        serializer = self.query_serializers.get(self.method, StrictSerializer)(data=filled)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class LeagueView(BaseView):
    """A view under `leagues/<slug>/`."""

    @cached_property
    def league(self) -> League:
        return find_league(self.kwargs["slug"])

    @cached_property
    def access(self) -> Access:
        return LeagueAccess(self.request, self.league)
