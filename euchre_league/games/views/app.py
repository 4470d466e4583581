"""The installable app: its manifest, service worker, offline page and kit."""

import json

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import conditional_page, require_safe

from euchre_league.base.middleware.headers import DEFAULTS
from euchre_league.games.kit import kit_for
from euchre_league.games.words import table_words

SCRIPT = "games/bundles/table.js"
CACHED_FILES = (SCRIPT, "base/logo.svg", "base/site.css", "games/table.css")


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
        "headers": DEFAULTS | {"Content-Type": "text/html; charset=utf-8"},
        # While files are being edited their addresses stay the same, so none may be cached.
        "files": [] if settings.DEBUG else [static(name) for name in CACHED_FILES],
    }
    code = f"self.release = {json.dumps(config)};\nimportScripts({json.dumps(static(SCRIPT))});\n"
    return HttpResponse(code, content_type="text/javascript; charset=utf-8")


@require_safe
@conditional_page
def offline(request: HttpRequest) -> HttpResponse:
    """The table with no game in it, which shows what the phone keeps.

    It is rendered without the request, so that its cached copy holds no messages.
    """
    context = {"data": {"release": release()}, "words": table_words()}
    return HttpResponse(render_to_string("games/offline.html", context))


@require_safe
@conditional_page
def kit(request: HttpRequest) -> HttpResponse:
    return JsonResponse(kit_for(request), json_dumps_params={"separators": (",", ":")})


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
