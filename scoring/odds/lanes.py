"""Many chances side by side in one large integer, a fixed-point lane each.

Shifting, multiplying and adding such integers works on every lane at once at the speed of C,
which is what lets plain Python work out a bid game's odds.
"""

from collections.abc import Iterable, Sequence

BYTES = 6
BITS = 8 * BYTES
CERTAIN = 1 << 23
WEIGHT_BITS = 24  # a chance times a weight still fits a lane
FULL = (1 << WEIGHT_BITS) - 1  # covers any chance

Stored = tuple[bytes, ...]


def pack(values: Iterable[int]) -> int:
    return int.from_bytes(b"".join([value.to_bytes(BYTES, "little") for value in values]), "little")


def whole_weights(shares: Sequence[float]) -> list[int]:
    """Shares as weights that add up to exactly one, so that no chance leaks away."""
    weights = [round(share * (1 << WEIGHT_BITS)) for share in shares]
    weights[weights.index(max(weights))] += (1 << WEIGHT_BITS) - sum(weights)
    return weights


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self._ones = int.from_bytes((1).to_bytes(BYTES, "little") * count, "little")
        self._halves = self._ones << (WEIGHT_BITS - 1)
        self._chances = self._ones * FULL

    def mix(self, terms: Iterable[tuple[int, int, int]]) -> int:
        """The weighted mean of (chances, offset, weight): each lane reads `offset` lanes on."""
        total = self._halves
        for chances, offset, weight in terms:
            moved = chances >> offset * BITS if offset >= 0 else chances << -offset * BITS
            total += moved * weight
        return (total >> WEIGHT_BITS) & self._chances

    def close(self, one: int, other: int, bits: int) -> bool:
        """Whether every lane is within 2**bits of the other's."""
        apart = one - other + (self._ones << bits)
        return apart & (self._ones * ((2 << bits) - 1)) == apart

    def store(self, chances: int) -> Stored:
        """The lanes without their empty upper halves, for `read`."""
        raw = chances.to_bytes(self.count * BYTES, "little")
        return tuple(raw[place::BYTES] for place in range(BYTES // 2))


def read(stored: Stored, lane: int) -> float:
    return int.from_bytes([plane[lane] for plane in stored], "little") / CERTAIN
