from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.server import errors, health


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when a hand can be recorded, which takes the database and nothing else."""
    if health.can_write():
        return HttpResponse("ok\n", content_type="text/plain")
    return errors.unavailable(request)
