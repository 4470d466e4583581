"""Every write to a competition. A refusal is a `Problem`, and changes nothing."""

from euchre_league.teams.services.draws import draw, move_match, move_round, take_back_draw
from euchre_league.teams.services.entries import Entry, add_teams, change_team, remove_team
from euchre_league.teams.services.forfeits import forfeit
from euchre_league.teams.services.games import MatchGameInput, play
from euchre_league.teams.services.keys import calendar_key, renew_calendar_key
from euchre_league.teams.services.setup import (
    change_settings,
    create_competition,
    delete_competition,
    usual_competition,
)
from euchre_league.teams.services.ties import settle_tie, unsettle_ties
from euchre_league.teams.services.withdrawals import take_back_withdrawal, withdraw

__all__ = [
    "Entry",
    "MatchGameInput",
    "add_teams",
    "calendar_key",
    "change_settings",
    "change_team",
    "create_competition",
    "delete_competition",
    "draw",
    "forfeit",
    "move_match",
    "move_round",
    "play",
    "remove_team",
    "renew_calendar_key",
    "settle_tie",
    "take_back_draw",
    "take_back_withdrawal",
    "unsettle_ties",
    "usual_competition",
    "withdraw",
]
