"""Keeping a hand's form to the seating and the hands that its page showed."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games.forms.base import GameForm
from euchre_league.games.models import Game

# Returns the part of a game's hands that a form depends on, as JSON.
Subject = Callable[[Game], object]


class SheetChangedError(Problem):
    """The seating, or the hands that a form is about, changed while its page was open."""

    def __init__(self, detail: str) -> None:
        super().__init__(409, "sheet_changed", detail)


class SeenForm(GameForm):
    """A form that carries a hash of what its page showed."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        game: Game,
        subject: Subject,
        initial: dict[str, Any] | None = None,
    ) -> None:
        self.subject = subject
        super().__init__(data, {**(initial or {}), "seen": ".".join(self._hashes(game))})

    def check_unchanged(self, game: Game) -> None:
        """The precondition of the form's edit."""
        if not self.cleaned_data["seen"]:
            return
        seating, _dot, hands = self.cleaned_data["seen"].partition(".")
        seating_now, hands_now = self._hashes(game)
        if seating != seating_now:
            raise SheetChangedError(
                _("Nothing was saved: the seating changed while this page was open. Look again.")
            )
        if hands != hands_now:
            raise SheetChangedError(
                _("Nothing was saved: the hands changed while this page was open. Look again.")
            )

    def _hashes(self, game: Game) -> list[str]:
        parts = [player.pk for player in game.players + game.substitutes], self.subject(game)
        texts = (json.dumps(part, sort_keys=True) for part in parts)
        return [hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts]


def the_hand(hand_id: str) -> Subject:
    """The subject of a correction or a removal: the hand itself."""
    return lambda game: [entry for entry in game.hands if entry["id"] == hand_id]


def hand_before(number: int) -> Subject:
    """The subject of a new hand with this number: the hand before it."""
    return lambda game: [entry["id"] for entry in game.hands[: number - 1][-1:]]


def place_before(hand_id: str) -> Subject:
    """The subject of an insertion before this hand: the hand that it will follow."""

    def previous(game: Game) -> object:
        ids = [None, *(entry["id"] for entry in game.hands)]
        return ids[ids.index(hand_id) - 1] if hand_id in ids else False

    return previous
