"""The organiser's forms for a competition's teams and its draw."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.forms import EditForm, problems_as_errors
from euchre_league.base.text import LONGEST_NAME, clean_name
from euchre_league.leagues.models import League
from euchre_league.leagues.name_lists import LONGEST_LIST, read_names, read_teams
from euchre_league.leagues.near_misses import ask_about_near_misses
from euchre_league.leagues.roster import Who
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.services import Entry
from euchre_league.teams.services.draws import too_many_teams
from scoring.seating import MAX_TEAMS


def _player_field(label: Any) -> forms.CharField:
    widget = forms.TextInput({"list": "roster", "autocomplete": "off", "autocapitalize": "words"})
    return forms.CharField(label=label, max_length=LONGEST_NAME, widget=widget)


class LinesField(forms.CharField):
    """A text field that normalises line breaks, since a browser sends its own."""

    def to_python(self, value: Any) -> str:
        return "\n".join(str(super().to_python(value)).splitlines())


class TeamForm(EditForm):
    one = _player_field(_("Player"))
    other = _player_field(_("Partner"))
    name = forms.CharField(
        label=_("Team name"),
        help_text=_("Leave it empty to go by the players' names."),
        required=False,
        max_length=LONGEST_NAME,
    )
    substitutes = LinesField(
        label=_("Substitutes"),
        help_text=_("One name a line."),
        required=False,
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 2, "autocapitalize": "words"}),
    )

    def __init__(self, data: Any, league: League, team: Team | None = None) -> None:
        super().__init__(data)
        self.league, self.team = league, team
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

    def questions(self) -> list[forms.BoundField]:
        return [each for each in self if each.name not in (*self.base_fields, "seed")]

    def clean(self) -> None:
        if not self.errors:
            with problems_as_errors(self):
                self.entry = self._read_entry()

    def _read_entry(self) -> Entry:
        """Return an entry with only what differs from the stored team."""
        new = {
            name: value for name, value in self.cleaned_data.items() if value != self[name].initial
        }
        places = ("one", "other")
        typed = {name: clean_name(new[name], name) for name in places if name in new}
        substitutes = read_names(new.get("substitutes", ""), self.league, "substitutes")
        meant = iter(ask_about_near_misses(self, self.league, [*typed.values(), *substitutes]))
        pair = self.team.pair if self.team else []
        players: list[Who] = [
            next(meant) if name in typed else pair[place].pk for place, name in enumerate(places)
        ]
        return Entry(
            players if typed else None,
            new.get("name"),
            list(meant) if "substitutes" in new else None,
            new.get("seed"),
        )


class PasteTeamsForm(forms.Form):
    teams = forms.CharField(
        label=_("One team a line, best first"),
        help_text=_("Like “Aces: Ana & Cy”, or only “Ana & Cy”. Any more names are substitutes."),
        max_length=LONGEST_LIST,
        widget=forms.Textarea({"rows": 6, "autocapitalize": "words"}),
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.league = league

    def clean(self) -> None:
        if self.errors:
            return
        with problems_as_errors(self):
            lines = read_teams(self.cleaned_data["teams"])
            if len(lines) > MAX_TEAMS:
                raise too_many_teams(MAX_TEAMS)
            names = [name for line in lines for name in line.players]
            meant = dict(zip(names, ask_about_near_misses(self, self.league, names), strict=True))
            self.entries = []
            for line in lines:
                players = [meant[name] for name in line.players]
                self.entries.append(Entry(players[:2], line.name, players[2:]))


class DrawForm(forms.Form):
    """Makes the draw or takes it back, unless the competition has changed since it was shown."""

    version = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, competition: Competition) -> None:
        super().__init__(data, initial={"version": competition.version})
        self.version_now = competition.version

    def clean(self) -> None:
        if self.cleaned_data.get("version") not in (None, self.version_now):
            self.data = {"version": self.version_now}
            raise forms.ValidationError(
                _("Someone changed this competition meanwhile. Check it, and try again.")
            )
