"""The organiser's pages for imports."""

from dataclasses import replace
from datetime import date
from functools import partial
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from euchre_league.base import rate_limits as rates
from euchre_league.base.exceptions import Problem, not_found
from euchre_league.base.forms import posted
from euchre_league.exchange import sample_sheets
from euchre_league.exchange.downloads import CONTENT_TYPES, saved_as
from euchre_league.exchange.forms import AnswersForm, MatchesForm, UploadForm
from euchre_league.exchange.imports import previews, selectors, services
from euchre_league.exchange.imports.describe import say
from euchre_league.exchange.imports.problems import Problems
from euchre_league.exchange.imports.totals import describe as totals
from euchre_league.exchange.models import OWED, Import, Stage
from euchre_league.exchange.parsers import limits
from euchre_league.exchange.parsers.results import Choices
from euchre_league.exchange.parsers.roles import CARDS, GAMES, HANDS
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


@read_or_post
@league_page(Role.ORGANISER)
def imports(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    posted = request.method == "POST"
    form = UploadForm(request.POST, request.FILES) if posted else UploadForm()
    status = 400 if posted else 200
    if form.is_valid():
        rates.IMPORTS.spend(access.league.pk)
        try:
            choices = Choices(day=form.cleaned_data["day"])
            read = partial(previews.preview, access.league, *form.content(), choices)
            return redirect(services.preview_for(request, read))
        except Problem as problem:
            field = "file" if form.cleaned_data["file"] else "cells"
            form.add_error("day" if problem.field == "played_at" else field, problem.detail)
            status = problem.status
    context = {
        "form": form,
        "page": Paginator(services.imports_of(access.league), 20).get_page(request.GET.get("page")),
        "most_megabytes": limits.MOST_BYTES // limits.MEGABYTE,
        "most_rows": limits.MOST_ROWS,
    }
    return show(access, "exchange/imports.html", context, status)


@read_or_post
@league_page(Role.ORGANISER)
def one_import(request: HttpRequest, access: LeagueAccess, uuid: UUID) -> HttpResponse:
    made = services.find_import(access.league, uuid)
    context = {
        "made": made,
        "summary": made.summary,
        "totals": totals.counts(made),
        "notes": selectors.notes(made),
        "page": Paginator(Problems(made), 100).get_page(request.GET.get("page")),
    }
    if made.stage != Stage.PREVIEW:
        context |= {
            "busy": made.stage in OWED,
            "progress": round(100 * selectors.progress(made)),
            "fault": made.fault and say(made.fault),
            "corrections": selectors.matched(made, "corrections"),
            "already_here": made.games_skipped - made.games_corrected,
        }
        return redirect(made) if request.POST else show(access, "exchange/import.html", context)
    form, matches = AnswersForm(made, posted(request)), MatchesForm(made, posted(request))
    if form.is_valid() and matches.is_valid():
        try:
            return redirect(_answer(request, access, made, form, matches))
        except Problem as problem:
            if problem.status == 429:
                raise
            form.add_error(None, problem.detail)
    differing = made.summary.get("differing", 0)
    context |= {
        "form": form,
        "matches": matches,
        "unanswered": {each["field"]: each for each in selectors.unanswered(made)[::-1]},
        "to_add": made.games_found - made.games_skipped,
        "repeat_count": made.games_skipped - differing,
        "nights": totals.first_nights(made),
        "games": selectors.first_games(made),
        "days": [date.fromisoformat(day) for day in made.summary.get("days", ())],
    }
    template = "exchange/preview_totals.html" if context["totals"] else "exchange/preview.html"
    return show(access, template, context, 400 if request.POST else 200)


def _answer(
    request: HttpRequest,
    access: LeagueAccess,
    made: Import,
    form: AnswersForm,
    matches: MatchesForm,
) -> Import:
    """Import the file as it was shown, or else show it again as it now reads."""
    choices, wanted, as_shown = form.choices(), "start" in request.POST, True
    if choices != form.before:
        # These answers say on the page what they change, unless the league has some of the games.
        plain = ("day", "date_order", "time_called", "names")
        answers = {name: getattr(form.before, name) for name in plain}
        as_shown = replace(choices, **answers) == form.before and not selectors.has_known(made)
        rates.IMPORTS.spend(access.league.pk)
        made = services.preview_for(request, partial(previews.read_again, made, choices))
        as_shown &= made.stage == Stage.PREVIEW and not selectors.has_known(made)
    if wanted and selectors.unanswered(made):
        messages.warning(request, _("Answer the question below first."))
    elif wanted and not as_shown:
        messages.info(request, _("The file now reads differently. Check it, then import."))
    elif wanted:
        services.start_for(request, made, access.actor, matches.decisions())
    return made


@require_POST
@league_page(Role.ORGANISER)
def undo(request: HttpRequest, access: LeagueAccess, uuid: UUID) -> HttpResponse:
    return redirect(services.undo(services.find_import(access.league, uuid), access.actor))


@require_safe
@league_page(Role.ORGANISER)
def template(request: HttpRequest, access: LeagueAccess, shape: str) -> HttpResponse:
    if shape not in (GAMES, HANDS, CARDS):
        raise not_found()
    content = sample_sheets.as_file(shape, (get_language() or "en")[:2])
    return HttpResponse(content, CONTENT_TYPES["csv"], headers=saved_as(f"{shape}.csv"))
