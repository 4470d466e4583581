"""Static files, served from where they are installed, under a hash of them all.

The hash is a folder in the address, /static/HASH/games/table.js, so a module's relative imports
carry it too. Nothing is rewritten or collected, and no page mixes files of two versions.
"""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import brotli
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware

from euchre_league.server.compression import accepts, is_text

FOREVER = "public, max-age=31536000, immutable"
# Brotli at its best takes a second for each half megabyte, which the first reader would wait for.
LARGE_FILE = 100_000


@cache
def version() -> str:
    found = {
        name: Path(storage.path(name))
        for finder in reversed(list(finders.get_finders()))
        for name, storage in finder.list(None)
    }
    digest = hashlib.sha256()
    for name in sorted(found):
        digest.update(name.encode() + hashlib.sha256(found[name].read_bytes()).digest())
    return digest.hexdigest()[:10]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{version()}/{name}")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> Any:
        name = request.path_info.removeprefix(f"{self.static_prefix}{version()}/")
        file = self.files.get(self.static_prefix + name) if name != request.path_info else None
        if file is None:
            return super().__call__(request)
        response = self.serve(file, request)
        if response.status_code == 200 and request.method == "GET" and is_text(response):
            response = _compress(request, response)
        if response.status_code < 400:
            response["Cache-Control"] = FOREVER
            del response["ETag"], response["Last-Modified"]  # It is never asked about again.
        return response


def _compress(request: HttpRequest, response: Any) -> HttpResponseBase:
    patch_vary_headers(response, ["Accept-Encoding"])
    encoding = next((each for each in ("br", "gzip") if accepts(request, each)), None)
    if encoding is None:
        return response  # type: ignore[no-any-return]
    with response.file_to_stream as file:
        packed = HttpResponse(_packed(file.name, encoding), headers=response.headers)
    packed["Content-Encoding"] = encoding
    packed["Content-Length"] = len(packed.content)
    return packed


@cache
def _packed(path: str, encoding: str) -> bytes:
    content = Path(path).read_bytes()
    if encoding == "gzip":
        return gzip.compress(content, mtime=0)
    return bytes(brotli.compress(content, quality=5 if len(content) > LARGE_FILE else 11))
