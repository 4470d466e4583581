"""Plain forms that record, correct, insert, remove and restore a hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import not_found
from euchre_league.base.forms import posted
from euchre_league.games import services
from euchre_league.games.forms import seen
from euchre_league.games.forms.base import GameForm
from euchre_league.games.forms.hand import HandForm
from euchre_league.games.models import Game
from euchre_league.games.services.hands import restore_hand
from euchre_league.games.services.receipts import number_of
from euchre_league.games.sides import hand_in_words
from euchre_league.games.views.decorators import ACT, FORM, View, edit_of, game_page, show_game
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


def sheet_if_changed(view: View) -> View:
    """Answer a form whose page is out of date with the sheet as it is now, and the reason."""

    @wraps(view)
    def guarded(request: HttpRequest, access: Access, game: Game, **path: UUID) -> HttpResponseBase:
        try:
            return view(request, access, game, **path)
        except seen.SheetChangedError as problem:
            messages.error(request, problem.detail)
            return redirect("games:sheet", game.uuid)

    return guarded


@game_page(Role.SCOREKEEPER, FORM)
@sheet_if_changed
def record(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    number = len(game.hands) + 1
    form = HandForm(posted(request), game, seen.hand_before(number), game.sheet.next_dealer)
    if form.is_valid():
        form.subject = seen.hand_before(form.cleaned_data["number"] or number)
        with form.showing_refusals():
            sent = services.HandInput(
                form.hand(), form.cleaned_data["id"], form.cleaned_data["number"]
            )
            services.record_hand(game, sent, edit_as_seen(access, form))
            return redirect(game)
        form.catch_up(game)
    title = _("Record hand %(number)s") % {"number": number}
    return show_game(access, game, "hand", {"form": form, "title": title}, form.status)


@game_page(Role.SCOREKEEPER, FORM)
@sheet_if_changed
def correct(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    line = _line(request, game, hand)
    subject = seen.the_hand(game.hands[line.number - 1]["id"])
    form = HandForm(posted(request), game, subject, line.dealer, line)
    context = {
        "title": _("Correct hand %(number)s") % {"number": line.number},
        "hand": game.hands[line.number - 1]["id"],
        "recorded": hand_in_words(game, line),
    }
    return _change(
        access,
        game,
        form,
        lambda edit: services.correct_hand(game, hand, services.HandInput(form.hand()), edit),
    ) or show_game(access, game, "hand", {"form": form, **context}, form.status)


@game_page(Role.SCOREKEEPER, FORM)
@sheet_if_changed
def insert(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    line = _line(request, game, hand)
    hands = game.said.hands[: line.number - 1]
    earlier = replace(
        game.said, hands=hands, time_called=False, chosen_dealer=None, substitutions=()
    )
    subject = seen.place_before(game.hands[line.number - 1]["id"])
    dealer = scoring.replay(earlier).next_dealer
    form = HandForm(posted(request), game, subject, dealer, number=line.number)

    def store(edit: services.Edit) -> object:
        sent = services.HandInput(form.hand(), form.cleaned_data["id"])
        return services.insert_hand(game, hand, sent, edit)

    title = _("Insert a hand before hand %(number)s") % {"number": line.number}
    return _change(access, game, form, store) or show_game(
        access, game, "hand", {"form": form, "title": title}, form.status
    )


@game_page(Role.SCOREKEEPER, ACT)
@sheet_if_changed
def remove(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    """Remove a hand. The sheet then says which hand went, and offers to undo that."""
    form = seen.SeenForm(request.POST, game, seen.the_hand(str(hand)))
    if form.is_valid():
        with form.showing_refusals():
            if number_of(game, hand):
                services.remove_hand(game, hand, edit_as_seen(access, form))
            return redirect(reverse("games:sheet", args=[game.uuid], query={"removed": hand}))
    return show_game(access, game, "confirm", {"form": form}, form.status)


@game_page(Role.SCOREKEEPER, ACT)
def restore(request: HttpRequest, access: Access, game: Game, hand: UUID) -> HttpResponse:
    form = GameForm(request.POST)
    if form.is_valid():
        with form.showing_refusals():
            restore_hand(game, hand, edit_of(access, form))
            messages.success(request, _("The hand is back on the sheet."))
            return redirect("games:sheet", game.uuid)
    return show_game(access, game, "confirm", {"form": form}, form.status)


def _change(
    access: Access, game: Game, form: HandForm, store: Callable[[services.Edit], object]
) -> HttpResponse | None:
    if form.is_valid():
        with form.showing_refusals():
            store(edit_as_seen(access, form))
            messages.success(access.request, _("The sheet is put right, and the game rescored."))
            return redirect("games:sheet", game.uuid)
    return None


def edit_as_seen(access: Access, form: seen.SeenForm) -> services.Edit:
    """An edit that is refused if the game is no longer as the form's page showed it."""
    return replace(edit_of(access, form), precondition=form.check_unchanged)


def _line(request: HttpRequest, game: Game, hand: UUID) -> scoring.Line:
    number = number_of(game, hand)
    if number is None and request.method == "POST":
        raise seen.SheetChangedError(
            _("Nothing was saved: that hand was removed while this page was open.")
        )
    if number is None:
        raise not_found()
    return game.sheet.lines[number - 1]
