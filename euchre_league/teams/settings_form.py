"""The form for a competition's settings."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from euchre_league.base.forms import EditForm
from euchre_league.teams.models import (
    MOST_DAYS_BETWEEN,
    MOST_GAMES_PER_MATCH,
    MOST_MINUTES,
    Competition,
)
from euchre_league.teams.services.setup import OF_THE_GAMES, OF_THE_TABLE, SETTINGS
from euchre_league.teams.table_rules import METRICS, MOST_POINTS

POINTS_LABELS = {"win": _("A match won"), "tie": _("A match tied"), "game": _("Each game won")}
# The settings that take several fields.
FIELDS_OF = {
    "points": [f"points_{name}" for name in POINTS_LABELS],
    "ranked_by": [f"ranked_by_{place}" for place in range(len(METRICS))],
}


def moment_input() -> forms.Widget:
    return forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


class CompetitionForm(EditForm, forms.ModelForm):  # type: ignore[type-arg]
    OF_A_ROUND_ROBIN = ("games_per_match", "playoff_teams")

    class Meta:
        model = Competition
        fields = [name for name in SETTINGS if name not in (*OF_THE_GAMES, *OF_THE_TABLE)]
        labels = {
            "name": _("Name"),
            "format": _("Who plays whom"),
            "games_per_match": _("Games in a round robin's match"),
            "playoff_teams": _("Teams in the play-off"),
            "best_of": _("A knock-out match is the best of"),
            "starts_at": _("First round"),
            "days_between": _("Days between rounds"),
            "game_minutes": _("Minutes to allow for a game"),
            "counts": _("These games count in the league and its ratings"),
        }
        help_texts = {
            "format": _("In a double knock-out, a team is out when it has lost twice."),
            "games_per_match": _("All are played, and the team that wins more takes the match."),
            "playoff_teams": _("The top of a round robin goes on to a knock-out. 0 for none."),
            "days_between": _("7 for a round a week. 0 plays them all on one night."),
        }
        widgets = {
            "format": forms.RadioSelect,
            "best_of": forms.RadioSelect,
            "starts_at": moment_input(),
            "games_per_match": forms.NumberInput({"min": 1, "max": MOST_GAMES_PER_MATCH}),
            "playoff_teams": forms.NumberInput({"min": 0}),
            "days_between": forms.NumberInput({"min": 0, "max": MOST_DAYS_BETWEEN}),
            "game_minutes": forms.NumberInput({"min": 1, "max": MOST_MINUTES}),
        }

    def __init__(self, data: Any, instance: Competition) -> None:
        super().__init__(data, instance=instance)
        for name, label in POINTS_LABELS.items():
            self.fields[f"points_{name}"] = forms.IntegerField(
                label=label, min_value=0, max_value=MOST_POINTS, initial=instance.points[name]
            )
        metrics = [(name, capfirst(words)) for name, words in METRICS.items()]
        for place, name in enumerate(FIELDS_OF["ranked_by"]):
            self.fields[name] = forms.ChoiceField(
                label=_("If still level, by") if place else _("Rank the teams by"),
                choices=[("", "—"), *metrics] if place else metrics,
                required=not place,
                initial=next(iter(instance.ranked_by[place:]), ""),
            )
        # A page that lacks these fields leaves them as they are.
        for name in ("games_per_match", *FIELDS_OF["points"], *FIELDS_OF["ranked_by"]):
            self.fields[name].disabled = data is not None and name not in data
        if instance.drawn and not instance.has_table:
            self.leave_out((*self.OF_A_ROUND_ROBIN, *OF_THE_TABLE))

    def leave_out(self, settings: Iterable[str], *, unless_in: Iterable[str] = ()) -> None:
        """Remove the fields of these settings, but for any whose name is in `unless_in`."""
        names = {name for setting in settings for name in FIELDS_OF.get(setting, [setting])}
        for name in names - set(unless_in):
            self.fields.pop(name, None)

    def main_fields(self) -> list[forms.BoundField]:
        return [each for each in self.visible_fields() if each.name in SETTINGS]

    def points_fields(self) -> list[forms.BoundField]:
        return [each for each in self if each.name in FIELDS_OF["points"]]

    def ranking_fields(self) -> list[forms.BoundField]:
        return [each for each in self if each.name in FIELDS_OF["ranked_by"]]

    def clean(self) -> None:
        said = self.cleaned_data
        if all(name in said for name in FIELDS_OF["points"]):
            said["points"] = {name: said[f"points_{name}"] for name in POINTS_LABELS}
        if all(name in said for name in FIELDS_OF["ranked_by"]):
            said["ranked_by"] = [said[name] for name in FIELDS_OF["ranked_by"] if said[name]]
