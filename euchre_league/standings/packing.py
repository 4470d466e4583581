"""Between the tables' compact columns and `scoring.stats`."""

import json
import struct
import threading
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import zstandard

from scoring.ratings import Rating
from scoring.stats.games import Tallied
from scoring.stats.lanes import RECORD, TALLY
from scoring.stats.totals import Played, Records, Total

Position = tuple[int, int]  # a game's moment and id, which give the order of play

SEATS = ("seat0", "seat1", "seat2", "seat3")
PLAYED_COLUMNS = ("game", "day", *SEATS, "results", "tallied", "variant")
TOTAL_COLUMNS = ("tally", "results", "feats", "nights")
COMPANY = ("partners", "opponents")

_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_GAME = struct.Struct("<5i")  # comeback, depth and up to three scores
_TALLY = struct.Struct(f"{TALLY.size}s")
_KEYED = struct.Struct(f"<q{RECORD.size}s")
_POINT = struct.Struct("<qqdd")
_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


class _Zstd(threading.local):
    """Counts are mostly zeros, and zlib takes thrice as long. Threads can't share a context."""

    def __init__(self) -> None:
        self.squeeze = zstandard.ZstdCompressor(level=-1).compress
        self.expand = zstandard.ZstdDecompressor().decompress


_zstd = _Zstd()


def moment_of(when: datetime) -> int:
    return (when - _EPOCH) // _TICK


def time_of(moment: int) -> datetime:
    return _EPOCH + moment * _TICK


def expanded(packed: bytes) -> bytes:
    return _zstd.expand(packed)


def pack_lesson(keys: Sequence[str]) -> bytes:
    return _zstd.squeeze("\n".join(keys).encode())


def unpack_lesson(packed: bytes) -> list[str]:
    return _zstd.expand(packed).decode().splitlines()


def pack_tallied(tallied: Tallied) -> bytes:
    head = _GAME.pack(tallied.comeback, tallied.depth, *(*tallied.scores, 0)[:3])
    return _zstd.squeeze(head + b"".join(_bytes(tally, TALLY.size) for tally in tallied.tallies))


def unpack_played(row: tuple[Any, ...]) -> Played:
    game, day, *seats, results, packed, _variant = row
    plain = _zstd.expand(packed)
    comeback, depth, *scores = _GAME.unpack_from(plain)
    tallies = tuple([_number(each) for (each,) in _TALLY.iter_unpack(plain[_GAME.size :])])
    tallied = Tallied(results, tuple(scores[: len(results)]), tallies, comeback, depth)
    return Played(game, day, tuple(seats[: len(tallies)]), tallied)


def pack_total(total: Total, company: Sequence[bytes] = ()) -> tuple[Any, ...]:
    """In the order of TOTAL_COLUMNS and COMPANY. Its company is added to any that is packed."""
    met = (total.partners, total.opponents)
    return (
        _zstd.squeeze(_bytes(total.tally, TALLY.size)),
        total.results,
        _json(total.feats),
        _pack_records(total.nights),
        *(map(_add_records, company, met) if company else map(_pack_records, met)),
    )


def unpack_total(row: Sequence[Any]) -> Total:
    """The row may stop before COMPANY."""
    tally, results, feats, *records = row
    return Total(
        _number(_zstd.expand(tally)),
        results,
        {name: (size, game) for name, (size, game) in json.loads(feats).items()},
        *map(_unpack_records, records),
    )


pack_point = _POINT.pack


class Point(NamedTuple):
    moment: int
    game: int
    mu: float
    sigma: float

    @property
    def rating(self) -> Rating:
        return Rating(self.mu, self.sigma)


class Points:
    """Ratings in the order of play, read where they lie."""

    def __init__(self, packed: bytes | memoryview = b"") -> None:
        self.packed = bytes(packed)

    def __len__(self) -> int:
        return len(self.packed) // _POINT.size

    def __getitem__(self, place: int) -> Point:
        return Point(*_POINT.unpack_from(self.packed, place * _POINT.size))

    def __iter__(self) -> Iterator[Point]:
        return map(Point._make, _POINT.iter_unpack(self.packed))

    def count_before(self, position: Position) -> int:
        return bisect_left(self, position)

    def last_before(self, position: Position) -> Rating | None:
        count = self.count_before(position)
        return self[count - 1].rating if count else None

    def spliced(self, start: Position, stop: Position, new: bytes | bytearray) -> "Points":
        """With the packed `new` in place of the points from `start` up to `stop`."""
        head, tail = (self.count_before(end) * _POINT.size for end in (start, stop))
        return Points(self.packed[:head] + new + self.packed[tail:])


def _pack_records(records: Records) -> bytes:
    # Written out, here and below, since a rebuild does this for millions of records.
    pack, size = _KEYED.pack, RECORD.size
    rows = [pack(k, records[k].to_bytes(size, "little", signed=True)) for k in sorted(records)]
    return _zstd.squeeze(b"".join(rows))


def _add_records(packed: bytes, more: Records) -> bytes:
    """Each in its place, so that the hundreds around it need not be unpacked."""
    plain, size = bytearray(_zstd.expand(packed)), _KEYED.size
    for key, record in more.items():
        starts = range(0, len(plain), size)
        start = size * bisect_left(starts, key, key=lambda at: _KEYED.unpack_from(plain, at)[0])
        found, old = _KEYED.unpack_from(plain, start) if start in starts else (None, b"")
        end, total = (start + size, record + _number(old)) if found == key else (start, record)
        plain[start:end] = _KEYED.pack(key, _bytes(total, RECORD.size))
    return _zstd.squeeze(bytes(plain))


def _unpack_records(packed: bytes) -> Records:
    read, rows = int.from_bytes, _KEYED.iter_unpack(_zstd.expand(packed))
    return {key: read(record, "little", signed=True) for key, record in rows}


def _bytes(number: int, size: int) -> bytes:
    return number.to_bytes(size, "little", signed=True)


def _number(plain: bytes) -> int:
    return int.from_bytes(plain, "little", signed=True)
