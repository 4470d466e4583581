"""The organiser's page for one attendee."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import not_found
from euchre_league.base.forms import problems_as_errors
from euchre_league.events import services
from euchre_league.events.forms import EntryForm, KeepForm, ReplaceForm
from euchre_league.events.hall import Hall
from euchre_league.events.models import Attendee
from euchre_league.events.regulars import roster_for
from euchre_league.events.views.decorators import NightPage, organisers_page


@organisers_page
def player(request: HttpRequest, page: NightPage, player: int) -> HttpResponse:
    night, state, action = page.night, Hall(page.night), request.POST.get("action")
    who, actor = state.by_player.get(player), page.access.actor
    if who is None:
        if request.method == "POST":
            messages.error(request, _("That player is no longer on the list. Nothing was changed."))
            return page.go_to("players")
        raise not_found()
    here = [each.person for each in state.present]
    absent = [each for each in roster_for(state) if each not in here and each != who.person]
    keep = KeepForm(request.POST if action == "keep" else None, initial={"kept_at": who.kept_at})
    swap = ReplaceForm(request.POST if action == "replace" else None, state, who, absent)
    entry = EntryForm(request.POST if action == "entry" else None, state.entries[player], absent)
    if _done(entry, lambda: services.change_attendee(night, player, entry.changes, actor)):
        messages.success(request, _("Saved."))
        return page.go_to("players")
    if _done(swap, lambda: _replace(page, who, swap)) or _done(
        keep, lambda: services.change_attendee(night, player, keep.cleaned_data, actor)
    ):
        messages.success(request, _("Done. The rounds to come allow for it."))
        return page.go_to("players")
    context = {"tab": "players", "who": who, "keep": keep, "replace": swap, "entry": entry}
    return page.show("player", context, 400 if action else 200)


def _replace(page: NightPage, who: Attendee, form: ReplaceForm) -> None:
    now, stage = form.cleaned_data.get("this_round", False), form.cleaned_data["stage"]
    after = services.replace_player(
        page.night, who.person_id, form.newcomer, page.access.actor, this_round=now, stage=stage
    )
    if now and after.current_round and who in Hall(after).played[-1].people:
        detail = _("This round was already over for %(name)s, so it stays theirs.")
        messages.warning(page.request, detail % {"name": who.name})


def _done(form: forms.Form, save: Callable[[], object]) -> bool:
    if form.is_valid():
        with problems_as_errors(form):
            save()
    return form.is_valid()
