"""The organiser's forms for a competition and its teams."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.text import LONGEST_NAME
from euchre_league.teams.models import MOST_DAYS_BETWEEN, MOST_MINUTES, Competition, Team
from euchre_league.teams.services import Entry
from euchre_league.teams.services.setup import OF_THE_GAMES, SETTINGS

LONGEST_PASTE = 50_000
BETWEEN_NAMES = re.compile(r"[&,;/+\t]| and | et ")


def moment_input() -> forms.Widget:
    return forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


class CompetitionForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Competition
        fields = [name for name in SETTINGS if name not in OF_THE_GAMES]
        labels = {
            "name": _("Name"),
            "format": _("Who plays whom"),
            "playoff_teams": _("Teams in the play-off"),
            "best_of": _("A knock-out match is the best of"),
            "starts_at": _("First round"),
            "days_between": _("Days between rounds"),
            "game_minutes": _("Minutes to allow for a game"),
            "counts": _("These games count in the league and its ratings"),
        }
        help_texts = {
            "playoff_teams": _("The top of a round robin goes on to a knock-out. 0 for none."),
            "days_between": _("7 for a round a week. 0 plays them all on one night."),
        }
        widgets = {
            "format": forms.RadioSelect,
            "best_of": forms.RadioSelect,
            "starts_at": moment_input(),
            "playoff_teams": forms.NumberInput({"min": 0}),
            "days_between": forms.NumberInput({"min": 0, "max": MOST_DAYS_BETWEEN}),
            "game_minutes": forms.NumberInput({"min": 1, "max": MOST_MINUTES}),
        }


def _player_field(label: Any) -> forms.CharField:
    widget = forms.TextInput({"list": "roster", "autocomplete": "off", "autocapitalize": "words"})
    return forms.CharField(label=label, max_length=LONGEST_NAME, widget=widget)


class TeamForm(forms.Form):
    one = _player_field(_("Player"))
    other = _player_field(_("Partner"))
    name = forms.CharField(
        label=_("Team name"),
        help_text=_("Leave it empty to go by the players' names."),
        required=False,
        max_length=LONGEST_NAME,
    )
    substitutes = forms.CharField(
        label=_("Substitutes"),
        help_text=_("One name a line."),
        required=False,
        max_length=LONGEST_PASTE,
        widget=forms.Textarea({"rows": 2, "autocapitalize": "words"}),
    )

    def __init__(self, data: Any, team: Team | None = None) -> None:
        super().__init__(data)
        if team is None:
            return
        self.initial = {
            **dict(zip(("one", "other"), (each.name for each in team.pair), strict=False)),
            "name": team.name,
            "substitutes": "\n".join(each.name for each in team.substitutes),
        }
        if not team.competition.drawn:
            self.fields["seed"] = forms.IntegerField(
                label=_("Seed"), initial=team.seed, min_value=1, required=False
            )

    @property
    def entry(self) -> Entry:
        said = self.cleaned_data
        substitutes = _filled(said["substitutes"].splitlines())
        return Entry([said["one"], said["other"]], said["name"], substitutes, said.get("seed"))


class PasteTeamsForm(forms.Form):
    teams = forms.CharField(
        label=_("One team a line, best first"),
        help_text=_("Like “Aces: Ana & Cy”, or only “Ana & Cy”. Any more names are substitutes."),
        max_length=LONGEST_PASTE,
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words"}),
    )

    def clean_teams(self) -> list[Entry]:
        entries = []
        for line in _filled(self.cleaned_data["teams"].splitlines()):
            name, _colon, listed = line.rpartition(":")
            names = _filled(BETWEEN_NAMES.split(listed))
            # A spreadsheet's row that holds more than a pair starts with the team's name.
            if not name and len(names) > 2 and line.startswith(f"{names[0]}\t"):
                name = names.pop(0)
            if len(names) < 2:
                detail = _("“%(line)s” doesn't name two players.")
                raise forms.ValidationError(detail % {"line": line[:LONGEST_NAME]})
            entries.append(Entry(names[:2], name, names[2:]))
        return entries


def _filled(texts: list[str]) -> list[str]:
    return [text.strip() for text in texts if text.strip()]
