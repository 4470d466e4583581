"""The pages that delete a league and restore it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.leagues.access import find_league
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser import services
from euchre_league.organiser.selectors import open_games
from euchre_league.organiser.views.decorators import done, organisers_page


@organisers_page
def delete(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    if request.method == "POST":
        services.delete_league(league, access.actor)
        return redirect("organiser:restore_league", league.slug)
    return show(access, "organiser/delete_league.html", {"in_play": open_games(league).count()})


def restore(request: HttpRequest, slug: str) -> HttpResponse:
    """The only page of a deleted league. Its other pages send an organiser here."""
    access = LeagueAccess(request, find_league(slug, even_deleted=True))
    access.require_to_restore()
    if request.method == "POST":
        services.restore_league(access.league, access.actor)
        return done(access, _("The league is back, and its links work again."), "home")
    if access.league.deleted_at is None:
        return redirect("organiser:home", slug)
    with timezone.override(access.league.zone):
        return render(request, "organiser/restore_league.html", {"deleted": access.league})
