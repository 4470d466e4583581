"""The form for a night's variant and house rules."""

from collections.abc import Iterator, Mapping
from typing import Any

import scoring
from euchre_league.events.models import Night
from euchre_league.events.services.setup import VARIANTS, same_length
from euchre_league.games.edit_rules_form import EditRulesForm

LENGTH = ("hands", "target")


class NightRulesForm(EditRulesForm):
    """Offers each variant at the night's length, and shows that length outside the house rules."""

    template_name = "events/parts/rules_form.html"

    def __init__(self, data: Mapping[str, Any] | None, night: Night) -> None:
        rules = night.game_rules
        super().__init__(data, rules, variants=VARIANTS)
        # A new night gets the rules that the page showed, whatever the last night's have become.
        self.is_stored = night.pk is not None
        for name in set(VARIANTS) - {rules.variant.name}:
            offered = scoring.rules_for(name, same_length(rules.as_dict())).as_dict()
            for option in LENGTH:
                self.fields[f"{name}-{option}"].initial = offered[option]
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
