"""The forms for the variant and house rules of a night, and of a competition."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _

import scoring
from euchre_league.events.models import Night
from euchre_league.events.services.setup import with_hands
from euchre_league.events.table_rules import SEATS, why_not
from euchre_league.games.edit_rules_form import EditRulesForm
from euchre_league.leagues.models import League

LENGTH = ("hands", "target")


class TableOfFourRulesForm(EditRulesForm):
    """Offers the variants that fit a table of four with these `sides`, and names the others."""

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        rules: scoring.Rules,
        league: League,
        sides: int | None = None,
    ) -> None:
        super().__init__(data, rules, seats=SEATS, sides=sides, league=league)
        others = [
            _(each.title) for name, each in scoring.VARIANTS.items() if name not in self.offered
        ]
        if sides:
            note = _("Not offered, since a match is two against two: %(games)s.")
        else:
            note = _("Not offered, since a night's tables seat four: %(games)s.")
        field = self.fields["variant"]
        field.help_text = note % {"games": ", ".join(others)}
        if data and (reason := why_not(data.get("variant"), sides)):
            field.error_messages["invalid_choice"] = reason


class NightRulesForm(TableOfFourRulesForm):
    """Offers each variant at the night's length, and shows that length outside the house rules."""

    template_name = "events/parts/rules_form.html"

    def __init__(self, data: Mapping[str, Any] | None, night: Night) -> None:
        rules = night.game_rules
        super().__init__(data, rules, night.league)
        # A new night gets the rules that the page showed, whatever the last night's have become.
        self.is_stored = night.pk is not None
        for name, offered in self.offered.items():
            if rules.ending.hands and name != night.variant:
                values = with_hands(offered, rules.ending.hands).as_dict()
                for option in LENGTH:
                    self.fields[f"{name}-{option}"].initial = values[option]
        if data is not None:
            self.data = self._filled_in(data)

    def sections(self) -> Iterator[dict[str, Any]]:
        for section in super().sections():
            length = [f"{section['variant'].name}-{option}" for option in LENGTH]
            others = [field for field in section["fields"] if field.name not in length]
            yield section | {
                "length": [self[name] for name in length],
                "fields": others,
                "has_errors": any(field.errors for field in others),
            }
