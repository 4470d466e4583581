"""Named counts side by side in one integer, so that `+` adds them all at once."""

import struct
from collections.abc import Iterable, Mapping

from scoring.hands import TRUMPS
from scoring.ranking import Record
from scoring.variants import VARIANTS

BITS = 32


class Lanes:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.size = len(self.names) * BITS // 8
        self._shifts = {name: BITS * place for place, name in enumerate(self.names)}
        self._mask = (1 << 8 * self.size) - 1
        # Added to every lane, this keeps a negative one from borrowing from the next.
        self._halves = sum(1 << shift + BITS - 1 for shift in self._shifts.values())
        self._layout = struct.Struct(f"<{len(self.names)}i")

    def pack(self, counts: Mapping[str, int]) -> int:
        return sum(count << self._shifts[name] for name, count in counts.items())

    def one(self, name: str) -> int:
        return 1 << self._shifts[name]

    def within(self, packed: int) -> int:
        """These lanes alone, from a number that has more after them."""
        return (packed + self._halves & self._mask) - self._halves

    def first(self, packed: int) -> int:
        """The first lane alone, which must not be negative."""
        return packed & (1 << BITS) - 1

    def values(self, packed: int) -> tuple[int, ...]:
        plain = (packed + self._halves & self._mask) ^ self._halves
        return self._layout.unpack(plain.to_bytes(self.size, "little"))

    def unpack(self, packed: int) -> dict[str, int]:
        return dict(zip(self.names, self.values(packed), strict=True))


# Calls are also counted by each of these. Seats are counted from the dealer's, which is 0.
SPLITS: dict[str, tuple[int | str, ...]] = {
    "seat": (1, 2, 3, 0),
    "round": (1, 2),
    "trump": TRUMPS,
    "bid": tuple(range(1, max(variant.tricks for variant in VARIANTS.values()) + 1)),
}
# A call is "judged" when its result is known.
OF_CALLS = ("calls", "judged", "made")

RECORD = Lanes(Record._fields)
TALLY = Lanes(
    [
        *RECORD.names,
        *(f"games:{name}" for name in VARIANTS),
        *("shutouts", "shut_out", "hands", "hands_with_caller", *OF_CALLS, "call_points"),
        *("marches", "calls_with_tricks", "side_calls", "side_euchred", "defences", "euchres"),
        *("calls_with_choice", "calls_maybe_alone", "loners", "loners_judged", "loners_marched"),
        *("deals", "stuck", "stuck_judged", "stuck_made", "calls_as_dealer", "calls_maybe_stuck"),
        *("farmer_deals", "farmers_hands", "farmer_swaps", "farmer_swaps_won"),
        *(f"hands:seat:{seat}" for seat in SPLITS["seat"]),
        *(f"{of}:{by}:{value}" for by in SPLITS for value in SPLITS[by] for of in OF_CALLS),
    ]
)


def record_in(packed: int) -> Record:
    """A tally begins with a record, so this reads either."""
    return Record(*RECORD.values(packed))
