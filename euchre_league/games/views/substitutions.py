"""The page that brings in a substitute, or takes a substitution back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from euchre_league.base.forms import posted
from euchre_league.games import regulars, services
from euchre_league.games.forms.substitution import RemoveSubstitutionForm, SubstitutionForm
from euchre_league.games.models import Game
from euchre_league.games.sides import substitutions_in_words
from euchre_league.games.views.decorators import ACT, FORM, game_page, show_game
from euchre_league.games.views.hands import edit_as_seen, sheet_if_changed
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


@game_page(Role.SCOREKEEPER, FORM)
@sheet_if_changed
def substitute(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    narrow = access.actor.narrow
    roster = None if narrow else game.league
    form = SubstitutionForm(posted(request), game, roster)
    if form.is_valid():
        typed = form.cleaned_data
        with form.showing_refusals():
            edit = edit_as_seen(access, form)
            services.substitute(game, typed["seat"], typed["player"], edit, typed["from_hand"])
            return redirect(game)
    others = regulars.recent_first(roster) if roster else []
    known = dict.fromkeys([*game.players, *game.substitutes, *others])
    seated = game.current_players
    context = {
        "form": form,
        "narrow": narrow,
        "bench": [player for player in known if player.name and player not in seated][:500],
        "substitutions": substitutions_in_words(game),
    }
    return show_game(access, game, "substitute", context, form.status)


@game_page(Role.SCOREKEEPER, ACT)
@sheet_if_changed
def remove(request: HttpRequest, access: Access, game: Game) -> HttpResponse:
    form = RemoveSubstitutionForm(request.POST, game)
    if form.is_valid():
        seat, from_hand = form.cleaned_data["seat"], form.cleaned_data["from_hand"]
        with form.showing_refusals():
            services.remove_substitution(game, seat, from_hand, edit_as_seen(access, form))
            done = _("The substitution at hand %(number)s was taken back.")
            messages.success(request, done % {"number": from_hand})
            return redirect("games:substitute", game.uuid)
    return show_game(access, game, "confirm", {"form": form}, form.status)
