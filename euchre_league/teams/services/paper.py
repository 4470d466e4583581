"""Finishing from paper a game that was begun on a phone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games.models import Game, Status
from euchre_league.games.services import Edit, Question, seats
from euchre_league.games.services.batches import plan_final
from euchre_league.games.services.changes import Plan, change
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import MatchGame

# The game's own terms that a card doesn't replace.
KEPT_TERMS = ("no_ties", "start")


def by_seats(terms: Mapping[str, Any], home_side: int) -> dict[str, object]:
    """Return terms that put the home team first, for a game where it sits on `home_side`."""
    turned = {name: value for name, value in terms.items() if value is not None}
    for name in turned.keys() & {"winner", "first_dealer"}:
        turned[name] ^= home_side
    for name in turned.keys() & {"final", "lone_marches"}:
        # A list of odd length is left for the rules to refuse.
        if len(listed := turned[name]) % 2 == 0:
            turned[name] = [listed[at ^ home_side] for at in range(len(listed))]
    return {**terms, **turned}


def finish_from_paper(known: MatchGame, game: Game, card: Mapping[str, object], edit: Edit) -> Game:
    """Put a card's result in place of a game's hands, once that is confirmed.

    The game keeps its lone marches, and its history keeps the hands.
    """

    def plan(game: Game) -> Plan | None:
        if game.status == Status.FINISHED:
            raise has_a_score(known)
        kept = {name: game.terms[name] for name in KEPT_TERMS if name in game.terms}
        if (final := plan_final(game, {**card, **kept})) is None:
            return None
        starters = [player.pk for player in game.players]
        return replace(final, also=lambda: seats.reseat(game, final.game, starters, []))

    try:
        return change(game, edit, plan)[0]
    except Problem as problem:
        if problem.code != "ends_earlier":
            raise
        detail = _(
            "Game %(number)s is being kept on a phone, and stands at %(score)s. "
            "The card's result would replace the hands recorded there."
        ) % {"number": known.number, "score": score_text(known.scores)}
        if "matches" in problem.more:
            detail += f" {problem.detail}"
        raise Question(409, "conflict", detail, **problem.more | {"field": "final"}) from None


def has_a_score(known: MatchGame) -> Problem:
    detail = _("Game %(number)s already has a score. Open it to finish or correct it.")
    return Problem(409, "conflict", detail % {"number": known.number}, field="final")
