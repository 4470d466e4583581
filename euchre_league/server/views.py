from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.help import pages as help_pages
from euchre_league.server import error_views, health
from euchre_league.server.outage import RETRY_SECONDS


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """The load balancer's check: 200 if the database takes writes, which is all a hand needs."""
    if health.can_write():
        return HttpResponse("ok\n", content_type="text/plain")
    return error_views.unavailable(request)


@require_safe
@never_cache
def health_page(request: HttpRequest) -> HttpResponse:
    found = health.check_health()
    # Rendered without the request, whose session needs the database.
    context = {"health": found, "help_address": help_pages.address("hosting", request.path)}
    page = render_to_string("server/health.html", context)
    if found.is_well:
        return HttpResponse(page)
    return HttpResponse(page, status=503, headers={"Retry-After": RETRY_SECONDS})
