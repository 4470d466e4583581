"""The form that names a league's saved rules."""

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.text import LONGEST_NAME
from euchre_league.games.forms.base import GameForm
from euchre_league.games.services.presets import LONGEST_SUMMARY


class PresetForm(GameForm):
    name = forms.CharField(label=_("Name for these rules"), max_length=LONGEST_NAME)
    summary = forms.CharField(
        label=_("How it scores, in one line"),
        help_text=_("Leave it empty to show the rules that differ from the usual ones."),
        required=False,
        max_length=LONGEST_SUMMARY,
    )
