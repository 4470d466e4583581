"""The filters of a league's list of games."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db.models import BigIntegerField
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

import scoring
from euchre_league.games.forms.base import GameForm
from euchre_league.games.models import Status
from euchre_league.games.selectors import GameFilter
from euchre_league.games.sources import LINKS
from euchre_league.leagues.models import League
from euchre_league.leagues.periods import period_of
from euchre_league.leagues.roster import roster_of


class FilterForm(GameForm):
    def __init__(self, data: Mapping[str, Any], league: League) -> None:
        super().__init__(data)
        self.league = league
        self.players = {str(player.pk): player for player in roster_of(league)}
        variants = [(name, _(each.title)) for name, each in scoring.VARIANTS.items()]
        selects: dict[str, tuple[str, list[Any]]] = {
            "player": (_("Player"), [(key, each.name) for key, each in self.players.items()]),
            "variant": (_("Kind of game"), variants),
            "status": (_("Status"), Status.choices),
        }
        self.fields = {
            name: forms.ChoiceField(
                label=label, choices=[("", pgettext("filter", "Any")), *choices], required=False
            )
            for name, (label, choices) in selects.items()
        }
        days = {"from": pgettext("date", "From"), "to": pgettext("date", "To")}
        for name, label in days.items():
            widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
            self.fields[name] = forms.DateField(label=label, required=False, widget=widget)
        for name in LINKS:
            self.fields[name] = forms.IntegerField(
                required=False,
                min_value=1,
                max_value=BigIntegerField.MAX_BIGINT,
                widget=forms.HiddenInput,
            )

    def wanted(self) -> GameFilter:
        said = self.cleaned_data
        return GameFilter(
            period_of(self.league, None, said["from"], said["to"]),
            self.players.get(said["player"]),
            said["variant"] or None,
            said["status"] or None,
            night=said["night"],
            match=said["match"],
        )
