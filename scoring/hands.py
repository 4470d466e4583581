"""A hand as the scorekeeper said it, and as the rules work it out."""

from typing import Any, NamedTuple

Points = tuple[int, ...]
TricksBySide = tuple[int | None, ...]  # None for a player who dropped out

KINDS = ("played", "passed", "redeal", "penalty", "adjustment")
PLAYED, PASSED, REDEAL, PENALTY, ADJUSTMENT = KINDS
MADE, MARCH, EUCHRED = RESULTS = ("made", "march", "euchred")
REASONS = ("misdeal", "ace_no_face", "farmer")
SUITS = ("clubs", "diamonds", "hearts", "spades")
TRUMPS = (*SUITS, "no_trump", "low")
JOKER = "joker"
UPCARDS = (*SUITS, JOKER)
LONGEST_NOTE = 200


class Farmer(NamedTuple):
    seat: int
    nines: int | None = None


class Bid(NamedTuple):
    """What one player said in an auction: a number of tricks, or a special call's name."""

    bid: int | None = None
    alone: bool = False
    call: str | None = None


class Contract(NamedTuple):
    """What a maker undertakes. `alone` says whether it counts as a loner."""

    bid: int | None = None
    alone: bool = False
    call: str | None = None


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
    tricks_by_side: TricksBySide | None = None
    note: str | None = None

    @property
    def is_scored(self) -> bool:
        """Whether the hand counts towards the option `hands`."""
        return self.kind in (PLAYED, PENALTY)

    @property
    def has_outcome(self) -> bool:
        """Whether the hand says how the play went, and not only what it scored."""
        said = (self.tricks, self.result, self.tricks_by_seat, self.tricks_by_side)
        return bool(self.conceded) or any(each is not None for each in said)

    def as_dict(self) -> dict[str, Any]:
        """The hand as JSON, which `read_hand` takes back."""
        return {key: _plain(value) for key, value in self._asdict().items() if value is not None}


class Outcome(NamedTuple):
    """One complete way in which a played hand can go. With no maker, `tricks` is 0."""

    maker: int | None
    tricks: int
    alone: bool = False
    bid: int | None = None
    lone_defender: int | None = None
    tricks_by_seat: tuple[int, ...] | None = None
    partner: int | None = None
    call: str | None = None
    conceded: bool = False
    tricks_by_side: TricksBySide | None = None
    # False for a hand conceded with no tricks agreed: the makers have their bid, the rest nothing.
    tricks_counted: bool = True

    def as_hand(self) -> Hand:
        said = self._asdict()
        said["conceded"] = self.conceded or None
        if not said.pop("tricks_counted") or self.maker is None:
            said["tricks"] = None
        return Hand(**said)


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
    tricks_by_side: TricksBySide | None = None

    @property
    def makers(self) -> int | None:
        return self.maker_side


def _plain(value: object) -> object:
    if isinstance(value, Bid) and value.call is not None:
        value = {"call": value.call} | ({} if value.bid is None else {"bid": value.bid})
    if isinstance(value, Farmer | Bid):
        return {key: each for key, each in value._asdict().items() if each is not None}
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return value
