"""How a game ends, as plain data that both `scoring.game_end` and the phone follow."""

from typing import NamedTuple

from scoring.hands import EUCHRED, Facts, Points


class Ending(NamedTuple):
    target: int | None  # a side with this score, or a better one, is out
    hands: int | None
    win_by: int = 1
    low_wins: bool = False
    lose_at: int | None = None  # a side at or below this ends the game
    makers_win_if_out: bool = False  # makers who make it win when another side is out too
    must_win_hand: bool = False  # a side goes out only by making its bid or setting the makers

    def sides_out(self, scores: Points) -> list[int]:
        if self.target is None:
            return []
        sign = -1 if self.low_wins else 1
        return [side for side, score in enumerate(scores) if sign * (score - self.target) >= 0]

    def someone_fell(self, scores: Points) -> bool:
        return self.lose_at is not None and min(scores) <= self.lose_at

    def winner(self, scores: Points, last: Facts | None) -> int | None:
        """The side that wins by the target, after the hand `last` or at the start."""
        out = self.sides_out(scores)
        if not out:
            return None
        makers = last.maker_side if last and last.result else None
        made = last is not None and last.result != EUCHRED
        if self.makers_win_if_out and made and makers in out and len(out) > 1:
            return makers
        best, second, *_ = sorted(scores, reverse=not self.low_wins)
        if abs(best - second) < self.win_by:
            return None
        leader = scores.index(best)
        won_the_hand = makers is not None and made == (leader == makers)
        return leader if won_the_hand or not self.must_win_hand else None
