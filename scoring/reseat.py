"""Changes a game's seating once hands are recorded. What each player did moves with them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from scoring.exceptions import RuleError
from scoring.game import Game
from scoring.hands import JOKER, Bid, Hand
from scoring.phrases import gettext_noop
from scoring.rules import Rules
from scoring.score_sheet import Sheet, replay
from scoring.substitutions import within
from scoring.validate import judge

T = TypeVar("T")


def seat_order(before: Sequence[object], after: Sequence[object]) -> list[int]:
    """For each seat of `after`, the seat of `before` whose calls its player takes.

    A player who stays keeps their own. A newcomer takes those of a player who left: the one whose
    seat it was, or else the one whose seat that player moved to, and so on.
    """
    stayed = {after.index(who): seat for seat, who in enumerate(before) if who in after}
    moved_to = {old: new for new, old in stayed.items()}

    def vacated(seat: int) -> int:
        while seat in moved_to:
            seat = moved_to[seat]
        return seat

    return [stayed[seat] if seat in stayed else vacated(seat) for seat in range(len(after))]


def side_order(rules: Rules, order: Sequence[int]) -> list[int] | None:
    """For each side, the one that it was before this order of seats. None if partners change."""
    was = [rules.side_of(old) for old in order]
    if any(old != was[rules.side_of(seat)] for seat, old in enumerate(was)):
        return None
    return was[: rules.sides]


def reseated(game: Game, order: Sequence[int], *, drop_later: bool = False) -> Game:
    """The game with the player of seat `order[n]` now in seat n.

    If it then ends sooner, it is refused, or with `drop_later` loses the hands past its end.
    """
    if list(order) == sorted(order):
        return game
    move = _Reseating(game, order)
    moved = replace(
        game,
        first_dealer=move.seat(game.first_dealer),
        chosen_dealer=move.seat(game.chosen_dealer),
        start=move.by_side(game.start),
        final=move.by_side(game.final),
        winner=None if game.winner is None else move.sides().index(game.winner),
        lone_marches=move.counts(game.lone_marches),
    )
    sheet = Sheet(moved.rules, moved.first_dealer, moved.start, moved.no_ties)
    for line in replay(game).lines:
        if drop_later and sheet.over:
            break
        hand = move.hand(line.hand)
        if hand.stuck or line.facts.stuck or hand.upcard == JOKER:  # Each proves who dealt.
            hand = hand._replace(dealer=move.seat(line.dealer))
        if hand.dealer is not None and sheet.next_dealer not in (None, hand.dealer):
            hand = hand._replace(dealer_override=True)
        dealer = sheet.next_dealer if hand.dealer is None else hand.dealer
        if hand.auction and line.dealer is not None and dealer is not None:
            hand = hand._replace(auction=move.auction(hand, line.dealer, dealer))
        sheet.add(hand)
    hands = tuple(line.hand for line in sheet.lines)
    substitutions = tuple(each._replace(seat=order.index(each.seat)) for each in game.substitutions)
    if len(hands) < len(game.hands):
        substitutions = within(substitutions, len(hands))
    return replace(moved, hands=hands, substitutions=substitutions)


class _Reseating:
    """Moves each part of a game from its old seats to the new ones."""

    def __init__(self, game: Game, order: Sequence[int]) -> None:
        self.rules = game.rules
        self.order = order
        self.has_hands = bool(game.hands)

    def seat(self, old: int | None) -> int | None:
        return None if old is None else self.order.index(old)

    def counts(self, by_seat: tuple[int, ...] | None) -> tuple[int, ...] | None:
        return by_seat and tuple(by_seat[old] for old in self.order)

    def sides(self) -> list[int]:
        """For each side, the one that it was. With no hands, a score can stay with its seats."""
        was = side_order(self.rules, self.order)
        if was is None and self.has_hands:
            raise RuleError(
                "bad_players",
                "players",
                gettext_noop("Partners can't change, as some points are known only by side."),
            )
        return was or list(range(self.rules.sides))

    def by_side(self, values: tuple[T, ...] | None) -> tuple[T, ...] | None:
        if values is None or len(set(values)) == 1:
            return values
        return tuple(values[old] for old in self.sides())

    def auction(self, hand: Hand, old_dealer: int, dealer: int) -> tuple[Bid | None, ...] | None:
        """Each call goes with its player, or else keeps its turn. An auction that is legal in
        neither way is left out, since the contract and the points stand without it."""
        calls, seats = hand.auction or (), self.rules.seats
        speakers = [self.order[(dealer + turn) % seats] for turn in range(1, seats + 1)]
        for auction in tuple(calls[(old - old_dealer - 1) % seats] for old in speakers), calls:
            with suppress(RuleError):
                judge(self.rules, hand._replace(auction=auction), dealer)
                return auction
        return None

    def scores_without_points(self, hand: Hand) -> bool:
        try:
            judge(self.rules, hand._replace(points=None), None)
        except RuleError:
            return False
        return True

    def hand(self, hand: Hand) -> Hand:
        # Points that follow from the rest are worked out again, as partners may have changed.
        follows = hand.points is not None and self.scores_without_points(hand)
        return hand._replace(
            dealer=self.seat(hand.dealer) if hand.dealer_override else None,
            maker=self.seat(hand.maker),
            partner=self.seat(hand.partner),
            tricks_by_side=self.by_side(hand.tricks_by_side),
            lone_defender=self.seat(hand.lone_defender),
            offender=self.seat(hand.offender),
            tricks_by_seat=self.counts(hand.tricks_by_seat),
            farmer=hand.farmer and hand.farmer._replace(seat=self.order.index(hand.farmer.seat)),
            points=None if follows else self.by_side(hand.points),
        )
