"""Gzip for pages and JSON."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXT = re.compile(r"text/|[^;]*[/+](json|javascript|xml)\b|[^;]*openapi")
# Three packets arrive about as soon as one, and gzip would add a tenth to the cost of a hand.
SMALLEST_JSON = 4096


def _is_text(response: HttpResponseBase) -> bool:
    return bool(TEXT.match(response.get("Content-Type", "")))


def _is_small_json(response: HttpResponseBase) -> bool:
    is_json = response.get("Content-Type") == "application/json"
    return is_json and isinstance(response, HttpResponse) and len(response.content) < SMALLEST_JSON


def _accepts(request: HttpRequest, encoding: str) -> bool:
    offers = request.headers.get("Accept-Encoding", "").lower().replace(" ", "").split(",")
    return any(re.fullmatch(rf"{encoding}(;q=(1|0?\.0*[1-9])[\d.]*)?", offer) for offer in offers)


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if _is_small_json(response) or not (_is_text(response) and _accepts(request, "gzip")):
            return response
        etag = response.get("ETag")
        response = super().process_response(request, response)
        if etag:
            # Django marks it weak, and a weak tag never satisfies If-Match. Ours name a state of
            # the game, whatever its encoding.
            response["ETag"] = etag
        return response
