"""The check-in page, and the organiser's page for one attendee."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.events import services
from euchre_league.events.forms import KeepForm, ReplaceForm
from euchre_league.events.hall import Hall
from euchre_league.events.paste_forms import PasteForm, QuestionsForm
from euchre_league.events.views.decorators import NightPage, number_from, organisers_page
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import roster_of


@organisers_page
def players(request: HttpRequest, page: NightPage) -> HttpResponse:
    if "arrive" in request.POST or "leave" in request.POST:
        return _tap(request, page)
    state = Hall(page.night)
    form = PasteForm(posted(request), page.night.league)
    if form.is_valid():
        return _paste(request, page, state, form.cleaned_data["names"])
    here = {each.person.pk for each in state.present if each.person}
    context = {
        "tab": "players",
        "form": form,
        "state": state,
        "here": here,
        "roster": _roster(state),
        "people": state.people,
        "summary": _summary(state),
    }
    return page.show("players", context, 400 if form.errors else 200)


def _tap(request: HttpRequest, page: NightPage) -> HttpResponse:
    """Check one player in or out. A script's request gets the whole list back as JSON."""
    error = ""
    try:
        if "arrive" in request.POST:
            services.check_in(page.night, [number_from(request.POST["arrive"])])
        else:
            services.check_out(page.night, number_from(request.POST["leave"]))
    except Problem as problem:
        error = problem.detail
    if request.accepts("text/html"):
        if error:
            messages.error(request, error)
        return page.go_to("players")
    page.night.refresh_from_db()
    state = Hall(page.night)
    here = [str(each.person.pk) for each in state.present if each.person]
    listed = page.part("attendees", {"people": state.people})
    parts = {"list": listed, "swaps": page.part("undone_swaps", {"state": state})}
    return JsonResponse({"here": here, "summary": _summary(state), "error": error, **parts})


def _paste(request: HttpRequest, page: NightPage, state: Hall, names: list[str]) -> HttpResponse:
    form = QuestionsForm(request.POST, state, names)
    if form.questions and "answered" not in request.POST:
        form = QuestionsForm(None, state, names)
    if _done(form, lambda: services.check_in(page.night, form.wanted)):
        return page.go_to("players")
    context = {"tab": "players", "form": form, "names": request.POST["names"]}
    return page.show("questions", context, 400 if form.errors else 200)


@organisers_page
def player(request: HttpRequest, page: NightPage, player: int) -> HttpResponse:
    night, state, action = page.night, Hall(page.night), request.POST.get("action")
    who = state.by_player.get(player)
    if who is None:
        if request.method == "POST":
            messages.error(request, _("That player is no longer on the list. Nothing was changed."))
            return page.go_to("players")
        raise not_found()
    here = [each.person for each in state.present]
    absent = [each for each in _roster(state) if each not in here and each != who.person]
    keep = KeepForm(request.POST if action == "keep" else None, initial={"kept_at": who.kept_at})
    swap = ReplaceForm(request.POST if action == "replace" else None, state, who, absent)

    def replace() -> None:
        now, stage = swap.cleaned_data.get("this_round", False), swap.cleaned_data["stage"]
        actor = page.access.actor
        after = services.replace_player(
            night, player, swap.newcomer, actor, this_round=now, stage=stage
        )
        if now and after.current_round and who in Hall(after).played[-1].people:
            detail = _("This round was already over for %(name)s, so it stays theirs.")
            messages.warning(request, detail % {"name": who.name})

    if _done(swap, replace) or _done(
        keep, lambda: services.change_attendee(night, player, keep.cleaned_data, page.access.actor)
    ):
        messages.success(request, _("Done. The rounds to come allow for it."))
        return page.go_to("players")
    context = {"tab": "players", "who": who, "keep": keep, "replace": swap}
    return page.show("player", context, 400 if action else 200)


def _done(form: forms.Form, save: Callable[[], object]) -> bool:
    if form.is_valid():
        with problems_as_errors(form):
            save()
    return form.is_valid()


def _roster(state: Hall) -> list[Player]:
    return [
        each
        for each in roster_of(state.night.league)
        if each.pk in state.by_player or not (each.retired or each.forgotten)
    ]


def _summary(state: Hall) -> str:
    count = len(state.present)
    tables, left = divmod(count, 4)
    if left == 3 and tables and state.night.three_handed:
        tables, left = tables + 1, 0
    parts = [ngettext("%(count)s here", "%(count)s here", count) % {"count": count}]
    if tables:
        parts.append(ngettext("%(count)s table", "%(count)s tables", tables) % {"count": tables})
    if tables and left:
        parts.append(ngettext("%(count)s bye", "%(count)s byes", left) % {"count": left})
    return " · ".join(parts)
