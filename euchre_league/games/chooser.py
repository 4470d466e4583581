"""Which game a new-game page is for, and the others that it offers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import invalid
from euchre_league.games.last_game import last_rules
from euchre_league.games.presets import GameChoice, describe, game_choices, usual_rules
from euchre_league.leagues.models import League
from scoring.variants import DEFAULT_VARIANT


@dataclass(frozen=True)
class Chooser:
    chosen: GameChoice
    # The games for as many players as the chosen one has.
    games: list[GameChoice]
    seat_counts: list[int]
    # Whether the user has said how many are playing, and not yet which game.
    is_open: bool


def chooser_for(request: HttpRequest, league: League | None) -> Chooser:
    """The game of a sent form, or of `?seats=`, `?sides=` and `?game=` (a key or a variant)."""
    last = last_rules(request)
    usual = usual_rules(league) if league else scoring.rules_for(DEFAULT_VARIANT)
    preferred = [rules for rules in (last_rules(request, league), usual) if rules]
    choices = game_choices(league, preferred[0] if preferred[0] != usual else last)
    seats = _number(request.GET.get("seats"))
    rules = _sent(request.POST, choices, usual) or _named(request.GET.get("game"), choices, usual)
    is_open = rules is None and seats is not None
    if rules and seats and not request.POST:
        rules = _at_table(rules, seats, _number(request.GET.get("sides")))
    if rules is None:
        # Players who were suggested by `?players=` need a game of their number.
        seats = seats or len(request.GET.get("players", "").split(","))
        candidates = [*preferred, *(each.rules for each in choices)]
        rules = next((each for each in candidates if each.seats == seats), preferred[0])
    games = [each for each in choices if each.rules.seats == rules.seats]
    counts = sorted({each.rules.seats for each in choices})
    return naming(Chooser(_unnamed(rules), games, counts, is_open), rules, request.GET.get("game"))


def naming(chooser: Chooser, rules: scoring.Rules, key: str | None = None) -> Chooser:
    """The chooser with these rules chosen, under the name of a game that has them, if any does."""
    fitting = [each for each in chooser.games if each.rules == rules]
    fitting.sort(key=lambda each: each.key != key)
    return replace(chooser, chosen=fitting[0] if fitting else _unnamed(rules))


def _named(
    key: str | None, choices: list[GameChoice], usual: scoring.Rules
) -> scoring.Rules | None:
    by_key = {each.key: each.rules for each in choices}
    return by_key.get(key or "") or _of_variant(key, usual)


def _of_variant(name: str | None, usual: scoring.Rules) -> scoring.Rules | None:
    if name == usual.variant.name:
        return usual
    return scoring.rules_for(name) if name in scoring.VARIANTS else None


def _sent(
    data: Mapping[str, Any], choices: list[GameChoice], usual: scoring.Rules
) -> scoring.Rules | None:
    """The rules that a sent form starts from: a choice by its key, or a variant and its table."""
    if "game" in data:
        if named := _named(data["game"], choices, usual):
            return named
        raise invalid("game", _("That game is no longer on offer. Go back and choose again."))
    rules = _of_variant(data.get("variant"), usual)
    if rules is None:
        return None
    name = rules.variant.name
    return _at_table(rules, *(_number(data.get(f"{name}-{part}")) for part in ("seats", "sides")))


def _at_table(rules: scoring.Rules, seats: int | None, sides: int | None) -> scoring.Rules:
    """The rules, or their variant's defaults at this table, if it is another that it fits."""
    if seats in (None, rules.seats) and sides in (None, rules.sides):
        return rules
    return rules.variant.at_table(seats or rules.seats, sides) or rules


def _unnamed(rules: scoring.Rules) -> GameChoice:
    return GameChoice("", _(rules.variant.title), describe(rules), rules, named=False)


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 3 else None
