from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.server import errors, health
from euchre_league.server.outage import RETRY_SECONDS


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when a hand can be recorded, which takes the database and nothing else."""
    if health.can_write():
        return HttpResponse("ok\n", content_type="text/plain")
    return errors.unavailable(request)


@require_safe
@never_cache
def health_page(request: HttpRequest) -> HttpResponse:
    found = health.examine()
    parts = {
        "health": found,
        "database": connection.display_name,
        "redis": bool(settings.REDIS_URL),
    }
    # Drawn without the request, whose session needs the database.
    page = render_to_string("server/health.html", parts)
    if found.is_well:
        return HttpResponse(page)
    return HttpResponse(page, status=503, headers={"Retry-After": RETRY_SECONDS})
