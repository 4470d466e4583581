"""The organiser's forms for a night's settings, buttons, swaps and attendees."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _

from euchre_league.base.forms import EditForm, problems_as_errors
from euchre_league.base.text import LONGEST_NAME, clean_name
from euchre_league.events.entries import Entry
from euchre_league.events.fields import PointsField
from euchre_league.events.hall import Hall
from euchre_league.events.models import MOST_MINUTES, MOST_ROUNDS, MOST_TABLES, Attendee, Night
from euchre_league.events.services.attendance import open_place
from euchre_league.events.services.setup import SETTINGS
from euchre_league.games.rules_form import RulesForm
from euchre_league.leagues.models import Player
from euchre_league.leagues.near_misses import ask_about_near_misses
from euchre_league.leagues.roster import Who, find_players

Saved = TypeVar("Saved")


def saved_with_rules(
    form: forms.BaseForm, rules: RulesForm | None, save: Callable[[dict[str, Any]], Saved]
) -> Saved | None:
    """Call `save` with the settings and rules if both forms are valid, and return its result.

    `rules` is None once play has fixed them.
    """
    if form.is_valid() and (rules is None or rules.is_valid()):
        chosen = dict(form.cleaned_data)
        if rules is not None:
            chosen |= {"variant": rules.rules.variant.name, "rules": rules.rules.as_dict()}
        with problems_as_errors(form):
            return save(chosen)
    return None


class NightForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Night
        fields = [
            name for name in SETTINGS if name not in ("variant", "rules", "purse", "self_check_in")
        ]
        labels = {
            "name": _("Name"),
            "day": _("Date"),
            "round_count": _("Number of rounds"),
            "movement": _("Who sits where"),
            "bye_rule": _("A bye scores"),
            "bye_points": _("The fixed number for a bye"),
            "round_byes": _("Round a bye's points to a whole number"),
            "three_handed": _("Three left over play three-handed, in place of byes"),
            "three_handed_factor": _("Multiply three-handed points by"),
            "confirm_scores": _("The other side confirms each score"),
            "round_minutes": _("Minutes a round"),
            "top_places": _("Places that win a prize"),
            "counts": _("These games count in the league and its ratings"),
        }
        help_texts = {
            "round_minutes": _("The clock starts with each round. Leave it empty for no clock."),
            "three_handed_factor": _(
                "Leave it empty for the number that evens them out in this game."
            ),
        }
        widgets = {
            "day": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "round_count": forms.NumberInput({"min": 1, "max": MOST_ROUNDS}),
            "movement": forms.RadioSelect,
            "bye_rule": forms.RadioSelect,
        }


class EditNightForm(EditForm, NightForm):
    """The settings of a night that is stored."""


def choose(label: Any, people: Iterable[Player | None], required: bool = True) -> forms.Field:
    choices = [("", "—"), *((each.pk, each.name) for each in people if each)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, required=required, empty_value=None
    )


class RunForm(forms.Form):
    """The data sent by the buttons that run the night."""

    action = forms.CharField()
    round = forms.IntegerField(required=False, min_value=1, max_value=MOST_ROUNDS + 1)
    minutes = forms.IntegerField(required=False, min_value=1, max_value=MOST_MINUTES)
    anyway = forms.BooleanField(required=False)
    stage = forms.CharField(required=False, empty_value=None)


class SwapForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, data: Any, people: list[Attendee], mark: str) -> None:
        super().__init__(data, initial={"seen": mark})
        players = [each.person for each in people]
        self.fields["one"] = choose(_("This player"), players)
        self.fields["other"] = choose(_("Changes places with"), players)


class KeepForm(EditForm):
    kept_at = forms.IntegerField(
        label=_("Stays at table"),
        help_text=_("For someone who can't easily move. Leave it empty to move as others do."),
        required=False,
        min_value=1,
        max_value=MOST_TABLES,
    )


class EntryForm(EditForm):
    """Whom an attendee plays for, and the adjustment to their points."""

    adjustment = PointsField(
        label=_("Points to add or take off"),
        help_text=_("Type -2 to take off two points."),
        required=False,
    )
    adjustment_reason = forms.CharField(
        label=_("The reason"),
        help_text=_("Everyone sees it in the results."),
        required=False,
        max_length=LONGEST_NAME,
    )

    def __init__(self, data: Any, entry: Entry, absent: list[Player]) -> None:
        member = entry.plays_for
        stored = {
            "plays_for": member and member.pk,
            "adjustment": entry.adjustment or None,
            "adjustment_reason": entry.adjustment_reason,
        }
        super().__init__(data, initial=stored, prefix="entry")
        members = absent if member is None or member in absent else [member, *absent]
        self.fields["plays_for"] = choose(_("Plays for an absent member"), members, required=False)
        self.fields["plays_for"].help_text = _(
            "The member's season gets this night's points. A prize tonight stays with who played."
        )
        self.order_fields(["plays_for"])

    def clean(self) -> None:
        typed = self.cleaned_data
        if self.errors or typed["adjustment"] or not typed["adjustment_reason"]:
            return
        if typed["adjustment_reason"] != self.initial["adjustment_reason"]:
            self.add_error("adjustment", _("Type the points that go with this reason."))
        typed["adjustment_reason"] = ""

    @property
    def changes(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return {name: typed[name] for name, was in self.initial.items() if typed[name] != was}


class ReplaceForm(forms.Form):
    name = forms.CharField(label=_("Or someone new"), required=False)
    this_round = forms.BooleanField(
        label=_("They also take over the game in this round"), required=False
    )
    stage = forms.CharField(widget=forms.HiddenInput, required=False, empty_value=None)
    was_here = forms.BooleanField(widget=forms.HiddenInput, required=False)
    field_order = ["player", "name", "this_round"]

    def __init__(self, data: Any, state: Hall, leaver: Attendee, absent: list[Player]) -> None:
        super().__init__(data, initial={"stage": state.stage, "was_here": leaver.present})
        self.league, self.leaver = state.night.league, leaver
        self.fields["player"] = choose(_("A player of the league"), absent, required=False)
        if "this_round" not in (data or ()) and open_place(state, leaver) is None:
            del self.fields["this_round"]
        self.order_fields(self.field_order)

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["player"]) == bool(self.cleaned_data["name"]):
            raise forms.ValidationError(_("Choose a player or type a name, but not both."))
        if self.cleaned_data.get("was_here") and not self.leaver.present:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data.pop("was_here")
            detail = _("%(name)s has left or been replaced meanwhile. Send this again to go on.")
            raise forms.ValidationError(detail % {"name": self.leaver.name})
        if typed := self.cleaned_data.get("name"):
            with problems_as_errors(self):
                name = clean_name(typed, "name")
                [meant] = ask_about_near_misses(self, self.league, [name])
                if meant != name:
                    self.cleaned_data["player"] = find_players(self.league, [meant])[meant].pk

    @property
    def newcomer(self) -> Who:
        who: Who = self.cleaned_data["player"] or self.cleaned_data["name"]
        return who
