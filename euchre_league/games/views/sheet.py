"""The score sheet."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from euchre_league.base.live import live_page
from euchre_league.games.history import change_in_words, history_in_words
from euchre_league.games.models import Game, Status
from euchre_league.games.presets import rules_as_sentences
from euchre_league.games.results import ended_unplayed
from euchre_league.games.services.hands import undoable_removal
from euchre_league.games.sides import (
    details_in_words,
    hand_in_words,
    substitutions_in_words,
    why_won,
)
from euchre_league.games.views.decorators import READ, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@game_page(Role.WATCHER, READ)
def sheet(request: HttpRequest, access: Access, game: Game) -> HttpResponseBase:
    return live_page(request, game.etag, lambda: _draw(request, access, game))


def as_recorded(game: Game) -> dict[str, object]:
    """The context that shows a game's hands or its result, and its rules."""
    substitutions = substitutions_in_words(game)
    rows = [
        {
            "id": entry["id"],
            "number": line.number,
            "words": hand_in_words(game, line),
            "details": details_in_words(game, line),
            "cells": list(zip(line.facts.points, line.scores, strict=True)),
            "substitutions": [each for each in substitutions if each.number == line.number],
        }
        for entry, line in zip(game.hands, game.sheet.lines, strict=True)
    ]
    return {
        "rows": rows,
        "start": game.sheet.start if game.said.start or any(game.sheet.start) else None,
        "coming_in": [each for each in substitutions if each.number > len(rows)],
        "substituted": game.status == Status.FINISHED and bool(substitutions),
        "why": why_won(game),
        "rules": rules_as_sentences(game.said.rules),
        "lone_marches": list(zip(game.names, game.said.lone_marches or (), strict=False)),
    }


def _draw(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    context = as_recorded(game) | {
        "history": history_in_words(game, access.actor) if access.can_score else [],
        "removed": _just_removed(request, game) if access.can_score else None,
        "unplayed": ended_unplayed(game),
    }
    return show_game(access, game, "sheet", context)


def _just_removed(request: HttpRequest, game: Game) -> dict[str, object] | None:
    """The hand that `?removed=` names, while its removal can be undone."""
    try:
        hand_id = UUID(request.GET.get("removed", ""))
    except ValueError:
        return None
    if (removal := undoable_removal(game, hand_id)) is None:
        return None
    what = change_in_words(game, removal).replaced[0]
    return {"id": hand_id, "number": removal.number, "what": what}
