"""Gzip for pages and JSON."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = re.compile(r"text/|[^;]*[/+](json|javascript|xml)\b|[^;]*openapi")


def is_text(response: HttpResponseBase) -> bool:
    return bool(TEXT.match(response.get("Content-Type", "")))


def accepts(request: HttpRequest, encoding: str) -> bool:
    offers = request.headers.get("Accept-Encoding", "").lower().replace(" ", "").split(",")
    return any(re.fullmatch(rf"{encoding}(;q=(1|0?\.0*[1-9])[\d.]*)?", offer) for offer in offers)


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if not (is_text(response) and accepts(request, "gzip")):
            return response
        etag = response.get("ETag")
        response = super().process_response(request, response)
        if etag:
            # Django marks it weak, and a weak tag never satisfies If-Match. Ours name a state of
            # the game, whatever its encoding.
            response["ETag"] = etag
        return response
