"""Reads that have an ETag, and answer 304 before their answer is built."""

import hashlib
from typing import Any

from django.http import HttpResponseNotModified
from django.utils.http import parse_etags
from django.utils.translation import get_language
from rest_framework.request import Request

from api.views import LeagueView
from euchre_league.base.addresses import shareable_url
from euchre_league.version import version


class _NotModifiedError(Exception):
    """The caller has this answer already."""


class ConditionalView(LeagueView):
    """A view whose GET has an ETag, made from its address, its language and its `state`."""

    etag: str | None = None

    def state(self) -> object:
        """All else that the answer depends on, as plain values.

        Build the answer from the same objects, or from later reads, so that it is never older.
        """
        raise NotImplementedError

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.method != "GET":
            return
        address = shareable_url(request, request.get_full_path())
        parts = version(), address, get_language(), self.league.time_zone, self.state()
        self.etag = f'"{hashlib.sha256(repr(parts).encode()).hexdigest()[:24]}"'
        seen = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
        if {self.etag, f"W/{self.etag}", "*"} & set(seen):
            raise _NotModifiedError

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, _NotModifiedError):
            return HttpResponseNotModified()
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if self.etag and response.status_code in (200, 304):
            response["ETag"] = self.etag
        return super().finalize_response(request, response, *args, **kwargs)
