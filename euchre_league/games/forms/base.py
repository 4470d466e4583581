"""Showing a service's refusal in the form that caused it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from euchre_league.base.exceptions import Problem

# Any other 409 says what the change would take with it, and can be confirmed.
FINAL_CONFLICTS = ("conflict", "game_over", "level")


class GameForm(forms.Form):
    drop_later = forms.BooleanField(label=gettext_lazy("Go ahead anyway"), required=False)
    needs_confirming = False

    def __init__(self, data: Mapping[str, Any] | None, initial: dict[str, Any] | None = None):
        super().__init__(data, initial=initial, label_suffix="")

    @contextmanager
    def showing_refusals(self, *, naming_the_hand: bool = False) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            if problem.status not in (400, 409) or problem.code == "sheet_changed":
                raise
            self.needs_confirming = problem.status == 409 and problem.code not in FINAL_CONFLICTS
            detail, number = problem.detail, problem.more.get("hand")
            if naming_the_hand and number and problem.status == 400:
                detail = _("Hand %(number)s: %(what)s") % {"number": number, "what": detail}
            self.add_error(None, detail)

    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    def named(self, *names: str) -> list[forms.BoundField]:
        """Those of these fields that the form has."""
        return [self[name] for name in names if name in self.fields]

    def numbered(self, name: str) -> list[forms.BoundField]:
        """The fields `name0`, `name1`…, one a seat or a side."""
        return self.named(*(f"{name}{index}" for index in range(4)))

    def numbers(self, name: str, count: int) -> list[int] | None:
        """Their values, where an empty one is 0, or None if all are empty."""
        values = [self.cleaned_data.get(f"{name}{index}") for index in range(count)]
        return None if values == [None] * count else [value or 0 for value in values]


def number_field(label: str, least: int = -9999, most: int = 9999) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=least, max_value=most)
