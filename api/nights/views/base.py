"""The base class of the views under one night."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from django.utils.functional import cached_property
from drf_spectacular.utils import extend_schema
from rest_framework.response import Response

from api.fields import id_from
from api.nights.serializers import responses
from api.schema import IF_NONE_MATCH
from api.views import LeagueView
from euchre_league.events.models import Night
from euchre_league.events.selectors import open_night
from euchre_league.events.snapshots import polled
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


def polled_schema(summary: str, serializer: Any) -> Callable[[Any], Any]:
    """Describe a read that may be polled with an ETag."""
    return extend_schema(
        summary=summary, responses={200: serializer, 304: None}, parameters=[IF_NONE_MATCH]
    )


class NightView(LeagueView):
    """A view under `leagues/<slug>/nights/<night>/`, which the night's own keys may open too."""

    serializer_class: Any = responses.NightSerializer

    @cached_property
    def _opened(self) -> tuple[Night, Access]:
        slug, night_id = self.kwargs["slug"], id_from(self.kwargs["night"]) or 0
        role = self.role or Role.WATCHER
        return open_night(self.request, slug, night_id, role, self.kwargs.get("table"))

    @cached_property
    def night(self) -> Night:
        return self._opened[0]

    @cached_property
    def access(self) -> Access:
        return self._opened[1]

    def serialized(self, instance: Any) -> dict[str, Any]:
        """Return an answer's body as a plain dict, which is safe to cache."""
        return dict(self.get_serializer(instance).data)

    def respond_if_changed(self, body: Callable[[], object], *tag: object) -> HttpResponseBase:
        """Answer 304 unless the night or `tag` has changed since the request's ETag."""
        return polled(self.request, self.night, lambda: Response(body()), *tag)
