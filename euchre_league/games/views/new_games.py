"""Starting a game: in a league, a quick one, or a rematch."""

from collections.abc import Callable
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from euchre_league.base.exceptions import Problem
from euchre_league.base.form_receipts import receipt_exempt
from euchre_league.base.forms import posted
from euchre_league.games import services
from euchre_league.games.forms.setup import MOST_SEATS, NewGameForm, QuickGameForm
from euchre_league.games.models import Game
from euchre_league.games.regulars import recent_first
from euchre_league.games.rules_form import RulesForm, usual_rules
from euchre_league.games.views.decorators import ACT, FORM, game_page
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access, require_sign_up
from euchre_league.leagues.models import League, Role
from euchre_league.leagues.pages import Visit, league_page, show
from euchre_league.leagues.roster import find_players

Start = Callable[[services.NewGame], Game]


@receipt_exempt
@league_page(Role.SCOREKEEPER)
@require_http_methods(FORM)
def new_game(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = NewGameForm(posted(request), _suggested(league, request.GET.get("players", "")))
    rules = RulesForm(posted(request), usual_rules(league))
    return _start(visit, form, rules, lambda new: services.start_game(league, new, visit.actor)[0])


@receipt_exempt
@require_http_methods(FORM)
def quick_game(request: HttpRequest) -> HttpResponse:
    require_sign_up(request, Role.SCOREKEEPER)
    form, rules = QuickGameForm(posted(request), []), RulesForm(posted(request))

    def start(new: services.NewGame) -> Game:
        new = replace(new, time_zone=form.zone_name)
        game, key, _is_new = services.start_quick_game(request, new, form.cleaned_data["secret"])
        if key:
            keyring.hold(request, key)
        return game

    return _start(Access(request, None), form, rules, start)


@game_page(Role.SCOREKEEPER, ACT)
def rematch(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    return redirect(services.start_rematch(request, game, rotate="rotate" in request.POST))


def _start(access: Access, form: NewGameForm, rules: RulesForm, start: Start) -> HttpResponse:
    league = access.league
    if all([form.is_valid(), rules.is_valid()]):
        with form.showing_refusals():
            if new := form.new_game(rules.rules, needs_names=league is not None):
                return redirect(_started(new, start))
    # With no league's header, the seats and the players fit a phone's first screen.
    context = {
        "form": form,
        "rules": rules,
        "roster": recent_first(league) if league else [],
    }
    return show(access, "games/new.html", context, 400 if form.errors or rules.errors else 200)


def _started(new: services.NewGame, start: Start) -> Game:
    """The same form again is a double tap, or else someone went back to it to start another."""
    try:
        game = start(new)
    except Problem as problem:
        if problem.code != "conflict":
            raise
    else:
        if game.version == 1:
            return game
    return start(replace(new, uuid=None))


def _suggested(league: League, ids: str) -> list[str]:
    """The names for `?players=4,9,2,7`. An id that is nobody's leaves its seat empty."""
    parts = ids.split(",")[:MOST_SEATS]
    wanted = [int(each) if each.isdecimal() and len(each) < 18 else 0 for each in parts]
    found = find_players(league, wanted) if ids else {}
    return [found[each].name if each in found else "" for each in wanted]
