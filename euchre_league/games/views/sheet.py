"""The score sheet."""

from django.http import HttpRequest, HttpResponse

from euchre_league.games.history import history_in_words
from euchre_league.games.models import Game
from euchre_league.games.rules_form import rules_as_sentences
from euchre_league.games.sides import details_in_words, hand_in_words
from euchre_league.games.views.guard import READ, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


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
        "history": history_in_words(game, access.actor) if access.can_score else [],
    }
    return show_game(access, game, "sheet", context)
