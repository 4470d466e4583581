"""Putting a game's players and terms right, ending or deleting it, and moving it into a league."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import posted
from euchre_league.games import regulars, services, this_phone
from euchre_league.games.evening import other_names, whole_evening
from euchre_league.games.forms.base import GameForm
from euchre_league.games.forms.details import DetailsForm
from euchre_league.games.forms.setup import JoinForm
from euchre_league.games.models import Game
from euchre_league.games.views.decorators import ACT, FORM, edit_of, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role

ENDINGS = {"time": services.call_time, "abandon": services.abandon, "resume": services.resume}


@game_page(Role.SCOREKEEPER, FORM)
def details(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    narrow = access.actor.narrow
    form = DetailsForm(posted(request), game, narrow_key=narrow)
    if stale := form.is_bound and form.is_stale():
        form = DetailsForm(None, game, narrow_key=narrow)
    elif form.is_valid() and _saved(form, edit_of(access, form)):
        return redirect(game)
    others = regulars.recent_first(game.league) if game.league and not narrow else []
    roster = dict.fromkeys(player for player in [*game.players, *others] if player.name)
    context = {"form": form, "roster": list(roster), "stale": stale, "narrow": narrow}
    return show_game(access, game, "details", context, 409 if stale else form.status)


def _saved(form: DetailsForm, edit: services.Edit) -> bool:
    players = form.players()
    if form.errors:
        return False
    try:
        with form.showing_refusals(naming_the_hand=True):
            services.amend_game(
                form.game,
                edit,
                players=None if players == form.seated else players,
                played_at=form.changed_date(),
                terms=form.changed_terms(players),
            )
    except Problem as problem:
        if problem.status != 403:
            raise
        form.add_error(None, problem.detail)
    return not form.errors


@game_page(Role.SCOREKEEPER, ACT)
def end(request: HttpRequest, access: Access, game: Game, how: str) -> HttpResponse:
    form = GameForm(request.POST)
    if form.is_valid():
        with form.showing_refusals():
            ENDINGS[how](game, edit_of(access, form))
            return redirect(game)
    return show_game(access, game, "confirm", {"form": form}, form.status)


@game_page(Role.SCOREKEEPER, ACT)
def delete(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Delete a quick game. A league's is deleted by its organiser, who can also restore it."""
    if game.league:
        detail = _("This game is in a league, so only its organiser can delete it.")
        raise Problem(409, "conflict", detail)
    services.delete_game(game, services.Edit(access.actor))
    messages.success(request, _("The game was deleted."))
    return redirect(f"{reverse('games:home')}#deleted={game.uuid}")


@game_page(Role.SCOREKEEPER, FORM)
def join(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    """Move a quick evening into a league. `?league=` picks one that this phone scores for."""
    if game.league:
        return redirect(game)
    leagues = this_phone.leagues_of(this_phone.live_keys(request), to_score=True)
    wanted = request.GET.get("league")
    chosen = [
        each for each in leagues if each.slug == wanted or (len(leagues), wanted) == (1, None)
    ]
    league = chosen[0] if chosen else None
    evening = whole_evening(request, game)
    form = JoinForm(posted(request), game, league, other_names(game, evening))
    if league and form.is_valid():
        names = form.names(required=True)
        if not form.errors:
            with form.showing_refusals():
                edit = services.Edit(Access(request, league).actor)
                services.join_league(game, league, names, edit, form.others(), evening)
                done = _("This game is now in %(league)s.")
                if len(evening) > 1:
                    done = _("All %(count)s games of the evening are now in %(league)s.")
                messages.success(request, done % {"league": league.name, "count": len(evening)})
                return redirect("games:sheet", game.uuid)
    context = {
        "form": form,
        "game_count": len(evening),
        "leagues": leagues,
        "chosen": league,
        "roster": regulars.recent_first(league) if league else [],
    }
    return show_game(access, game, "join", context, form.status)
