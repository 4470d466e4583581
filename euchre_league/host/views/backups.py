"""Downloading a backup. It is a POST, since it goes in every league's log."""

from contextlib import suppress
from typing import IO

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from euchre_league.base.exceptions import Problem
from euchre_league.host import services
from euchre_league.host.views.access import hosts_page
from euchre_league.server.backups import daily, files


@hosts_page
@require_POST
def download(request: HttpRequest) -> HttpResponseBase:
    try:
        file, name = _made_now() if request.POST.get("which") == "now" else _last_daily()
    except Problem as problem:
        messages.error(request, problem.detail)
        return redirect("host:home")
    services.note_backup_taken()
    return FileResponse(file, as_attachment=True, filename=name)


def _made_now() -> tuple[IO[bytes], str]:
    return files.fresh_backup(), f"euchre-{timezone.now():%Y-%m-%d-%H%M}.zip"


def _last_daily() -> tuple[IO[bytes], str]:
    if last := daily.status().last:
        with suppress(OSError):
            return last.path.open("rb"), last.path.name
    raise Problem(409, "conflict", _("No daily backup can be read. Make a new one instead."))
