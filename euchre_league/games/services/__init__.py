"""Every write to a game. Pages, the API, importers and nights all come through here.

A refusal is a `Problem`, and changes nothing. A change returns the game as it then is.
"""

from euchre_league.games.services.changes import Edit, Question, follow, touch_games
from euchre_league.games.services.create import (
    NewGame,
    draft_game,
    game_key,
    start_game,
    store_games,
)
from euchre_league.games.services.dates import keep_days
from euchre_league.games.services.details import amend_game
from euchre_league.games.services.hands import correct_hand, insert_hand, record_hand, remove_hand
from euchre_league.games.services.join import join_league
from euchre_league.games.services.presets import delete_preset, save_preset
from euchre_league.games.services.quick import start_quick_game
from euchre_league.games.services.receipts import HandInput
from euchre_league.games.services.rematch import Rematch, may_rematch, start_rematch
from euchre_league.games.services.status import (
    abandon,
    call_time,
    delete_game,
    restore_game,
    resume,
)
from euchre_league.games.services.substitutions import (
    check_substitution,
    remove_substitution,
    substitute,
)

__all__ = [
    "Edit",
    "HandInput",
    "NewGame",
    "Question",
    "Rematch",
    "abandon",
    "amend_game",
    "call_time",
    "check_substitution",
    "correct_hand",
    "delete_game",
    "delete_preset",
    "draft_game",
    "follow",
    "game_key",
    "insert_hand",
    "join_league",
    "keep_days",
    "may_rematch",
    "record_hand",
    "remove_hand",
    "remove_substitution",
    "restore_game",
    "resume",
    "save_preset",
    "start_game",
    "start_quick_game",
    "start_rematch",
    "store_games",
    "substitute",
    "touch_games",
]
