"""What makes the site an app: its manifest, its service worker and its offline page."""

from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

STATIC = Path(__file__).parent.parent / "static"


def release() -> str:
    """The folder of static files, whose name holds a hash of them all."""
    return static("games/words.js").removesuffix("games/words.js")


def table_modules() -> list[str]:
    """Every script of the table, so that a slow connection asks for all of them at once."""
    return _modules("games/dom.js", "games/words.js", "games/queue/*", "games/table/*")


@cache
def _modules(*patterns: str) -> list[str]:
    paths = [path for pattern in patterns for path in sorted(STATIC.glob(pattern))]
    return [path.relative_to(STATIC).as_posix() for path in paths if path.suffix == ".js"]


@require_safe
@never_cache
def status(request: HttpRequest) -> HttpResponse:
    """For a page that has been open for long: a fresh CSRF token, and the code now served."""
    return JsonResponse({"csrf": get_token(request), "release": release()})


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """`?module` also sends hands in the background. Some browsers take only a classic script."""
    names = [
        *table_modules(),
        "games/app/waiting.js",
        *("base/site.css", "base/logo.svg", "games/table.css", "games/games.css"),
    ]
    context = {
        "module": "module" in request.GET,
        "release": release(),
        # While files are being edited their addresses stay the same, so none may be kept.
        "files": [] if settings.DEBUG else [static(name) for name in names],
    }
    script = render_to_string("games/service-worker.js", context)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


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
