"""The forms for a game's players and terms, whether it is new or being corrected."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from secrets import token_urlsafe
from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import rules_in_words
from euchre_league.base.text import LONGEST_NAME
from euchre_league.games.evening import is_unnamed
from euchre_league.games.forms.base import GameForm, number_field
from euchre_league.games.models import Game
from euchre_league.games.services import NewGame
from euchre_league.games.services.quick import LONGEST_SECRET, SHORTEST_SECRET
from euchre_league.games.sides import side_names
from euchre_league.leagues.models import League
from euchre_league.leagues.services import time_zones

Data = Mapping[str, Any] | None


class LocalTimeField(forms.DateTimeField):
    """A local time. One in autumn's repeated hour means the first, as the widget can't say."""

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            moment = timezone.make_aware((error.params or {})["datetime"])
            first, second = (moment.replace(fold=fold).timestamp() for fold in (0, 1))
            if first > second:  # The spring's skipped hour.
                raise
            return moment


class SeatsForm(GameForm):
    def __init__(
        self, data: Data, rules: scoring.Rules, roster: League | None, initial: dict[str, Any]
    ) -> None:
        """`roster` is the league whose players the user may see, if any."""
        super().__init__(data, initial=initial)
        self.rules, self.roster = rules, roster
        for seat in range(rules.seats):
            self.fields[f"seat{seat}"] = _name_field(_seat_label(seat))

    @property
    def seats(self) -> list[forms.BoundField]:
        return self.numbered("seat")

    def seating_plan(self) -> Iterator[tuple[forms.BoundField, str, int, int]]:
        """Each seat's field, column, row and side. Seats run clockwise from the bottom."""
        seats = self.rules.seats
        bottom = (seats - 1) // 2 + 2
        for seat, field in enumerate(self.seats):
            place = "middle" if 2 * seat % seats == 0 else "left" if 2 * seat < seats else "right"
            yield field, place, bottom - min(seat, seats - seat), self.rules.side_of(seat)

    @property
    def seating_hint(self) -> str:
        if self.rules.seats == self.rules.sides:
            return _("Clockwise.")
        if self.rules.seats == 2 * self.rules.sides:
            return _("Clockwise. Partners sit across.")
        return _("Clockwise. The sides take turns round the table.")

    def clean(self) -> None:
        self.ask_about_names(self.roster, self.seats + self.numbered("substitute"))

    def names(self, *, required: bool) -> list[str]:
        names: list[str] = [self.cleaned_data[field.name] for field in self.seats]
        if required and not all(names):
            self.add_error(None, _("This game needs %(count)s players.") % {"count": len(names)})
        return names


class TermsForm(SeatsForm):
    """The first dealer, the date, and a score to start from or a final one."""

    def add_terms(self, seats: list[str], *, final: bool) -> None:
        sides = side_names(self.rules, seats)
        self.fields["first_dealer"] = _one_of(_("First dealer"), seats, _("Not known"))
        self.fields["played_at"] = LocalTimeField(
            label=_("Played on"),
            required=False,
            widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        )
        for side, label in enumerate(sides):
            self.fields[f"start{side}"] = number_field(label)
        if not final:
            return
        for side, label in enumerate(sides):
            self.fields[f"final{side}"] = number_field(label)
        for seat, label in enumerate(seats if self.rules.has_loners else ()):
            self.fields[f"lone{seat}"] = number_field(label, 0)
        self.fields["time_called"] = forms.BooleanField(label=_("Time was called."), required=False)
        self.fields["unchecked"] = forms.BooleanField(
            label=_("Keep this score even if these rules can't reach it."), required=False
        )
        best = _("The lowest score") if self.rules.low_wins else _("The higher score")
        self.fields["winner"] = _one_of(_("Who won?"), sides, best)
        self.fields["winner"].help_text = _("If the score is forgotten, say only who won.")

    @property
    def has_result(self) -> bool:
        """Whether any part of a result is filled in, or at fault."""
        fields = [*self.finals, *self.lone_marches, *self.named("winner", "unchecked")]
        return any(
            field.errors or str(field.value()) not in ("None", "", "False") for field in fields
        )

    def clean(self) -> None:
        super().clean()
        empty = [field for field in self.finals if self.cleaned_data.get(field.name, 0) is None]
        # An empty score stands for 0, which must not make a winner.
        if self.rules.low_wins and len(empty) < len(self.finals):
            for field in empty:
                self.add_error(field.name, _("Enter this score too."))

    @property
    def starts(self) -> list[forms.BoundField]:
        return self.numbered("start")

    @property
    def finals(self) -> list[forms.BoundField]:
        return self.numbered("final")

    @property
    def lone_marches(self) -> list[forms.BoundField]:
        return self.numbered("lone")

    def terms(self) -> dict[str, Any]:
        said = self.cleaned_data
        terms = {
            "first_dealer": said["first_dealer"],
            "start": self.numbers("start", self.rules.start),
        }
        if not self.finals:
            return terms
        return terms | {
            "final": self.numbers("final"),
            "time_called": said["time_called"],
            "unchecked": said["unchecked"],
            "winner": said["winner"],
            "lone_marches": self.numbers("lone"),
        }


