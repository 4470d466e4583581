"""The organiser's check-in page."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import Problem
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.events import services
from euchre_league.events.check_in_codes import check_in_path
from euchre_league.events.describe import attendance_in_words, fees_in_words
from euchre_league.events.hall import Hall
from euchre_league.events.paste_forms import PasteForm, QuestionsForm
from euchre_league.events.regulars import people_to_bring_back, previous_night, roster_for
from euchre_league.events.snapshots import polled
from euchre_league.events.views.decorators import Context, NightPage, number_from, organisers_page

MOST_NAMED = 10


@organisers_page
def players(request: HttpRequest, page: NightPage) -> HttpResponseBase:
    for name, action in _taps(page).items():
        if name in request.POST:
            return _tap(request, page, partial(action, request.POST[name]))
    if "live" in request.GET:
        return polled(request, page.night, lambda: _list_as_json(page))
    state = Hall(page.night)
    form = PasteForm(posted(request), page.night.league)
    if form.is_valid():
        return _paste(request, page, state, form.cleaned_data["names"])
    last, path = previous_night(page.night), check_in_path(page.night, page.access.key)
    offer_last = last and not (page.night.drawn or page.night.finished or state.has_totals)
    context = {
        "tab": "players",
        "form": form,
        "here": {each.person_id for each in state.present},
        "roster": roster_for(state),
        "summary": attendance_in_words(state),
        "last": last,
        "from_last": people_to_bring_back(state, last) if last and offer_last else [],
        "link": path and shareable_url(request, path),
        **_list_context(state),
    }
    return page.show("players", context, 400 if form.errors else 200)


def _taps(page: NightPage) -> dict[str, Callable[[str], object]]:
    """Return what each of the page's buttons does with its value, by the button's name."""
    night, actor = page.night, page.access.actor

    def ids(text: str) -> list[int]:
        return [number_from(each) for each in text.split(",")]

    return {
        "arrive": lambda value: services.check_in(night, ids(value)),
        "leave": lambda value: services.check_out(night, number_from(value)),
        "paid": lambda value: services.mark_paid(night, ids(value), paid=True),
        "unpaid": lambda value: services.mark_paid(night, ids(value), paid=False),
        "self_check_in": lambda value: services.change_settings(
            night, {"self_check_in": value == "on"}, actor
        ),
    }


def _tap(request: HttpRequest, page: NightPage, action: Callable[[], object]) -> HttpResponse:
    """Do what a button asks. A script's request gets the whole list back as JSON."""
    error = ""
    try:
        action()
    except Problem as problem:
        error = problem.detail
    if request.accepts("text/html"):
        if error:
            messages.error(request, error)
        return page.go_to("players")
    page.night.refresh_from_db()
    return _list_as_json(page, error)


def _list_as_json(page: NightPage, error: str = "") -> HttpResponse:
    state = Hall(page.night)
    context = _list_context(state)
    return JsonResponse(
        {
            "here": [str(each.person_id) for each in state.present],
            "summary": attendance_in_words(state),
            "fees": context["fees"],
            "error": error,
            "list": page.part("attendees", context),
            "swaps": page.part("undone_swaps", context),
        }
    )


def _list_context(state: Hall) -> Context:
    people = [(who, state.entries[who.person_id]) for who in state.people]
    unpaid = [who.person for who, entry in people if who.present and not entry.paid]
    return {"state": state, "people": people, "unpaid": unpaid, "fees": fees_in_words(state)}


def _paste(request: HttpRequest, page: NightPage, state: Hall, names: list[str]) -> HttpResponse:
    form = QuestionsForm(request.POST, state, names)
    if form.questions and "answered" not in request.POST:
        form = QuestionsForm(None, state, names)
    if form.is_valid():
        with problems_as_errors(form):
            after = services.check_in(page.night, form.wanted)
            _report(request, state, Hall(after), form)
            return page.go_to("players")
    context = {"tab": "players", "form": form, "names": request.POST["names"]}
    return page.show("questions", context, 400 if form.errors else 200)


def _report(request: HttpRequest, before: Hall, after: Hall, form: QuestionsForm) -> None:
    """Say how a list was taken, since most of its names got no question."""
    count = len(after.present) - len(before.present)
    said = ngettext("%(count)s player was checked in.", "%(count)s players were checked in.", count)
    told = [said % {"count": count}]
    if new := [each for each in form.wanted if isinstance(each, str)]:
        told.append(_("New to the league: %(names)s.") % {"names": _some_of(new)})
    if already := [each.name for each in form.taken if each.already_in]:
        told.append(_("Already on the list: %(names)s.") % {"names": _some_of(already)})
    messages.success(request, " ".join(told))


def _some_of(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED] + ["…"] * (len(names) > MOST_NAMED))
