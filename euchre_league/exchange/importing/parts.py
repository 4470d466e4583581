"""An import's file, games and problems, kept in pieces so that no write is long."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from itertools import islice
from typing import Any, NamedTuple, overload

from euchre_league.exchange.importing.wording import freeze, say
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.reading.findings import Found, Problem
from euchre_league.leagues.models import League

# A batch is stored in one transaction, and other writes wait for it.
BATCH_GAMES, BATCH_HANDS = 30, 500
_PROBLEMS_A_PART = 1000
_BYTES_A_PART = 256 * 1024


class Waiting(NamedTuple):
    """A game that is ready to be stored. `played` is an ISO date or time, or empty."""

    players: Sequence[str]
    played: str
    body: dict[str, Any]
    scores: Sequence[int]
    mark: str
    more: Mapping[str, Any]  # What only a league's export says: see `archive.games`.

    @classmethod
    def of(cls, found: Found) -> "Waiting":
        played = found.played.isoformat() if found.played else ""
        return cls(found.players, played, found.body, found.scores, found.mark, {})

    @property
    def has_time(self) -> bool:
        return "T" in self.played

    def moment(self, league: League, day: date) -> datetime:
        if not self.has_time:
            return league.noon_of(date.fromisoformat(self.played) if self.played else day)
        moment = datetime.fromisoformat(self.played)
        return moment if moment.tzinfo else moment.replace(tzinfo=league.zone)


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode(), 1)


def keep(owner: Import, kind: Part.Kind, pieces: Iterable[bytes]) -> None:
    parts = (Part(owner=owner, kind=kind, number=n, data=data) for n, data in enumerate(pieces))
    while some := list(islice(parts, 4 if kind == Part.Kind.FILE else 100)):
        Part.objects.bulk_create(some)


def fetch(owner: Import, kind: Part.Kind, number: int) -> bytes | None:
    data = owner.parts.filter(kind=kind, number=number).values_list("data", flat=True).first()
    return None if data is None else zlib.decompress(data)


def _all(owner: Import, kind: Part.Kind) -> Iterator[bytes]:
    number = 0
    while (data := fetch(owner, kind, number)) is not None:
        yield data
        number += 1


def keep_file(owner: Import, data: bytes) -> None:
    starts = range(0, len(data), _BYTES_A_PART)
    keep(owner, Part.Kind.FILE, (zlib.compress(data[at : at + _BYTES_A_PART], 1) for at in starts))


def file_of(owner: Import) -> bytes:
    return b"".join(_all(owner, Part.Kind.FILE))


def pack_games(games: Iterable[Waiting]) -> list[bytes]:
    return list(map(pack, _batches(games)))


def unpack_games(batches: Iterable[bytes]) -> Iterator[Waiting]:
    return (Waiting(*each) for data in batches for each in json.loads(zlib.decompress(data)))


def _batches(games: Iterable[Waiting]) -> Iterator[list[Waiting]]:
    batch: list[Waiting] = []
    hands = 0
    for game in games:
        batch.append(game)
        hands += len(game.body.get("hands", ()))
        if len(batch) >= BATCH_GAMES or hands >= BATCH_HANDS:
            yield batch
            batch, hands = [], 0
    if batch:
        yield batch


def batch_of(owner: Import, number: int) -> list[Waiting]:
    return [Waiting(*each) for each in json.loads(fetch(owner, Part.Kind.GAMES, number) or "[]")]


def games_of(owner: Import) -> Iterator[Waiting]:
    return (Waiting(*each) for data in _all(owner, Part.Kind.GAMES) for each in json.loads(data))


def keep_problems(owner: Import, problems: Sequence[Problem]) -> None:
    def plain(each: Problem) -> list[object]:
        return [*each.place, each.code, each.left_out, freeze(each.phrase, each.names)]

    starts = range(0, len(problems), _PROBLEMS_A_PART)
    pieces = (list(map(plain, problems[at : at + _PROBLEMS_A_PART])) for at in starts)
    keep(owner, Part.Kind.PROBLEMS, map(pack, pieces))


class Problems(Sequence[dict[str, Any]]):
    """An import's problems in the reader's language. Only those asked for are fetched."""

    def __init__(self, owner: Import) -> None:
        self.owner = owner

    def __len__(self) -> int:
        return self.owner.problem_count

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        if isinstance(index, int):
            return self[index : index + 1][0]
        start, stop, _ = index.indices(len(self))
        first, skip = divmod(start, _PROBLEMS_A_PART)
        numbers = range(first, (stop - 1) // _PROBLEMS_A_PART + 1)
        pieces = (fetch(self.owner, Part.Kind.PROBLEMS, number) or "[]" for number in numbers)
        stored = [each for piece in pieces for each in json.loads(piece)]
        return [
            {"row": row, "sheet": sheet, "code": code, "left_out": lost, "message": say(phrase)}
            for sheet, row, code, lost, phrase in stored[skip : skip + stop - start]
        ]
