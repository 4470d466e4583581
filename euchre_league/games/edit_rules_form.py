"""The form for stored rules."""

from collections.abc import Mapping
from typing import Any

from euchre_league.base.forms import SEEN, EditForm
from euchre_league.games.rules_form import RulesForm


class EditRulesForm(RulesForm, EditForm):
    """A RulesForm that changes only the options that its user changed."""

    template_name = "games/parts/edit_rules_form.html"

    def add_prefix(self, field_name: str) -> str:
        # It shares a <form> with another EditForm.
        return "rules_seen" if field_name == SEEN else field_name

    def _filled_in(self, data: Mapping[str, Any]) -> dict[str, Any]:
        return super()._filled_in(data) | {self.add_prefix(SEEN): data.get(self.add_prefix(SEEN))}

    def full_clean(self) -> None:
        seen = self._seen() if self.is_bound else {}
        chosen = self.data.get("variant")
        options = [name for name in seen if name.partition("-")[0] == chosen]
        edited = any(not self._same(name, seen[name], self[name].data) for name in options)
        super().full_clean()
        # Options were changed for a variant that is no longer the stored one.
        if edited and chosen == seen.get("variant") != self.fields["variant"].initial:
            self._report_conflict("variant", {})

    @property
    def changes_the_rules(self) -> bool:
        stored = self.offered[self.fields["variant"].initial]
        return self.rules.variant != stored.variant or self.rules.as_dict() != stored.as_dict()
