"""Starting a game: in a league, a quick one, or a rematch."""

from collections.abc import Callable
from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import posted
from euchre_league.base.middleware.form_receipts import receipt_exempt
from euchre_league.games import last_game, services
from euchre_league.games.chooser import Chooser, chooser_for, naming
from euchre_league.games.forms.setup import NewGameForm, QuickGameForm
from euchre_league.games.models import Game
from euchre_league.games.regulars import recent_first
from euchre_league.games.rules_form import RulesForm
from euchre_league.games.views.decorators import ACT, FORM, game_page
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access, require_sign_up
from euchre_league.leagues.models import League, Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.leagues.roster import find_players
from scoring.partnerships import SEATS

Start = Callable[[services.NewGame], Game]


@receipt_exempt
@league_page(Role.SCOREKEEPER)
@require_http_methods(FORM)
def new_game(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    chooser = chooser_for(request, league)
    table = chooser.chosen.rules
    names = _suggested(league, request.GET.get("players", "").split(",")[: table.seats])
    form = NewGameForm(posted(request), table, league, names)

    @transaction.atomic
    def start(new: services.NewGame) -> Game:
        if name := form.cleaned_data["save_as"]:
            services.save_preset(league, access.actor, name, new.said.rules)
        return services.start_game(league, new, access.actor)[0]

    return _start(access, chooser, form, start)


@receipt_exempt
@require_http_methods(FORM)
def quick_game(request: HttpRequest) -> HttpResponse:
    require_sign_up(request, Role.SCOREKEEPER)
    chooser = chooser_for(request, None)
    form = QuickGameForm(posted(request), chooser.chosen.rules, None, [])

    def start(new: services.NewGame) -> Game:
        new = replace(new, time_zone=form.zone_name)
        game, key, _is_new = services.start_quick_game(request, new, form.cleaned_data["secret"])
        if key:
            keyring.hold(request, key)
        return game

    return _start(Access(request, None), chooser, form, start)


@game_page(Role.SCOREKEEPER, ACT)
def rematch(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    asked = services.Rematch(new_partners="rotate" in request.POST)
    return redirect(services.start_rematch(request, game, asked)[0])


def _start(access: Access, chooser: Chooser, form: NewGameForm, start: Start) -> HttpResponse:
    league, request, table = access.league, access.request, chooser.chosen.rules
    rules = RulesForm(
        posted(request), table, variants=[table.variant.name], seats=table.seats, sides=table.sides
    )
    if all([form.is_valid(), rules.is_valid()]):
        with form.showing_refusals():
            if new := form.new_game(rules.rules):
                response = redirect(_started(new, start))
                last_game.remember(request, response, rules.rules, league)
                return response
    if rules.is_valid():
        chooser = naming(chooser, rules.rules)
    # With no league's header, the seats and the players fit a phone's first screen.
    context = {
        "form": form,
        "chooser": chooser,
        "suggestion_size": SEATS,
        "rules": rules,
        "roster": recent_first(league) if league else [],
    }
    return show(access, "games/new.html", context, 400 if form.errors or rules.errors else 200)


def _started(new: services.NewGame, start: Start) -> Game:
    """Start the game. A form sent again gives the same game, unless that one is under way."""
    try:
        game = start(new)
    except Problem as problem:
        if (problem.code, problem.field) != ("conflict", "id"):
            raise
    else:
        if game.version == 1:
            return game
    return start(replace(new, uuid=None))


def _suggested(league: League, parts: list[str]) -> list[str]:
    """The names for `?players=4,9,2,7`. An id that is nobody's leaves its seat empty."""
    wanted = [int(each) if each.isdecimal() and len(each) < 18 else 0 for each in parts]
    found = find_players(league, wanted) if any(wanted) else {}
    return [found[each].name if each in found else "" for each in wanted]
