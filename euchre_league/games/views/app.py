"""The installable app: its manifest, service worker and offline page."""

import json

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

WORKER_SCRIPTS = ("games/bundles/waiting.js", "games/bundles/service-worker.js")
CACHED_FILES = (
    "base/logo.svg",
    "base/site.css",
    "games/bundles/table.js",
    "games/bundles/waiting.js",
    "games/games.css",
    "games/table.css",
)


def release() -> str:
    """A hash of all static files, which changes with each release."""
    return str(staticfiles_storage.manifest_hash)  # type: ignore[attr-defined]


@require_safe
@never_cache
def status(request: HttpRequest) -> HttpResponse:
    """A fresh CSRF token and the current release, for a page that has been open for long."""
    return JsonResponse({"csrf": get_token(request), "release": release()})


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """The service worker, which must be served from the root to control every page."""
    config = {
        "name": release(),
        "offline": reverse("games:offline"),
        # While files are being edited their addresses stay the same, so none may be cached.
        "files": [] if settings.DEBUG else [static(name) for name in CACHED_FILES],
    }
    scripts = [static(name) for name in WORKER_SCRIPTS]
    code = f"self.release = {json.dumps(config)};\nimportScripts(...{json.dumps(scripts)});\n"
    return HttpResponse(code, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """The offline page, rendered without the request so that its cached copy holds no messages."""
    return HttpResponse(render_to_string("games/offline.html"))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"base/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, purpose in (("icon", "any"), ("icon-maskable", "maskable"))
        for size in (192, 512)
    ]
    about = {
        "name": "Euchre League",
        "short_name": "Euchre",
        "description": _("Keep score at euchre, with standings and stats for your league."),
        "start_url": "/",
        "display": "standalone",
        "theme_color": "#14513a",
        "background_color": "#14513a",
        "icons": icons,
    }
    return JsonResponse(about, content_type="application/manifest+json")
