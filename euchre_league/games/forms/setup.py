"""Who plays and on what terms: for a new game, and for putting one right."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.problems import rules_in_words
from euchre_league.base.text import LONGEST_NAME
from euchre_league.games.forms.refusals import GameForm, number_field
from euchre_league.games.models import Game
from euchre_league.games.services import NewGame
from euchre_league.games.sides import sides_of
from euchre_league.leagues.roster import Who

MOST_SEATS, MOST_SIDES = 4, 3
Data = Mapping[str, Any] | None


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
        self.fields["played_at"] = forms.DateTimeField(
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
        if (final := self.numbers("final", variant.sides)) is None:
            return terms
        return terms | {
            "final": final,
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
        if self.errors:
            return None
        body = {"variant": rules.variant.name, "rules": rules.as_dict(), **self.terms(rules)}
        with rules_in_words():
            said = scoring.read_game(body)
        return NewGame(said, names, self.cleaned_data["played_at"], self.cleaned_data["id"])


class DetailsForm(TermsForm):
    def __init__(self, data: Data, game: Game) -> None:
        said = game.said
        initial: dict[str, Any] = {
            "first_dealer": said.first_dealer,
            "played_at": timezone.localtime(game.played_at).replace(second=0, microsecond=0),
            "time_called": said.time_called,
            "winner": said.winner,
        }
        lists = {"start": said.start, "final": said.final, "lone": said.lone_marches}
        for name, values in {"seat": [each.name for each in game.players], **lists}.items():
            initial |= {f"{name}{index}": value for index, value in enumerate(values or ())}
        super().__init__(data, len(game.players), initial)
        self.game = game
        self.add_terms(game.names, list(map(str, sides_of(game))), final=not game.hands)

    def players(self) -> list[Who]:
        """Those who already sit go by id, so that each takes their calls to a new seat."""
        seated = self.game.players
        by_name = {player.name: player.pk for player in seated if player.name}
        names = self.names(len(seated), required=self.game.league is not None)
        return [
            player.pk if name == player.name else by_name.get(name, name)
            for player, name in zip(seated, names, strict=True)
        ]

    def changed_terms(self, players: list[Who]) -> dict[str, Any]:
        """The fields are labelled with the seats as they were, and follow a player who moves."""
        rules, before = self.game.said.rules, [player.pk for player in self.game.players]
        changed = {name.rstrip("0123") for name in self.changed_data}
        terms = self.terms(rules)
        if "final" in changed and "final" not in terms:
            terms |= {"final": None, "time_called": None, "winner": None, "lone_marches": None}
        if changed.isdisjoint({"final", "time_called", "winner", "lone"}):
            terms = {name: value for name, value in terms.items() if name in changed}
        if set(players) != set(before):
            return terms
        return _moved(terms, [before.index(int(who)) for who in players], rules.variant.sides)

    def changed_date(self) -> datetime | None:
        return self.cleaned_data["played_at"] if "played_at" in self.changed_data else None


class JoinForm(SeatsForm):
    def __init__(self, data: Data, game: Game) -> None:
        names = {f"seat{seat}": player.name for seat, player in enumerate(game.players)}
        super().__init__(data, len(names), names)
        for seat, name in enumerate(game.names):
            self.fields[f"seat{seat}"].label = name


def _moved(terms: dict[str, Any], was: list[int], sides: int) -> dict[str, Any]:
    """`was[n]` is the seat that the player now in seat n had."""
    side_was = [seat % sides for seat in was[:sides]]
    side_was = side_was if len(set(side_was)) == sides else list(range(sides))
    moved: dict[str, Any] = {}
    for name, value in terms.items():
        order = was if name in ("first_dealer", "lone_marches") else side_was
        if isinstance(value, list):
            moved[name] = [value[old] for old in order]
        else:
            moved[name] = order.index(value) if type(value) is int else value
    return moved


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
