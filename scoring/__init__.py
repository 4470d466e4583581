"""Euchre itself, in plain Python.

>>> sheet = replay(read_game({"hands": [{"maker": 0, "alone": True, "tricks": 5}]}))
>>> sheet.scores
(4, 0)
"""

from scoring.describe import tell
from scoring.exceptions import MalformedError, RuleError
from scoring.game import Game, Substitution
from scoring.hands import Facts, Hand, Outcome
from scoring.outcomes import legal_outcomes
from scoring.parse import read_game, read_hand
from scoring.rules import Rules
from scoring.score_sheet import Line, Sheet, replay
from scoring.variants import VARIANTS, rules_for

__all__ = [
    "VARIANTS",
    "Facts",
    "Game",
    "Hand",
    "Line",
    "MalformedError",
    "Outcome",
    "RuleError",
    "Rules",
    "Sheet",
    "Substitution",
    "legal_outcomes",
    "read_game",
    "read_hand",
    "replay",
    "rules_for",
    "tell",
]
