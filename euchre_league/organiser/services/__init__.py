"""Every write that an organiser makes. A refusal is a `Problem`, and changes nothing."""

from euchre_league.organiser.services.merging import merge_players, undo_merge
from euchre_league.organiser.services.players import add_players, change_player
from euchre_league.organiser.services.seasons import add_season, change_season, delete_season

__all__ = [
    "add_players",
    "add_season",
    "change_player",
    "change_season",
    "delete_season",
    "merge_players",
    "undo_merge",
]
