"""Plain forms that record, correct, insert and remove a hand."""

from collections.abc import Callable
from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.forms import posted
from euchre_league.base.problems import not_found
from euchre_league.games import services
from euchre_league.games.forms.hand import HandForm
from euchre_league.games.forms.refusals import GameForm
from euchre_league.games.models import Game
from euchre_league.games.services.receipts import number_of
from euchre_league.games.sides import hand_in_words
from euchre_league.games.views.guard import ACT, FORM, edit_of, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@game_page(Role.SCOREKEEPER, FORM)
def record(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    form = HandForm(posted(request), game, game.sheet.next_dealer)
    if form.is_valid():
        with form.showing_refusals():
            said = services.Said(form.hand(), form.cleaned_data["id"], form.cleaned_data["number"])
            services.record_hand(game, said, edit_of(access, form))
            return redirect(game)
        form.catch_up(game)
    title = _("Record hand %(number)s") % {"number": len(game.hands) + 1}
    return show_game(access, game, "hand", {"form": form, "title": title}, form.status)


@game_page(Role.SCOREKEEPER, FORM)
def correct(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    line = _line(game, hand)
    form = HandForm(posted(request), game, line.dealer, line)
    context = {
        "title": _("Correct hand %(number)s") % {"number": line.number},
        "hand": hand,
        "recorded": hand_in_words(game, line),
    }
    return _change(
        access,
        game,
        form,
        lambda edit: services.correct_hand(game, hand, services.Said(form.hand()), edit),
    ) or show_game(access, game, "hand", {"form": form, **context}, form.status)


@game_page(Role.SCOREKEEPER, FORM)
def insert(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    line = _line(game, hand)
    earlier = replace(game.said, hands=game.said.hands[: line.number - 1], time_called=False)
    form = HandForm(posted(request), game, scoring.replay(earlier).next_dealer)

    def store(edit: services.Edit) -> object:
        said = services.Said(form.hand(), form.cleaned_data["id"])
        return services.insert_hand(game, hand, said, edit)

    title = _("Insert a hand before hand %(number)s") % {"number": line.number}
    return _change(access, game, form, store) or show_game(
        access, game, "hand", {"form": form, "title": title}, form.status
    )


@game_page(Role.SCOREKEEPER, ACT)
def remove(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    form = GameForm(request.POST)
    return _change(
        access, game, form, lambda edit: services.remove_hand(game, hand, edit)
    ) or show_game(access, game, "confirm", {"form": form}, form.status)


def _change(
    access: Access, game: Game, form: GameForm, store: Callable[[services.Edit], object]
) -> HttpResponse | None:
    if form.is_valid():
        with form.showing_refusals():
            store(edit_of(access, form))
            messages.success(access.request, _("The sheet is put right, and the game rescored."))
            return redirect("games:sheet", game.uuid)
    return None


def _line(game: Game, hand: UUID) -> scoring.Line:
    number = number_of(game, hand)
    if number is None:
        raise not_found()
    return game.sheet.lines[number - 1]
