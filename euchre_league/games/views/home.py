"""The home page."""

from secrets import token_urlsafe
from uuid import uuid4

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import scoring
from euchre_league.games import this_phone
from euchre_league.leagues.access import may_sign_up
from euchre_league.leagues.models import League, Role, Visibility

PUBLIC_LEAGUES = 20


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    keys = this_phone.live_keys(request)
    public = League.objects.filter(visibility=Visibility.PUBLIC).order_by("slug")
    context = {
        "id": uuid4(),
        "secret": token_urlsafe(),
        "variants": [(v.name, _(v.title), _(v.summary)) for v in scoring.VARIANTS.values()],
        "may_play": may_sign_up(request, Role.SCOREKEEPER),
        "may_found": may_sign_up(request, Role.ORGANISER),
        "games": this_phone.games_of(keys),
        "leagues": this_phone.leagues_of(keys),
        "scored_leagues": this_phone.leagues_of(keys, to_score=True),
        "tables": [key for key in keys if ":" in key.scope and key.landing][:3],
        "public": Paginator(public, PUBLIC_LEAGUES).get_page(request.GET.get("page")),
    }
    return render(request, "games/home.html", context)
