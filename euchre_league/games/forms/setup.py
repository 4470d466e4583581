"""Who plays and on what terms: for a new game, and for putting one right."""

from collections.abc import Mapping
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
from euchre_league.games.forms.base import GameForm, number_field
from euchre_league.games.models import Game
from euchre_league.games.services import NewGame
from euchre_league.games.services.quick import LONGEST_SECRET, SHORTEST_SECRET
from euchre_league.leagues.services import time_zones

MOST_SEATS, MOST_SIDES = 4, 3
Data = Mapping[str, Any] | None


class LocalTimeField(forms.DateTimeField):
    """In the autumn's repeated hour a time means the first, as its widget can't say which."""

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
    def __init__(self, data: Data, seats: int, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        for seat in range(seats):
            self.fields[f"seat{seat}"] = forms.CharField(
                label=_seat_label(seat),
                required=False,
                max_length=LONGEST_NAME,
                widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
            )

    @property
    def seats(self) -> list[forms.BoundField]:
        return self.numbered("seat")

    def names(self, seats: int, *, required: bool) -> list[str]:
        names: list[str] = [self.cleaned_data[f"seat{seat}"] for seat in range(seats)]
        if required and not all(names):
            self.add_error(None, _("This game needs %(count)s players.") % {"count": seats})
        return names


class TermsForm(SeatsForm):
    """The first dealer, the date, and a score to start from or a final one."""

    def add_terms(self, seats: list[str], sides: list[str], *, final: bool) -> None:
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
        for seat, label in enumerate(seats):
            self.fields[f"lone{seat}"] = number_field(label, 0)
        self.fields["time_called"] = forms.BooleanField(label=_("Time was called."), required=False)
        self.fields["winner"] = _one_of(_("Who won?"), sides[:2], _("The higher score"))

    @property
    def starts(self) -> list[forms.BoundField]:
        return self.numbered("start")

    @property
    def finals(self) -> list[forms.BoundField]:
        return self.numbered("final")

    @property
    def lone_marches(self) -> list[forms.BoundField]:
        return self.numbered("lone")

    def terms(self, rules: scoring.Rules) -> dict[str, Any]:
        variant, said = rules.variant, self.cleaned_data
        terms = {
            "first_dealer": said["first_dealer"],
            "start": self.numbers("start", variant.sides),
        }
        if not self.finals:
            return terms
        return terms | {
            "final": self.numbers("final", variant.sides),
            "time_called": said["time_called"],
            "winner": said["winner"],
            "lone_marches": self.numbers("lone", variant.seats),
        }


class NewGameForm(TermsForm):
    # A form sent twice starts one game.
    id = forms.UUIDField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Data, names: list[str]) -> None:
        seated = {f"seat{seat}": name for seat, name in enumerate(names)}
        super().__init__(data, MOST_SEATS, {"id": uuid4(), "first_dealer": 0, **seated})
        sides = [_("Side of seat %(number)s") % {"number": side + 1} for side in range(MOST_SIDES)]
        self.add_terms([_seat_label(seat) for seat in range(MOST_SEATS)], sides, final=True)

    def new_game(self, rules: scoring.Rules, *, needs_names: bool) -> NewGame | None:
        names = self.names(rules.variant.seats, required=needs_names)
        terms = self.terms(rules)
        about_final = terms["time_called"] or terms["winner"] is not None or terms["lone_marches"]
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
    def __init__(self, data: Data, game: Game) -> None:
        names = {f"seat{seat}": player.name for seat, player in enumerate(game.players)}
        super().__init__(data, len(names), names)
        for seat, name in enumerate(game.names):
            self.fields[f"seat{seat}"].label = name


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
