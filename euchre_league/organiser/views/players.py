from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.games.models import Seat
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import Player
from euchre_league.leagues.near_misses import unaccented
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.leagues.roster import after_merges, roster_of
from euchre_league.organiser import services
from euchre_league.organiser.forms import ForgetForm, MergeForm, NewPlayersForm, PlayerForm
from euchre_league.organiser.selectors import merges_of, names_of, one_of, other_names
from euchre_league.organiser.services.forget import anonymous_name, labels_of
from euchre_league.organiser.views.decorators import changes_in, done, organisers_page

PAGE = 50


@organisers_page
def players(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    form = NewPlayersForm(posted(request), access.league)
    if form.is_valid():
        with problems_as_errors(form):
            names, guest = form.names, form.cleaned_data["guest"]
            count = len(services.add_players(access.league, access.actor, names, guest=guest))
            said = ngettext("%(count)s player was added.", "%(count)s players were added.", count)
            return done(access, said % {"count": count}, "players")
    roster, also = roster_of(access.league), other_names(access.league)
    sought = unaccented(request.GET.get("q", ""))
    found = [
        each
        for each in sorted(roster, key=lambda each: each.retired)
        if any(sought in unaccented(name) for name in [each.name, *also.get(each.pk, ())])
    ]
    page = Paginator(found, PAGE).get_page(request.GET.get("page"))
    seats = Seat.objects.filter(player__in=list(page)).values_list("player")
    games = dict(seats.filter(game__deleted_at=None).annotate(Count("game")))
    rows = [(each, also.get(each.pk), games.get(each.pk, 0)) for each in page]
    context = {"form": form, "page": page, "rows": rows, "count": len(roster)}
    return show(access, "organiser/players.html", context)


@organisers_page
def player(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    found = one_of(access.league.players.all(), pk)
    if found.merged_into_id and request.method != "POST":
        return redirect("organiser:player", access.league.slug, after_merges(found).pk)
    now = {name: getattr(found, name) for name in ("name", "guest", "retired")}
    form = PlayerForm(posted(request), initial=now)
    form.fields["name"].disabled = found.forgotten
    if form.is_valid():
        with problems_as_errors(form):
            found = services.change_player(access.league, access.actor, found, **changes_in(form))
            return done(access, _("%(name)s is saved.") % {"name": found.name}, "players")
    context = {
        "form": form,
        "player": found,
        "names": [name for name in names_of(found) if name != found.name],
        "merges": merges_of(access.league).filter(duplicate__in=with_duplicates(found)),
    }
    return show(access, "organiser/player.html", context)


@organisers_page
def merge(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    duplicate = one_of(access.league.players.all(), pk)
    form = MergeForm(posted(request), access.league, duplicate)
    if form.is_valid():
        kept: Player = form.cleaned_data["kept"]
        with problems_as_errors(form):
            services.merge_players(access.league, access.actor, duplicate, kept)
            said = _("%(name)s has been merged into %(kept)s.")
            return done(
                access, said % {"name": duplicate.name, "kept": kept.name}, "player", kept.pk
            )
    return show(access, "organiser/merge.html", {"form": form, "player": duplicate})


@organisers_page
@require_POST
def undo_merge(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    back = services.undo_merge(access.league, access.actor, one_of(merges_of(access.league), pk))
    said = _("%(name)s is a separate player again.") % {"name": back.name}
    return done(access, said, "player", back.pk)


@organisers_page
def forget(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    found = one_of(access.league.players.all(), pk)
    if found.forgotten:
        return redirect("organiser:player", access.league.slug, pk)
    names = names_of(found)
    form = ForgetForm(posted(request), names, labels_of(access.league, found))
    if form.is_valid():
        with problems_as_errors(form):
            ticked = form.cleaned_data.get("labels", [])
            found = services.forget_player(access.league, access.actor, found, ticked).player
            access.league.refresh_from_db()  # Its address may have changed.
            said = _("A player was forgotten, and is now %(player)s.") % {"player": found.name}
            return done(access, said, "players")
    context = {"form": form, "player": found, "names": names}
    return show(
        access, "organiser/forget.html", context | {"instead": anonymous_name(access.league)}
    )