class NewGameForm(TermsForm):
    # A form sent twice starts one game.
    id = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Data, rules: scoring.Rules, league: League | None, names: list[str]
    ) -> None:
        seated = {f"seat{seat}": name for seat, name in enumerate(names)}
        super().__init__(data, rules, league, {"id": uuid4(), "first_dealer": 0, **seated})
        self.add_terms([_seat_label(seat) for seat in range(rules.seats)], final=True)
        if league:
            self.fields["save_as"] = forms.CharField(
                label=_("Name for these rules"),
                help_text=_("Every scorekeeper of the league can then choose them by this name."),
                required=False,
                max_length=LONGEST_NAME,
            )

    def new_game(self, rules: scoring.Rules) -> NewGame | None:
        """The game that was typed, or None if the form has errors."""
        names, terms = self.names(required=self.roster is not None), self.terms()
        about_final = terms["time_called"] or terms["unchecked"] or terms["lone_marches"]
        if about_final and terms["final"] is None:
            self.add_error("final0", _("Enter the final score, or clear the fields below it."))
        if self.errors:
            return None
        body = {"variant": rules.variant.name, "rules": rules.as_dict(), **terms}
        with rules_in_words():
            said = scoring.read_game(body)
        played_at, uuid = self.cleaned_data["played_at"], self.cleaned_data["id"]
        return NewGame(said, names, played_at, uuid, day_only=False)


class QuickGameForm(NewGameForm):
    secret = forms.CharField(
        required=False,
        min_length=SHORTEST_SECRET,
        max_length=LONGEST_SECRET,
        initial=token_urlsafe,
        widget=forms.HiddenInput,
    )
    time_zone = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)

    @property
    def zone_name(self) -> str:
        """The phone's time zone. One that this server doesn't know must not stop the game."""
        name = self["time_zone"].data
        return name if name in time_zones() else ""

    def full_clean(self) -> None:
        with timezone.override(self.zone_name or None):
            super().full_clean()


class JoinForm(SeatsForm):
    """Who of a league's players each player of a quick game is, and each other of its evening."""

    def __init__(self, data: Data, game: Game, league: League | None, others: list[str]) -> None:
        self.other_names = others
        names = {f"seat{seat}": _real(name) for seat, name in enumerate(game.names)}
        super().__init__(data, game.said.rules, league, names)
        for seat, name in enumerate(game.names):
            self.fields[f"seat{seat}"].label = name
        for index, name in enumerate(others):
            label = _("Also played: %(name)s") % {"name": name}
            field = self.fields[f"substitute{index}"] = _name_field(label)
            field.required, field.initial = True, _real(name)

    @property
    def other_fields(self) -> list[forms.BoundField]:
        return self.numbered("substitute")

    def others(self) -> dict[str, str]:
        pairs = zip(self.other_names, self.other_fields, strict=True)
        return {name: self.cleaned_data[field.name] for name, field in pairs}


def _real(name: str) -> str:
    return "" if is_unnamed(name) else name


def _name_field(label: str) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words"})
    return forms.CharField(label=label, required=False, max_length=LONGEST_NAME, widget=widget)


def _seat_label(seat: int) -> str:
    return _("Seat %(seat)s") % {"seat": seat + 1}


def _one_of(label: str, names: list[str], nobody: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=[*enumerate(names), ("", nobody)],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
