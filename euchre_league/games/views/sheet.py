"""The score sheet, and a league's list of games."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from euchre_league.games.finding import page_of_games
from euchre_league.games.forms.filters import FilterForm
from euchre_league.games.history import history_in_words
from euchre_league.games.models import Game
from euchre_league.games.rules_form import rules_as_sentences
from euchre_league.games.sides import details_in_words, hand_in_words
from euchre_league.games.views.guard import READ, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit, league_page, show

GAMES_A_PAGE = 24


@game_page(Role.WATCHER, READ)
def sheet(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    rows = [
        {
            "id": entry["id"],
            "number": line.number,
            "words": hand_in_words(game, line),
            "details": details_in_words(game, line),
            "cells": list(zip(line.facts.points, line.scores, strict=True)),
        }
        for entry, line in zip(game.hands, game.sheet.lines, strict=True)
    ]
    context = {
        "rows": rows,
        "rules": rules_as_sentences(game.said.rules),
        "lone_marches": list(zip(game.names, game.said.lone_marches or (), strict=False)),
        "history": history_in_words(game) if access.can_score else [],
    }
    return show_game(access, game, "sheet", context)


@league_page(Role.WATCHER)
@require_safe
def games(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = FilterForm(request.GET, visit.league)
    found: list[Game] = []
    cursor = None
    if form.is_valid():
        with form.showing_refusals():
            after = request.GET.get("cursor")
            found, cursor = page_of_games(visit.league, form.wanted(), after, GAMES_A_PAGE)
    context = {"base": "base/league.html", "form": form, "games": found, "cursor": cursor}
    return show(visit, "games/list.html", context, form.status)
