"""A hand as the scorekeeper said it, and as the rules work it out."""

from typing import Any, NamedTuple

Points = tuple[int, ...]

KINDS = ("played", "passed", "redeal", "penalty", "adjustment")
PLAYED, PASSED, REDEAL, PENALTY, ADJUSTMENT = KINDS
MADE, MARCH, EUCHRED = RESULTS = ("made", "march", "euchred")
REASONS = ("misdeal", "ace_no_face", "farmer")
SUITS = ("clubs", "diamonds", "hearts", "spades")
TRUMPS = (*SUITS, "no_trump", "low")
JOKER = "joker"
UPCARDS = (*SUITS, JOKER)


class Farmer(NamedTuple):
    seat: int
    nines: int | None = None


class Bid(NamedTuple):
    """One call of an auction. Bids compare as they rank: by height, then alone over plain."""

    bid: int
    alone: bool = False


class Hand(NamedTuple):
    """What was said about one deal. None means that it was left out."""

    kind: str = PLAYED
    dealer: int | None = None
    dealer_override: bool | None = None
    maker: int | None = None
    alone: bool | None = None
    stuck: bool | None = None
    lone_defender: int | None = None
    trump: str | None = None
    upcard: str | None = None
    round: int | None = None
    bid: int | None = None
    auction: tuple[Bid | None, ...] | None = None
    tricks: int | None = None
    result: str | None = None
    tricks_by_seat: tuple[int, ...] | None = None
    farmer: Farmer | None = None
    reason: str | None = None
    offender: int | None = None
    points: Points | None = None
    partner: int | None = None
    call: str | None = None
    conceded: bool | None = None
    tricks_by_side: tuple[int | None, ...] | None = None  # None for a player who dropped out
    note: str | None = None

    @property
    def is_scored(self) -> bool:
        """Whether the hand counts towards the option `hands`."""
        return self.kind in (PLAYED, PENALTY)

    @property
    def has_outcome(self) -> bool:
        return not (self.tricks is None and self.result is None and self.tricks_by_seat is None)

    def as_dict(self) -> dict[str, Any]:
        """The hand as JSON, which `read_hand` takes back."""
        return {key: _plain(value) for key, value in self._asdict().items() if value is not None}


class Outcome(NamedTuple):
    """One complete way in which a played hand can go."""

    maker: int
    tricks: int
    alone: bool = False
    bid: int | None = None
    lone_defender: int | None = None
    tricks_by_seat: tuple[int, ...] | None = None

    def as_hand(self) -> Hand:
        return Hand(**self._asdict())


class Facts(NamedTuple):
    """What follows for certain from what was said. None means unknown, or not of this hand.

    In bid games a set counts as `euchred`, and taking every trick as a `march`.
    """

    points: Points
    maker: int | None = None
    maker_side: int | None = None  # points can settle the side without the seat
    result: str | None = None
    alone: bool | None = None
    tricks: int | None = None
    bid: int | None = None
    lone_defender: int | None = None
    trump: str | None = None
    round: int | None = None
    stuck: bool | None = None
    maker_seats: frozenset[int] = frozenset()  # the maker's side, and a called partner
    partner: int | None = None
    call: str | None = None
    conceded: bool | None = None
    tricks_by_side: tuple[int | None, ...] | None = None

    @property
    def makers(self) -> int | None:
        return self.maker_side


def _plain(value: object) -> object:
    if isinstance(value, Farmer | Bid):
        return {key: each for key, each in value._asdict().items() if each is not None}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value
