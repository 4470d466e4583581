"""A Help page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from euchre_league.base.addresses import own_path
from euchre_league.help import pages


@require_safe
def topic(request: HttpRequest, name: str = pages.CONTENTS) -> HttpResponse:
    file = pages.files(request.LANGUAGE_CODE).get(name)
    if file is None:
        raise Http404
    # The table and error pages don't know their own address, and leave it to the browser.
    back = own_path(request, request.GET.get("back") or request.headers.get("Referer", ""))
    back = "/" if not back or back.startswith(pages.address("", "")) else back
    context = {
        "page": pages.render(file, back),
        "back": back,
        "contents": name != pages.CONTENTS and pages.address(pages.CONTENTS, back),
        "help_address": pages.address(pages.CONTENTS, back),
    }
    return render(request, "help/topic.html", context)
