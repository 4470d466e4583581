"""The form that puts a game's names, seating, date and terms right."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.forms import EditForm
from euchre_league.games.forms.base import group_of
from euchre_league.games.forms.setup import Data, TermsForm
from euchre_league.games.models import Game
from euchre_league.games.services.dates import SLACK
from euchre_league.leagues.roster import Who
from scoring.reseat import seat_order, side_order

NOT_OF_THE_GAME = {"seating", "seen", "drop_later"}
RESULT = {"final", "winner"}


class DetailsForm(TermsForm, EditForm):
    """A game's details. It saves only what its user changed, on the seating that it showed."""

    # The ids of the players whom the page showed, in seat order.
    seating = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Data, game: Game, *, narrow_key: bool = False) -> None:
        said = game.said
        self.game = game
        self.seated = [player.pk for player in game.players]
        initial: dict[str, Any] = {
            "seating": " ".join(map(str, self.seated)),
            "first_dealer": said.first_dealer,
            "played_at": timezone.localtime(game.played_at).replace(second=0, microsecond=0),
            "time_called": said.time_called,
            "winner": said.winner,
            "unchecked": said.unchecked,
        }
        lists = {"start": said.start, "final": said.final, "lone": said.lone_marches}
        for name, values in {"seat": [each.name for each in game.players], **lists}.items():
            initial |= {f"{name}{index}": value for index, value in enumerate(values or ())}
        super().__init__(data, said.rules, None if narrow_key else game.league, initial)
        # A final score typed before the first hand arrived is refused, not ignored.
        typed_final = any((data or {}).get(name) for name in data or () if group_of(name) in RESULT)
        self.add_terms(game.names, final=not game.hands or typed_final)
        for field in (self["played_at"], *self.starts, *self.named("unchecked")):
            field.field.disabled = narrow_key

    def clean(self) -> None:
        super().clean()
        moment = self.cleaned_data.get("played_at")
        moved = moment is not None and moment != self.initial["played_at"]
        # Such a date would be accepted now, and the game's last hand refused later.
        if moment and moved and self.game.hands and moment > timezone.now() + SLACK:
            self.add_error(
                "played_at", _("This game has begun, so it can't be dated in the future.")
            )

    def edited(self) -> set[str]:
        """The fields that would change what is stored now, or that have an error."""
        return {
            name
            for name in self.fields.keys()
            - NOT_OF_THE_GAME
            - {each.name for each in self.name_questions}
            if name in self.errors or self.cleaned_data[name] != self.initial.get(name)
        }

    def is_stale(self) -> bool:
        """Whether players have changed seats since the page was drawn, and the edit depends on it.

        The date doesn't, and nor does a new name for a seat that nobody moved to or from.
        """
        shown = str(self["seating"].data or "").split()
        if len(shown) != len(self.seated):
            return False
        order = seat_order(shown, list(map(str, self.seated)))
        unmoved = {f"seat{seat}" for seat, old in enumerate(order) if seat == old}
        return len(unmoved) < len(order) and bool(self.edited() - unmoved - {"played_at"})

    def players(self) -> list[Who]:
        """The players by seat. Those who already sit go by id, so their calls move with them."""
        seated = self.game.players
        by_name = {player.name: player.pk for player in seated if player.name}
        names = self.names(required=self.game.league is not None)
        return [
            player.pk if name == player.name else by_name.get(name, name)
            for player, name in zip(seated, names, strict=True)
        ]

    def changed_terms(self, players: list[Who]) -> dict[str, Any]:
        """The edited terms by the new seats, as their fields are labelled with the old ones."""
        rules = self.game.said.rules
        changed = {group_of(name) for name in self.edited()}
        changed |= {"lone_marches"} if "lone" in changed else set()
        terms = self.terms()
        if "final" in changed and terms["final"] is None:
            terms |= {"time_called": None, "unchecked": None, "lone_marches": None}
        if "final" not in changed:
            terms = {name: value for name, value in terms.items() if name in changed}
        return _moved(terms, seat_order(self.seated, players), rules)

    def changed_date(self) -> datetime | None:
        return self.cleaned_data["played_at"] if "played_at" in self.edited() else None


def _moved(terms: dict[str, Any], was: list[int], rules: scoring.Rules) -> dict[str, Any]:
    """The terms by the new seats. `was[n]` is the seat that the player now in seat n had."""
    side_was = side_order(rules, was) or list(range(rules.sides))
    moved: dict[str, Any] = {}
    for name, value in terms.items():
        order = was if name in ("first_dealer", "lone_marches") else side_was
        if isinstance(value, list):
            moved[name] = [value[old] for old in order]
        else:
            moved[name] = order.index(value) if type(value) is int else value
    return moved
