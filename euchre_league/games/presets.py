"""The games that a table can choose from, by the names that people use."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

import scoring
from euchre_league.leagues.models import League
from scoring.presets import PRESETS

USUAL, LAST = "usual", "last"
BASICS = ("tricks", "made_scores", "march_points", "target")


@dataclass(frozen=True)
class GameChoice:
    key: str
    name: str
    summary: str
    rules: scoring.Rules
    # False for a variant's defaults at some table, which go by the variant's title.
    named: bool = True
    # The id of the league's `SavedPreset`.
    saved_id: int | None = None


def usual_rules(league: League) -> scoring.Rules:
    return scoring.rules_for(league.usual_variant, league.usual_rules)


def rules_as_sentences(rules: scoring.Rules, *, unusual_only: bool = False) -> list[str]:
    """The rules that apply at a table, or only those that differ from the variant's defaults."""
    changed = rules.changed()
    return [
        phrase.say((), _)
        for name, phrase in rules.in_force().items()
        if name in changed or not unusual_only
    ]


def game_choices(league: League | None, last: scoring.Rules | None = None) -> list[GameChoice]:
    """The league's own games, the presets, and every other table that a variant can seat.

    The league's usual rules and the phone's last are there too, under a name that fits if any does.
    """
    choices = [*saved_choices(league), *_presets()]
    tables = {_table(each.rules) for each in _presets()}
    choices += [each for each in _every_table() if _table(each.rules) not in tables]
    own = [(LAST, _("Your last game"), last)]
    if league:
        own.insert(0, (USUAL, _("The league's usual game"), usual_rules(league)))
    for key, name, rules in own:
        if rules is not None and all(each.rules != rules for each in choices):
            choices.insert(0, GameChoice(key, name, describe(rules), rules))
    return choices


def saved_choices(league: League | None) -> list[GameChoice]:
    saved = [(each, each.table_rules) for each in league.presets.all()] if league else []
    return [
        GameChoice(
            f"saved-{each.pk}", each.name, each.summary or describe(rules), rules, saved_id=each.pk
        )
        for each, rules in saved
    ]


def describe(rules: scoring.Rules) -> str:
    """One line for rules that have no summary: their variant, and what is unusual in them."""
    unusual = rules_as_sentences(rules, unusual_only=True)
    return " ".join([f"{_(rules.variant.title)}.", *(unusual or [_(rules.variant.summary)])])


def _presets() -> list[GameChoice]:
    return [GameChoice(each.key, _(each.name), _(each.summary), each.rules) for each in PRESETS]


def _every_table() -> Iterator[GameChoice]:
    for variant in scoring.VARIANTS.values():
        for seats in variant.seat_counts:
            for sides in range(2, seats + 1):
                if seats % sides == 0 and (rules := variant.at_table(seats, sides)):
                    key = f"{variant.name}-{seats}-{sides}"
                    yield GameChoice(key, _title(rules), _basics(rules), rules, named=False)


def _title(rules: scoring.Rules) -> str:
    words = {"game": _(rules.variant.title), "sides": rules.sides, "size": len(rules.seats_of(0))}
    if rules.sides == rules.seats:
        return _("%(game)s, each for themselves") % words
    return _("%(game)s, %(sides)s sides of %(size)s") % words


def _basics(rules: scoring.Rules) -> str:
    """How a variant's defaults score, in the sentences of the few options that say most."""
    sentences = rules.explain()
    return " ".join(sentences[name].say((), _) for name in BASICS if name in sentences)


def _table(rules: scoring.Rules) -> tuple[str, int, int]:
    return rules.variant.name, rules.seats, rules.sides
