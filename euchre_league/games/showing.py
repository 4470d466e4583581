"""Only until the table's page imports from `serializers`."""

from euchre_league.games.serializers import game_as_dict, scores_as_dict

__all__ = ["game_as_dict", "scores_as_dict"]
