"""What a phone is given so that it can play with no network. `types.d.ts` describes the JSON."""

from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext as _

import scoring
from euchre_league.games import regulars, this_phone
from euchre_league.games.last_game import last_rules
from euchre_league.games.presets import (
    LAST,
    USUAL,
    GameChoice,
    describe,
    game_choices,
    rules_as_sentences,
    saved_choices,
    usual_rules,
)
from euchre_league.games.words import rule_words
from euchre_league.leagues.access import may_sign_up
from euchre_league.leagues.models import League, Role
from scoring.entry import entry_for

Json = dict[str, Any]

MOST_LEAGUES, MOST_PLAYERS = 20, 500


def rules_for_phone(rules: scoring.Rules) -> Json:
    """All that a phone needs to start and score a game by these rules."""
    return {
        "name": _(rules.variant.title),
        "variant": rules.variant.name,
        "rules": rules.as_dict(),
        "start": list(rules.start),
        "entry": entry_for(rules),
        "sentences": rules_as_sentences(rules),
        "words": rule_words(rules),
    }


def kit_for(request: HttpRequest) -> Json:
    """The games that anyone can start, and the leagues in which this phone keeps score."""
    games, last = _common_games(get_language()), last_rules(request)
    if last and all(each["rules"] != last.as_dict() for each in games):
        games = [*games, _choice(GameChoice(LAST, _("Your last game"), describe(last), last))]
    keys = this_phone.live_keys(request)
    leagues = this_phone.leagues_of(keys, to_score=True)[:MOST_LEAGUES]
    return {
        "mayPlay": may_sign_up(request, Role.SCOREKEEPER),
        "games": games,
        "leagues": [_league(each) for each in leagues],
    }


@lru_cache
def _common_games(language: str) -> list[Json]:
    return [_choice(each) for each in game_choices(None)]


def _league(league: League) -> Json:
    rules = usual_rules(league)
    usual = GameChoice(USUAL, _("The league's usual game"), describe(rules), rules)
    players = regulars.recent_first(league)[:MOST_PLAYERS]
    return {
        "slug": league.slug,
        "name": league.name,
        "url": league.get_absolute_url(),
        "games": [_choice(each) for each in (usual, *saved_choices(league))],
        "players": [player.as_dict() for player in players],
    }


def _choice(choice: GameChoice) -> Json:
    about = {"key": choice.key, "label": choice.name, "summary": choice.summary}
    return about | rules_for_phone(choice.rules)
