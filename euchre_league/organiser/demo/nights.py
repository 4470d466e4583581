"""Progressive nights: one played to its prizes, and one under way."""

from datetime import date
from random import Random

from euchre_league.events.hall import Hall, SeatedTable
from euchre_league.events.services.attendance import check_in
from euchre_league.events.services.rounds import finish_night, start_round
from euchre_league.events.services.setup import create_night
from euchre_league.games.services import Edit, HandInput, record_hand
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.demo.club import REGULARS, played_by

ROUNDS = 5


def play_night(league: League, name: str, day: date, rng: Random, stop_in: int = 0) -> None:
    """Play a night to its end, or leave the round `stop_in` half played."""
    settings = {"name": name, "day": day, "round_count": ROUNDS}
    night = create_night(league, settings, Actor())[0]
    night = check_in(night, list(REGULARS), same_people=True)
    for number in range(1, (stop_in or ROUNDS) + 1):
        night = start_round(night, number, Actor())
        for table in Hall(night).rounds[number - 1].tables:
            _play(table, rng, rng.randint(3, 6) if number == stop_in else None)
    if not stop_in:
        finish_night(night, Actor())


def _play(table: SeatedTable, rng: Random, hands: int | None) -> None:
    game = table.game
    assert game is not None
    played = played_by(game.names, game.said.rules, rng)
    for number, hand in enumerate(played.hands[:hands]):
        said = hand if number else hand._replace(dealer=played.first_dealer)
        game = record_hand(game, HandInput(said), Edit())[0]
