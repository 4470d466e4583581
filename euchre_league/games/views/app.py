"""What makes the site an app: its scripts, manifest, service worker and offline page."""

import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.games import scripts

JAVASCRIPT = "text/javascript; charset=utf-8"
KEPT_FILES = ("base/site.css", "base/logo.svg", "games/table.css", "games/games.css")


@require_safe
@never_cache
def status(request: HttpRequest) -> HttpResponse:
    """For a page that has been open for long: a fresh CSRF token, and the code now served."""
    return JsonResponse({"csrf": get_token(request), "release": scripts.release()})


@require_safe
def script(request: HttpRequest, release: str, name: str) -> HttpResponse:
    """A page of an earlier release gets no code of this one."""
    if release != scripts.release() or name not in scripts.FOR_PAGES:
        raise Http404
    response = HttpResponse(scripts.joined(scripts.FOR_PAGES[name]), content_type=JAVASCRIPT)
    if not settings.DEBUG:
        response["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    files = [*map(scripts.address_of, scripts.FOR_PAGES), *map(static, KEPT_FILES)]
    release = {
        "name": scripts.release(),
        "offline": reverse("games:offline"),
        # While files are being edited their addresses stay the same, so none may be kept.
        "files": [] if settings.DEBUG else files,
    }
    # The block keeps the names of the two joined scripts apart.
    code = (
        f"importScripts({json.dumps(scripts.address_of('waiting'))});\n"
        f"{{{scripts.joined(scripts.WORKER)}}}\nself.release = {json.dumps(release)};\n"
    )
    return HttpResponse(code, content_type=JAVASCRIPT)


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, so that the kept copy holds nobody's messages."""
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
