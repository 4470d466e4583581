"""How a game ends, as plain data that both `scoring.game_end` and the phone can follow."""

from typing import NamedTuple


class Ending(NamedTuple):
    target: int | None  # a side with this score, or a better one, is out
    hands: int | None
    win_by: int = 1
    low_wins: bool = False
    lose_at: int | None = None  # a side at or below this ends the game
    makers_win_if_out: bool = False  # makers who make it win when another side is out too
    must_win_hand: bool = False  # a side goes out only by making its bid or setting the makers
