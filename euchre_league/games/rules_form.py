"""A variant and its house rules, in plain words, as a form for any page.

    form = RulesForm(posted(request), usual_rules(league))
    if form.is_valid():
        form.rules  # a scoring.Rules: store `.variant.name` and `.as_dict()`

In the template, `{{ form }}` inside your own `<form>` draws it, script included. `variants=[…]`
offers only those. A field that a request leaves out keeps the value that it started with, so the
home page can post `variant` alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

import scoring
from euchre_league.leagues.models import League
from scoring.options import HANDS, TARGET, Option
from scoring.variant import Variant

# An option with more values than this is typed as a number.
MOST_CHIPS = 4


def usual_rules(league: League) -> scoring.Rules:
    return scoring.rules_for(league.usual_variant, league.usual_rules)


def rules_as_sentences(rules: scoring.Rules, *, unusual_only: bool = False) -> list[str]:
    """Leaves out what has no bearing, such as who may be the farmer at a table that has none."""
    values = rules.as_dict()
    idle = {name for name, value in values.items() if value is None}
    for (name, value), dependents in _MAKES_IDLE.items():
        if values.get(name) == value:
            idle.update(dependents)
    if unusual_only:
        idle |= {each.name for each in rules.variant.options if rules[each] == each.default}
    return [phrase.say((), _) for name, phrase in rules.explain().items() if name not in idle]


_MAKES_IDLE: dict[tuple[str, object], tuple[str, ...]] = {
    ("stick_the_dealer", True): ("after_pass",),
    ("going_alone", False): ("lone_march_points", "euchred_loner_points"),
    ("farmers_hand", "off"): ("farmers_cards", "dealer_may_farm"),
    ("lone_bids", "off"): ("lone_multiplier", "lone_set"),
    ("target", None): ("win_by", "must_bid_to_win", "both_out"),
}


class RulesForm(forms.Form):
    template_name = "games/parts/rules_form.html"
    rules: scoring.Rules

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        rules: scoring.Rules | None = None,
        *,
        variants: Sequence[str] = tuple(scoring.VARIANTS),
    ) -> None:
        super().__init__(data)
        self.offered = {name: scoring.rules_for(name) for name in variants}
        if rules is None or rules.variant.name not in variants:
            rules = self.offered[variants[0]]
        self.offered[rules.variant.name] = rules
        self.fields["variant"] = forms.ChoiceField(
            label=_("Which game?"),
            choices=[(name, _(each.variant.title)) for name, each in self.offered.items()],
            initial=rules.variant.name,
            widget=forms.RadioSelect,
        )
        for each in self.offered.values():
            for option in each.variant.options:
                self.fields[_field_name(each.variant, option)] = _field(option, each[option])
        if data is not None:
            self.data = self._filled_in(data)

    def _filled_in(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Only the chosen variant's fields are read, so a slip in a hidden one stops nothing."""
        chosen = data.get("variant", self.fields["variant"].initial)
        filled = {}
        for name, field in self.fields.items():
            read = name in data and name.partition("-")[0] in ("variant", chosen)
            filled[name] = data[name] if read else field.initial
        return filled

    def clean(self) -> None:
        if self.errors:
            return
        variant = scoring.VARIANTS[self.cleaned_data["variant"]]
        names = {option.name: _field_name(variant, option) for option in variant.options}
        try:
            self.rules = scoring.Rules(
                variant, {option: self.cleaned_data[field] for option, field in names.items()}
            )
        except scoring.RuleError as error:
            self.add_error(names[error.field], error.phrase.say((), _))

    def sections(self) -> Iterator[dict[str, Any]]:
        for rules in self.offered.values():
            variant = rules.variant
            fields = [self[_field_name(variant, option)] for option in variant.options]
            yield {
                "variant": variant,
                "title": _(variant.title),
                "unusual": rules_as_sentences(rules, unusual_only=True),
                "fields": fields,
                "has_errors": any(field.errors for field in fields),
            }


def _field_name(variant: Variant, option: Option[Any]) -> str:
    return f"{variant.name}-{option.name}"


def _field(option: Option[Any], initial: object) -> forms.Field:
    if len(option.values) > MOST_CHIPS:
        hints = {
            TARGET.name: _("Leave it empty to play a set number of hands."),
            HANDS.name: _("Leave it empty for no limit. With both, the first one reached ends it."),
        }
        return forms.IntegerField(
            label=_(option.label),
            help_text=hints.get(option.name, ""),
            initial=initial,
            required=not option.nullable,
            min_value=option.values[0],
            max_value=option.values[-1],
        )
    values = {str(value): value for value in option.values}
    return forms.TypedChoiceField(
        label=_(option.label),
        choices=[
            (text, option.explain(value).say((), _) if option.says else text)
            for text, value in values.items()
        ],
        coerce=values.__getitem__,
        initial=str(initial),
        widget=forms.RadioSelect,
    )
