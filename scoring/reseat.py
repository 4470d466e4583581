"""Putting the seating right once hands are recorded: what each player did moves with them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from scoring.exceptions import RuleError
from scoring.game import Game
from scoring.hands import Bid, Hand, Points
from scoring.phrases import gettext_noop
from scoring.score_sheet import Sheet, replay
from scoring.validate import judge
from scoring.variant import Variant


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


def side_order(variant: Variant, order: Sequence[int]) -> list[int] | None:
    """For each side, the one that it was before this order of seats. None if partners change."""
    was = [variant.side_of(old) for old in order]
    if any(old != was[variant.side_of(seat)] for seat, old in enumerate(was)):
        return None
    return was[: variant.sides]


def reseated(game: Game, order: Sequence[int], *, drop_later: bool = False) -> Game:
    """The game with the player of seat `order[n]` now in seat n.

    If it then ends sooner, it is refused, or with `drop_later` loses the hands past its end.
    """
    if list(order) == sorted(order):
        return game
    move = _Move(game, order)
    moved = replace(
        game,
        first_dealer=move.seat(game.first_dealer),
        chosen_dealer=move.seat(game.chosen_dealer),
        start=move.points(game.start),
        final=move.points(game.final),
        winner=None if game.winner is None else move.sides().index(game.winner),
        lone_marches=move.counts(game.lone_marches),
    )
    sheet = Sheet(moved.rules, moved.first_dealer, moved.start, moved.no_ties)
    for line in replay(game).lines:
        if drop_later and sheet.over:
            break
        hand = move.hand(line.hand)
        if hand.stuck or line.facts.stuck:  # Then the dealer is known for a fact.
            hand = hand._replace(dealer=move.seat(line.dealer))
        if hand.dealer is not None and sheet.next_dealer not in (None, hand.dealer):
            hand = hand._replace(dealer_override=True)
        dealer = sheet.next_dealer if hand.dealer is None else hand.dealer
        if hand.auction and line.dealer is not None and dealer is not None:
            hand = hand._replace(auction=move.auction(hand, line.dealer, dealer))
        sheet.add(hand)
    return replace(moved, hands=tuple(line.hand for line in sheet.lines))


class _Move:
    def __init__(self, game: Game, order: Sequence[int]) -> None:
        self.rules = game.rules
        self.variant = game.rules.variant
        self.order = order
        self.has_hands = bool(game.hands)

    def seat(self, old: int | None) -> int | None:
        return None if old is None else self.order.index(old)

    def counts(self, by_seat: tuple[int, ...] | None) -> tuple[int, ...] | None:
        return by_seat and tuple(by_seat[old] for old in self.order)

    def sides(self) -> list[int]:
        """For each side, the one that it was. With no hands, a score can stay with its seats."""
        was = side_order(self.variant, self.order)
        if was is None and self.has_hands:
            raise RuleError(
                "bad_players",
                "players",
                gettext_noop("Partners can't change, as some points are known only by side."),
            )
        return was or list(range(self.variant.sides))

    def points(self, by_side: Points | None) -> Points | None:
        if by_side is None or len(set(by_side)) == 1:
            return by_side
        return tuple(by_side[old] for old in self.sides())

    def auction(self, hand: Hand, old_dealer: int, dealer: int) -> tuple[Bid | None, ...] | None:
        """Each call goes with its player, or else keeps its turn. An auction that is legal in
        neither way is left out, since the contract and the points stand without it."""
        calls, seats = hand.auction or (), self.variant.seats
        speakers = [self.order[(dealer + turn) % seats] for turn in range(1, seats + 1)]
        for auction in tuple(calls[(old - old_dealer - 1) % seats] for old in speakers), calls:
            with suppress(RuleError):
                judge(self.rules, hand._replace(auction=auction), dealer)
                return auction
        return None

    def hand(self, hand: Hand) -> Hand:
        follows = hand.has_outcome and hand.maker is not None
        return hand._replace(
            dealer=self.seat(hand.dealer) if hand.dealer_override else None,
            maker=self.seat(hand.maker),
            lone_defender=self.seat(hand.lone_defender),
            offender=self.seat(hand.offender),
            tricks_by_seat=self.counts(hand.tricks_by_seat),
            farmer=hand.farmer and hand.farmer._replace(seat=self.order.index(hand.farmer.seat)),
            points=None if follows else self.points(hand.points),
        )
