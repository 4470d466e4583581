"""The organiser's forms. They read what was typed; the services judge it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.problems import Problem
from euchre_league.base.text import LONGEST_NAME
from euchre_league.leagues.founding import time_zones
from euchre_league.leagues.models import Visibility


@contextmanager
def refusals_in(form: forms.Form) -> Iterator[None]:
    """Show a service's refusal beside its field, and go on after the block."""
    try:
        yield
    except Problem as problem:
        if problem.status not in (400, 409):
            raise
        form.add_error(problem.field if problem.field in form.fields else None, problem.detail)


def name_field(label: Any, help_text: Any = "", required: bool = True) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=required,
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


def _zone_choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(time_zones() | {"UTC"})]


class LeagueForm(forms.Form):
    name = name_field(_("Name of the league"))
    visibility = forms.ChoiceField(
        label=_("Who can look?"),
        choices=Visibility.choices,
        initial=Visibility.UNLISTED,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("So that a game at 11 pm belongs to that evening."),
        choices=_zone_choices,
        initial="UTC",
    )
