"""The score sheet: a game replayed hand by hand, with each hand checked and scored."""

from operator import add
from typing import NamedTuple

from scoring.exceptions import RuleError
from scoring.finals import check_final
from scoring.game import MOST_HANDS, Game, too_many_hands
from scoring.game_end import Results, by_best_score, is_level, no_tie, results_after, why_won
from scoring.hands import ADJUSTMENT, PASSED, REDEAL, Facts, Hand, Points
from scoring.options import AFTER_PASS
from scoring.phrases import Phrase, Seat, gettext_noop, score_line
from scoring.rules import Rules
from scoring.substitutions import check_substitutions
from scoring.validate import judge


class Line(NamedTuple):
    """One hand on the sheet, with the scores after it."""

    number: int
    hand: Hand
    dealer: int | None
    facts: Facts
    scores: Points


class Sheet:
    """A game's hands so far, its scores, and each side's result once it is over."""

    def __init__(
        self,
        rules: Rules,
        first_dealer: int | None = None,
        start: Points | None = None,
        no_ties: bool = False,
    ) -> None:
        rules.check_seat("first_dealer", first_dealer)
        rules.check_sides("start", start, "bad_rules")
        self.rules = rules
        self.no_ties = no_ties
        self.start = start or rules.start
        self.scores = self.start
        self.next_dealer = first_dealer
        self.lines: list[Line] = []
        self.scored_hands = 0
        self.has_score = True  # False with only a winner, when `scores` means nothing
        self.unchecked = False
        self.results: Results | None = None
        won = rules.variant.winner(rules, self.start, None) is not None
        if won or rules.ending.someone_fell(self.start):
            raise RuleError(
                "bad_rules",
                "start",
                gettext_noop("A game that starts at %(scores)s is already won."),
                scores=score_line(self.start),
            )

    @property
    def over(self) -> bool:
        return self.results is not None

    @property
    def winner(self) -> int | None:
        return self.results.index("win") if self.results and "win" in self.results else None

    @property
    def why(self) -> Phrase | None:
        """Why the winner won, where that isn't simply by the higher score."""
        if self.winner is None or not self.has_score:
            return None
        return why_won(self.rules, self.scores, self.winner, self.unchecked)

    @property
    def points(self) -> Points | None:
        """Each side's points for standings, where more is always better."""
        return self.rules.points_of(self.scores) if self.has_score else None

    def add(self, hand: Hand) -> Line:
        """Check the next hand and score it. A refusal leaves the sheet as it was."""
        number = len(self.lines) + 1
        try:
            if self.results or number > MOST_HANDS:
                raise self._no_room()
            dealer = self.next_dealer if hand.dealer is None else hand.dealer
            if hand.dealer is not None:
                self._check_dealer(hand.dealer, hand.dealer_override)
            facts = judge(self.rules, hand, dealer)
        except RuleError as error:
            error.hand = number
            raise
        kind, scores = hand.kind, self.scores
        if kind not in (PASSED, REDEAL):
            self.scores = scores = tuple(map(add, scores, facts.points))
            self.scored_hands += hand.is_scored
            self.results = results_after(self.rules, scores, facts, self.scored_hands, self.no_ties)
        deals_again = kind in (REDEAL, ADJUSTMENT) or (
            kind == PASSED and self.rules[AFTER_PASS] == "same"
        )
        if dealer is not None:
            self.next_dealer = dealer if deals_again else self.rules.left_of(dealer)
        self.lines.append(line := Line(number, hand, dealer, facts, scores))
        return line

    def call_time(self) -> None:
        if self.no_ties and not self.over and is_level(self.rules, self.scores):
            raise no_tie("level", "time_called", self.scores)
        self.results = self.results or by_best_score(self.rules, self.scores)

    def _no_room(self) -> RuleError:
        if not self.has_score:
            return RuleError(
                "game_over", "hands", gettext_noop("The game has a winner, so no hand follows.")
            )
        if self.over:
            return RuleError(
                "game_over",
                "hands",
                gettext_noop("The game ended %(scores)s, and no hand follows the end."),
                scores=score_line(self.scores),
            )
        return too_many_hands()

    def _check_dealer(self, said: int, override: bool | None) -> None:
        self.rules.check_seat("dealer", said)
        if self.next_dealer not in (None, said) and not override:
            raise RuleError(
                "wrong_dealer",
                "dealer",
                gettext_noop("The deal was with %(right)s, not %(said)s."),
                expected=self.next_dealer,
                right=Seat(self.next_dealer or 0),
                said=Seat(said),
            )


def replay(game: Game) -> Sheet:
    """Check and score a whole game."""
    sheet = Sheet(game.rules, game.first_dealer, game.start, game.no_ties)
    sheet.results = check_final(game, sheet.start)
    if game.final is not None:
        sheet.scores = game.final
    sheet.has_score, sheet.unchecked = game.has_score, game.unchecked
    check_substitutions(game, may_wait=True)
    for hand in game.hands:
        sheet.add(hand)
    if game.chosen_dealer is not None:
        game.rules.check_seat("chosen_dealer", game.chosen_dealer)
        sheet.next_dealer = game.chosen_dealer
    if game.time_called:
        sheet.call_time()
    return sheet
