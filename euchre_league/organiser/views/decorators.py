"""The decorator and helpers that the organiser's pages share."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from euchre_league.base.forms import EditForm
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page

organisers_page = league_page(Role.ORGANISER)


def done(access: LeagueAccess, message: str, page: str, *more: object) -> HttpResponse:
    messages.success(access.request, message)
    return redirect(f"organiser:{page}", access.league.slug, *more)


def changes_in(form: EditForm) -> dict[str, Any]:
    """The values that differ from those stored, so that the rest can't undo a change just made."""
    return {name: value for name, value in form.cleaned_data.items() if value != form.initial[name]}
