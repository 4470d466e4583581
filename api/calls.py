"""What every call shares: its guard, its strict query, and its place in the OpenAPI document."""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from api.fields import ProblemSerializer, Strict
from euchre_league.base.exceptions import Problem, invalid
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access, find_league, require_sign_up
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit

Handler = Callable[..., HttpResponseBase]
SAFE = ("GET", "HEAD")
WHO_MAY = {
    None: "Needs no key.",
    Role.WATCHER: "Needs a key only in a private league.",
    Role.SCOREKEEPER: "Needs a scorekeeper's or an organiser's key.",
    Role.ORGANISER: "Needs an organiser's key.",
}


class AlwaysJSON(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class View(APIView):
    """Under `leagues/<slug>/`, a handler gets `(request, visit, …)` in place of the slug."""

    content_negotiation_class = AlwaysJSON
    permission_classes = ()
    query: dict[str, Any]

    @property
    def plain_request(self) -> HttpRequest:
        """Django's own, whose `user` is the account that is signed in."""
        return self.request._request

    def perform_authentication(self, request: Request) -> None:
        """Keys open the API. Asking DRF for a user would also sign out the account's own."""

    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        """Refuse a request without `role`. Returns its access, and what the handler gets."""
        visit = Visit(self.plain_request, find_league(path.pop("slug")))
        visit.require(role)
        return visit, (visit,)

    def read(self, serializer: type[BaseSerializer[Any]], *, partial: bool = False) -> Any:
        """The request's body, checked."""
        return _checked(serializer(data=self.request.data, partial=partial))


def call(
    summary: str,
    *,
    key: Role | None,
    answer: Any,
    body: Any = None,
    query: type[Strict] | None = None,
    statuses: Sequence[int] = (200,),
    about: str = "",
    example: object = None,
    more: Sequence[Any] = (),
) -> Callable[[Handler], Handler]:
    """Declares a handler. `answer` may also be spectacular's own mapping of responses.

    `more` has further parameters, such as headers. The checked query is in `self.query`.
    """
    answers = answer if isinstance(answer, dict) else dict.fromkeys(statuses, answer)
    problems = {(kind, "application/problem+json"): ProblemSerializer for kind in ("4XX", "5XX")}
    security: list[Any] = [{"key": []}] + ([{}] if key in (None, Role.WATCHER) else [])
    examples = [OpenApiExample(summary, example, request_only=True)] if example else []

    def decorate(handler: Handler) -> Handler:
        @extend_schema(
            summary=summary,
            description=f"{about} {WHO_MAY[key]}".strip(),
            request=body,
            parameters=[*([query] if query else []), *more],
            responses=answers | problems,
            auth=security,
            examples=examples,
        )
        @wraps(handler)
        def guarded(view: View, request: Request, **path: Any) -> HttpResponseBase:
            access, first = view.open(key, path) if key else (None, ())
            if access and request.method not in SAFE:
                check_csrf(request)
            with timezone.override(access.league.zone if access and access.league else None):
                view.query = _read_query(request, query)
                if body is None and request.method not in SAFE and request.data:
                    _checked(Strict(data=request.data))
                return handler(view, request, *first, **path)

        return guarded

    return decorate


def check_sign_up(request: Request, role: Role) -> None:
    require_sign_up(request._request, role)
    if not settings.SIGNUP_OPEN:
        check_csrf(request)


def check_csrf(request: Request) -> None:
    """For a write that a cookie allowed. A bearer key can't be sent by another site's page."""
    if keyring.bearer_token(request) is None:
        try:
            SessionAuthentication().enforce_csrf(request)
        except PermissionDenied:
            detail = _("Nothing was changed. Reload the page and try again.")
            raise Problem(403, "csrf_failed", detail) from None


def _read_query(request: Request, query: type[Strict] | None) -> dict[str, Any]:
    given = request.query_params
    if not given:
        return dict(_defaults(query or Strict))
    for name, values in given.lists():
        if len(values) > 1:
            raise invalid(name, _("“%(name)s” is given twice.") % {"name": name})
    filled = {name: value for name, value in given.dict().items() if value}
    return dict(_checked((query or Strict)(data=filled)))


@cache
def _defaults(query: type[Strict]) -> Any:
    return _checked(query(data={}))


def _checked(serializer: BaseSerializer[Any]) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
