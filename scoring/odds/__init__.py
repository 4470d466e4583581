"""Live odds: each side's chance to win from the score, the dealer and the rules.

>>> from scoring import rules_for
>>> odds = odds_model(rules_for("standard")).at((9, 9))
>>> [round(chance, 2) for chance in odds.wins]
[0.5, 0.5]
"""

from scoring.odds.counts import count_hands
from scoring.odds.coverage import is_reliable
from scoring.odds.model import Odds, OddsModel, odds_model

__all__ = ["Odds", "OddsModel", "count_hands", "is_reliable", "odds_model"]
