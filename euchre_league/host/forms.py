"""The host's forms."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.organiser.forms import LeagueForm


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Name or contact"),
        required=False,
        max_length=200,
        widget=forms.SearchInput,
    )
    show = forms.ChoiceField(
        label=_("Show"),
        required=False,
        choices=[
            ("recent", _("Last used first")),
            ("idle", _("Longest unused first")),
            ("name", _("By name")),
            ("deleted", _("Only deleted leagues")),
        ],
    )


class NewLeagueForm(LeagueForm):
    """The organiser's own form, worded for someone who fills it in for them."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["kind"].label = _("How does the group play?")
        self.fields["contact"].label = _("How can members reach the organiser? (optional)")
        self.fields["contact"].help_text = _("Everyone who can look at the league sees it.")


class NewLinkForm(forms.Form):
    old_links = forms.ChoiceField(
        label=_("What about the old organisers' links?"),
        help_text=_(
            "Turning them off also turns off every link that those organisers handed out, "
            "so the scorekeepers will need new ones."
        ),
        choices=[
            ("keep", _("Keep them working: the link was only lost")),
            ("stop", _("Turn them off: the wrong person may have one")),
        ],
        initial="keep",
        widget=forms.RadioSelect,
    )


class RemoveForm(forms.Form):
    sure = forms.BooleanField(label=_("I understand that nobody can restore it afterwards"))
