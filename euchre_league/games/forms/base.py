"""The base of the games' forms, which shows a service's refusal as the form's error."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from string import digits
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from euchre_league.base.exceptions import Problem
from euchre_league.games.services import Question
from euchre_league.leagues.models import League
from euchre_league.leagues.near_misses import ask_about_near_misses

# Any other 409 says what the change would take with it, and can be confirmed.
FINAL_CONFLICTS = ("conflict", "game_over", "level")


class GameForm(forms.Form):
    drop_later = forms.BooleanField(label=gettext_lazy("Go ahead anyway"), required=False)
    needs_confirming = False
    name_questions: Sequence[forms.BoundField] = ()

    def __init__(self, data: Mapping[str, Any] | None, initial: dict[str, Any] | None = None):
        super().__init__(data, initial=initial, label_suffix="")

    @contextmanager
    def showing_refusals(self, *, naming_the_hand: bool = False) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            if problem.status not in (400, 409) or problem.code == "sheet_changed":
                raise
            is_open = problem.status == 409 and problem.code not in FINAL_CONFLICTS
            self.needs_confirming = is_open or isinstance(problem, Question)
            detail, number = problem.detail, problem.more.get("hand")
            if naming_the_hand and number and problem.status == 400:
                detail = _("Hand %(number)s: %(what)s") % {"number": number, "what": detail}
            self.add_error(None, detail)

    def ask_about_names(self, league: League | None, fields: Sequence[forms.BoundField]) -> None:
        """Ask who is meant by a new name that is close to a known one. Call it from `clean`."""
        typed = {each.name: self.cleaned_data.get(each.name) or "" for each in fields}
        names = {field: " ".join(name.split()) for field, name in typed.items() if name}
        if league and names:
            known = set(self.fields)
            meant = ask_about_near_misses(self, league, list(names.values()))
            self.cleaned_data.update(zip(names, meant, strict=True))
            self.name_questions = [self[name] for name in self.fields if name not in known]

    @property
    def status(self) -> int:
        return 400 if self.errors else 200

    def named(self, *names: str) -> list[forms.BoundField]:
        """Those of these fields that the form has."""
        return [self[name] for name in names if name in self.fields]

    def numbered(self, name: str) -> list[forms.BoundField]:
        """The fields `name0`, `name1`…, one a seat or a side."""
        return [self[each] for each in self.fields if each != name == group_of(each)]

    def numbers(self, name: str, blanks: Sequence[int] = ()) -> list[int] | None:
        """The numbered fields' values, or None if all are empty. Empty is 0, or as in `blanks`."""
        values = [self.cleaned_data.get(field.name) for field in self.numbered(name)]
        if all(value is None for value in values):
            return None
        pairs = zip(values, blanks or [0] * len(values), strict=True)
        return [blank if value is None else value for value, blank in pairs]


def group_of(field_name: str) -> str:
    """A numbered field's name without its number: "seat" for "seat2"."""
    return field_name.rstrip(digits)


def number_field(label: str, least: int = -9999, most: int = 9999) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=least, max_value=most)
