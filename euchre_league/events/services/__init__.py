"""Every write to a night. A refusal is a `Problem`, and changes nothing."""

from euchre_league.events.services.attendance import (
    check_in,
    check_out,
    check_self_in,
    replace_player,
)
from euchre_league.events.services.clock import run_clock
from euchre_league.events.services.entries import change_attendee, mark_paid
from euchre_league.events.services.keys import (
    renew_table_key,
    table_keys,
    tables_needed,
    watcher_key,
    watchers_path,
)
from euchre_league.events.services.rounds import (
    finish_night,
    reopen_night,
    start_round,
    take_back_all_rounds,
    take_back_round,
)
from euchre_league.events.services.scores import PaperScore, call_time, confirm_score, enter_scores
from euchre_league.events.services.seats import draw_seats, swap_seats
from euchre_league.events.services.setup import (
    change_settings,
    create_night,
    delete_night,
    usual_night,
)
from euchre_league.events.services.totals import Total, store_totals

__all__ = [
    "PaperScore",
    "Total",
    "call_time",
    "change_attendee",
    "change_settings",
    "check_in",
    "check_out",
    "check_self_in",
    "confirm_score",
    "create_night",
    "delete_night",
    "draw_seats",
    "enter_scores",
    "finish_night",
    "mark_paid",
    "renew_table_key",
    "reopen_night",
    "replace_player",
    "run_clock",
    "start_round",
    "store_totals",
    "swap_seats",
    "table_keys",
    "tables_needed",
    "take_back_all_rounds",
    "take_back_round",
    "usual_night",
    "watcher_key",
    "watchers_path",
]
