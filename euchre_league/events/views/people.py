"""Check-in, and what the organiser can do for one player."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.base.forms import posted
from euchre_league.base.refusals import refusals_in
from euchre_league.events import services
from euchre_league.events.forms import KeepForm, ReplaceForm
from euchre_league.events.hall import Hall, by_name
from euchre_league.events.paste_forms import PasteForm, QuestionsForm
from euchre_league.events.views.decorators import NightVisit, number_from, organisers_page
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import roster_of


@organisers_page
def players(request: HttpRequest, visit: NightVisit) -> HttpResponse:
    if "arrive" in request.POST or "leave" in request.POST:
        return _tap(request, visit)
    hall = Hall(visit.night)
    form = PasteForm(posted(request), visit.night.league)
    if form.is_valid():
        return _paste(request, visit, hall, form.cleaned_data["names"])
    here = {each.person.pk for each in hall.present if each.person}
    context = {
        "tab": "players",
        "form": form,
        "hall": hall,
        "here": here,
        "roster": _roster(hall),
        "people": by_name(hall.by_player.values()),
        "summary": _summary(hall),
    }
    return visit.show("players", context, 400 if form.errors else 200)


def _tap(request: HttpRequest, visit: NightVisit) -> HttpResponse:
    """A script gets who is here, which also brings it another organiser's taps."""
    error = ""
    try:
        if "arrive" in request.POST:
            services.check_in(visit.night, [number_from(request.POST["arrive"])])
        else:
            services.check_out(visit.night, number_from(request.POST["leave"]))
    except Problem as problem:
        error = problem.detail
    if request.accepts("text/html"):
        if error:
            messages.error(request, error)
        return visit.go_to("players")
    hall = Hall(visit.night)
    here = [str(each.person.pk) for each in hall.present if each.person]
    listed = visit.part("attendees", {"people": by_name(hall.by_player.values())})
    parts = {"list": listed, "swaps": visit.part("undone_swaps", {"hall": hall})}
    return JsonResponse({"here": here, "summary": _summary(hall), "error": error, **parts})


def _paste(request: HttpRequest, visit: NightVisit, hall: Hall, names: list[str]) -> HttpResponse:
    form = QuestionsForm(request.POST, hall, names)
    if form.questions and "answered" not in request.POST:
        form = QuestionsForm(None, hall, names)
    if _done(form, lambda: services.check_in(visit.night, form.wanted)):
        return visit.go_to("players")
    context = {"tab": "players", "form": form, "names": request.POST["names"]}
    return visit.show("questions", context, 400 if form.errors else 200)


@organisers_page
def player(request: HttpRequest, visit: NightVisit, player: int) -> HttpResponse:
    night, hall, action = visit.night, Hall(visit.night), request.POST.get("action")
    who = hall.by_player.get(player)
    if who is None:
        if request.method == "POST":
            messages.error(request, _("That player is no longer on the list. Nothing was changed."))
            return visit.go_to("players")
        raise not_found()
    here = [each.person for each in hall.present]
    absent = [each for each in _roster(hall) if each not in here and each != who.person]
    keep = KeepForm(request.POST if action == "keep" else None, initial={"kept_at": who.kept_at})
    swap = ReplaceForm(request.POST if action == "replace" else None, hall, who, absent)

    def replace() -> None:
        now, stage = swap.cleaned_data["this_round"], swap.cleaned_data["stage"]
        actor = visit.access.actor
        after = services.replace_player(
            night, player, swap.newcomer, actor, this_round=now, stage=stage
        )
        if now and after.current_round and who in Hall(after).played[-1].people:
            detail = _("This round was already over for %(name)s, so it stays theirs.")
            messages.warning(request, detail % {"name": who.name})

    if _done(swap, replace) or _done(
        keep, lambda: services.keep_at_table(night, player, keep.cleaned_data["kept_at"])
    ):
        messages.success(request, _("Done. The rounds to come allow for it."))
        return visit.go_to("players")
    context = {"tab": "players", "who": who, "keep": keep, "replace": swap}
    return visit.show("player", context, 400 if action else 200)


def _done(form: forms.Form, save: Callable[[], object]) -> bool:
    if form.is_valid():
        with refusals_in(form):
            save()
    return form.is_valid()


def _roster(hall: Hall) -> list[Player]:
    return [
        each
        for each in roster_of(hall.night.league)
        if each.pk in hall.by_player or not (each.retired or each.forgotten)
    ]


def _summary(hall: Hall) -> str:
    count = len(hall.present)
    tables, left = divmod(count, 4)
    if left == 3 and tables and hall.night.three_handed:
        tables, left = tables + 1, 0
    parts = [ngettext("%(count)s here", "%(count)s here", count) % {"count": count}]
    if tables:
        parts.append(ngettext("%(count)s table", "%(count)s tables", tables) % {"count": tables})
    if tables and left:
        parts.append(ngettext("%(count)s bye", "%(count)s byes", left) % {"count": left})
    return " · ".join(parts)
