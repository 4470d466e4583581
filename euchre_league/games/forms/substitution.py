"""The form that gives a seat to another player."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from euchre_league.base.text import LONGEST_NAME
from euchre_league.games.forms.seen import SeenForm
from euchre_league.games.models import Game, Status, seat_names
from euchre_league.leagues.models import League


class SubstitutionForm(SeenForm):
    def __init__(self, data: Mapping[str, Any] | None, game: Game, roster: League | None) -> None:
        """`roster` is the league whose players the user may see, if any."""
        self.roster = roster
        finished = game.status == Status.FINISHED
        following = len(game.hands) + 1
        super().__init__(
            data, game, lambda _game: None, {"from_hand": None if finished else following}
        )
        self.fields["seat"] = forms.TypedChoiceField(
            label=_("Who leaves?"),
            choices=list(enumerate(seat_names(game.current_players))),
            coerce=int,
            widget=forms.RadioSelect,
        )
        self.fields["player"] = forms.CharField(
            label=_("Who comes in?"),
            max_length=LONGEST_NAME,
            widget=forms.TextInput(
                {"autocapitalize": "words", "autocomplete": "off", "list": "bench"}
            ),
        )
        self.fields["from_hand"] = forms.IntegerField(
            label=_("From which hand?"),
            help_text=""
            if finished
            else _("The next hand is number %(next)s.") % {"next": following},
            min_value=1,
            max_value=max(1, following - finished),
        )

    def clean(self) -> None:
        self.ask_about_names(self.roster, self.named("player"))


class RemoveSubstitutionForm(SeenForm):
    seat = forms.IntegerField()
    from_hand = forms.IntegerField()

    def __init__(self, data: Mapping[str, Any] | None, game: Game) -> None:
        super().__init__(data, game, lambda _game: None)
