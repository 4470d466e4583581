"""Finding one's name, and having the phone remember it or let it go."""

import re

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST, require_safe

from euchre_league.accounts import me
from euchre_league.base.exceptions import invalid
from euchre_league.base.middleware.form_receipts import receipt_exempt
from euchre_league.base.text import LONGEST_NAME, is_printable
from euchre_league.events.views.decorators import number_from
from euchre_league.front.search import search
from euchre_league.leagues import remembered
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.leagues.roster import find_players

NAMES_A_PAGE = 60
MY_ROWS_KEPT_FOR = 24 * 3600


@require_safe
@league_page(Role.WATCHER)
def find(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    typed = "".join(filter(is_printable, request.GET.get("name", "")[:LONGEST_NAME])).strip()
    players, only_near = search(access.league, typed)
    context = {
        "typed": typed,
        "only_near": only_near,
        "page": Paginator(players, NAMES_A_PAGE).get_page(request.GET.get("page")),
        "mine": me.my_players(request, access.league),
        "league_tab": "standings",
    }
    return show(access, "front/find.html", context)


# These three are safe to repeat, and a receipt would bring back a cookie that has since changed.
@receipt_exempt
@require_POST
@league_page(Role.WATCHER)
def this_is_me(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    player = _posted_player(request, access)
    if player is None or player.forgotten:
        raise invalid("player", _("This league has no such player."), "unknown_player")
    response = HttpResponseRedirect(access.league.get_absolute_url(), status=303)
    me.add_me(request, response, access.league, player)
    return response


@receipt_exempt
@require_POST
@league_page(Role.WATCHER)
def not_me(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    response = HttpResponseRedirect(access.league.get_absolute_url(), status=303)
    if player := _posted_player(request, access):
        me.remove_me(request, response, access.league, player)
    return response


@receipt_exempt
@require_POST
def remove_league(request: HttpRequest) -> HttpResponse:
    """Take a league off this phone's home page. It reads no league, so it tells of none."""
    response = HttpResponseRedirect(reverse("games:home"), status=303)
    remembered.drop(request, response, request.POST.get("league", ""))
    return response


@require_safe
def my_rows(request: HttpRequest) -> HttpResponse:
    """The stylesheet that marks some players' rows. It follows from its address alone."""
    # An account's player comes on top of those on the phone.
    ids = re.findall("[0-9]{1,15}", request.GET.get("players", ""))[: remembered.MOST_PLAYERS + 1]
    language = request.GET.get("lang", "")
    with translation.override(language if language in dict(settings.LANGUAGES) else None):
        context = {"ids": ids, "you": pgettext("marks my row", "You")}
    response = render(request, "front/my_rows.css", context, "text/css; charset=utf-8")
    response["Cache-Control"] = f"private, max-age={MY_ROWS_KEPT_FOR}"
    return response


def _posted_player(request: HttpRequest, access: LeagueAccess) -> Player | None:
    who = number_from(request.POST.get("player"))
    return find_players(access.league, [who]).get(who)
