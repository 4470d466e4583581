"""A variant and its house rules, in plain words, as a form for any page.

    form = RulesForm(posted(request), usual_rules(league))
    if form.is_valid():
        form.rules  # a scoring.Rules: store `.variant.name` and `.as_dict()`

In the template, `{{ form }}` inside your own `<form>` draws it, script included. A field that a
request leaves out keeps the value that it started with, so the home page can post `variant` alone.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _

import scoring
from euchre_league.games.forms.special_calls import SpecialCallsField, inputs_of
from euchre_league.games.presets import GameChoice, game_choices
from euchre_league.games.presets import rules_as_sentences as rules_as_sentences
from euchre_league.games.presets import usual_rules as usual_rules
from euchre_league.leagues.models import League
from scoring.options import HANDS, TARGET, Option
from scoring.variant import Variant

# An option with more values than this is typed as a number.
MOST_CHIPS = 4


class RulesForm(forms.Form):
    template_name = "games/parts/rules_form.html"
    rules: scoring.Rules

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        rules: scoring.Rules | None = None,
        *,
        variants: Sequence[str] | None = None,
        seats: int | None = None,
        sides: int | None = None,
        league: League | None = None,
    ) -> None:
        """`variants` offers only those. `seats`, and with it `sides`, fixes the size of the table.

        With a `league`, its saved rules are among the presets.
        """
        super().__init__(data)
        self.league = league
        self.table = {name: size for name, size in (("seats", seats), ("sides", sides)) if size}
        defaults = (
            each.at_table(seats, sides) if seats else scoring.Rules(each)
            for each in map(scoring.VARIANTS.__getitem__, variants or scoring.VARIANTS)
        )
        self.offered = {each.variant.name: each for each in defaults if each is not None}
        if rules is None or not self._fits(rules):
            rules = next(iter(self.offered.values()))
        self.offered[rules.variant.name] = rules
        self.fields["variant"] = forms.ChoiceField(
            label=_("Which game?"),
            choices=[(name, _(each.variant.title)) for name, each in self.offered.items()],
            initial=rules.variant.name,
            widget=forms.RadioSelect if len(self.offered) > 1 else forms.HiddenInput,
        )
        for each in self.offered.values():
            values = each.as_dict()
            for option in each.variant.options:
                field = _field(option, values[option.name])
                if option.name in self.table:
                    field.widget, field.disabled = forms.HiddenInput(), True
                self.fields[_field_name(each.variant, option)] = field
        if data is not None:
            self.data = self._filled_in(data)

    def _fits(self, rules: scoring.Rules) -> bool:
        same_size = all(getattr(rules, name) == size for name, size in self.table.items())
        return same_size and rules.variant.name in self.offered

    def presets(self) -> list[tuple[GameChoice, str]]:
        """The named games that fit the form, each with what it fills in, as JSON."""
        choices = game_choices(self.league) if len(self.offered) > 1 else []
        fitting = [each for each in choices if each.named and self._fits(each.rules)]
        return [(each, json.dumps(self.inputs_for(each.rules))) for each in fitting]

    def inputs_for(self, rules: scoring.Rules) -> dict[str, str]:
        """What a preset with these rules fills in, by the name of each input."""
        inputs, values = {"variant": rules.variant.name}, rules.as_dict()
        for option in rules.variant.options:
            name, value = _field_name(rules.variant, option), values[option.name]
            if option.kind == "calls":
                inputs |= inputs_of(name, value)
            else:
                inputs[name] = "" if value is None else str(value)
        return inputs

    def _filled_in(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """The sent data for the chosen variant's fields, and the initial values of all others."""
        # The page's script fills a preset in and doesn't send it. Without scripts, this does.
        for choice, inputs in self.presets() if data.get("preset") else ():
            if choice.key == data["preset"]:
                data = dict(data.items()) | json.loads(inputs)
        chosen = data.get("variant", self.fields["variant"].initial)
        filled = {}
        for name, field in self.fields.items():
            sent = not field.widget.value_omitted_from_data(data, {}, name)
            read = sent and name.partition("-")[0] in ("variant", chosen)
            value = field.widget.value_from_datadict(data, {}, name)
            filled[name] = value if read else field.initial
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
            self.add_error(names.get(error.field), error.phrase.say((), _))

    def sections(self) -> Iterator[dict[str, Any]]:
        for rules in self.offered.values():
            variant = rules.variant
            options = sorted(variant.options, key=lambda option: not option.common)
            fields = [self[_field_name(variant, option)] for option in options]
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
    field = _plain_field(option, initial)
    # The template folds the other options away.
    field.common = option.common and option.kind != "calls"  # type: ignore[attr-defined]
    return field


def _plain_field(option: Option[Any], initial: object) -> forms.Field:
    if option.kind == "calls":
        hint = _(
            "Each is a promise to take every trick. List yours, lowest first. "
            "“Loses” and “Others get” are for when it fails, and may stay empty."
        )
        return SpecialCallsField(
            label=_(option.label), help_text=hint, initial=initial, required=False
        )
    if option.kind == "number" and (option.nullable or len(option.values) > MOST_CHIPS):
        return forms.IntegerField(
            label=_(option.label),
            help_text=_hint(option) if option.nullable else "",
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


def _hint(option: Option[Any]) -> str:
    """What it means to leave a number empty."""
    hints = {
        TARGET.name: _("Leave it empty to play a set number of hands."),
        HANDS.name: _("Leave it empty for no limit. With both, the first one reached ends it."),
    }
    if option.name in hints or None not in option.says:
        return hints.get(option.name, "")
    return _("If empty: %(meaning)s") % {"meaning": option.explain(None).say((), _)}
