"""Every write that an organiser makes. A refusal is a `Problem`, and changes nothing."""

from euchre_league.organiser.services.deletion import delete_league, restore_league
from euchre_league.organiser.services.forget import forget_player
from euchre_league.organiser.services.keys import add_key, rename_key, replace_key, revoke_key
from euchre_league.organiser.services.league import change_league
from euchre_league.organiser.services.merges import merge_players, undo_merge
from euchre_league.organiser.services.players import add_players, change_player
from euchre_league.organiser.services.seasons import add_season, change_season, delete_season

__all__ = [
    "add_key",
    "add_players",
    "add_season",
    "change_league",
    "change_player",
    "change_season",
    "delete_league",
    "delete_season",
    "forget_player",
    "merge_players",
    "rename_key",
    "replace_key",
    "restore_league",
    "revoke_key",
    "undo_merge",
]
