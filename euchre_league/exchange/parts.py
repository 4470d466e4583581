"""An import's file and games, kept in compressed pieces so that no write is long."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

import scoring
from euchre_league.exchange.models import Import, Part
from euchre_league.exchange.parsers.fingerprints import for_no_score
from euchre_league.games.models import Status
from euchre_league.leagues.models import League

# A batch is stored in one transaction, and other writes wait for it.
BATCH_GAMES, BATCH_HANDS = 30, 500
ITEMS_A_PART = 1000
_BYTES_A_PART = 256 * 1024


class FileGame(NamedTuple):
    """A game as a file gives it, ready to be stored. `played` is an ISO date or time, or empty.

    `more` may hold its `place`, its `visitors`' seats, whether it `counts`, and the `id` that our
    own files give it, `as_of` a time in milliseconds. It may have `starters` and `substitutes`.
    A league's export adds more still.
    """

    players: Sequence[str]
    played: str
    body: dict[str, Any]
    scores: Sequence[int] | None
    mark: str
    more: Mapping[str, Any]

    @property
    def has_time(self) -> bool:
        return "T" in self.played

    @property
    def visitors(self) -> list[str]:
        return [self.players[seat] for seat in self.more.get("visitors", ())]

    @property
    def starters(self) -> Sequence[str]:
        """Who began the game. `players` are those who get its result."""
        return list(self.more.get("starters", self.players))

    @property
    def compared_scores(self) -> Sequence[int]:
        """The scores, or what stands in for them where only the winner is known."""
        if self.scores is not None:
            return self.scores
        return for_no_score(self.body["winner"], scoring.read_game(self.body).rules.sides)

    @property
    def counts(self) -> bool:
        left_out = self.more.get("unconfirmed") or self.more.get("deleted_at")
        return self.more.get("counts", True) and not left_out

    def outline(self, league: League, day: date) -> dict[str, Any]:
        """What a preview says of the game."""
        finished = self.more.get("status", Status.FINISHED) == Status.FINISHED
        return {
            "day": league.day_of(self.moment(league, day)).isoformat(),
            "players": self.players,
            "scores": self.scores,
            "results": _results(scoring.read_game(self.body)) if finished else None,
            "unchecked": bool(self.body.get("unchecked")),
            "variant": self.body["variant"],
            "hands": len(self.body.get("hands", ())),
        }

    def moment(self, league: League, day: date) -> datetime:
        """When it was played. `day` stands in for a date that the file doesn't give."""
        if not self.has_time:
            return league.noon_of(date.fromisoformat(self.played) if self.played else day)
        moment = datetime.fromisoformat(self.played)
        return moment if moment.tzinfo else moment.replace(tzinfo=league.zone)


@lru_cache(maxsize=1024)
def _results(game: scoring.Game) -> Sequence[str] | None:
    return scoring.replay(game).results


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode(), 1)


def pack_items(items: Sequence[object]) -> list[bytes]:
    return [pack(items[at : at + ITEMS_A_PART]) for at in range(0, len(items), ITEMS_A_PART)]


def keep(owner: Import, kind: Part.Kind, pieces: Iterable[bytes], first: int = 0) -> None:
    numbered = enumerate(pieces, first)
    parts = (Part(owner=owner, kind=kind, number=number, data=data) for number, data in numbered)
    while some := list(islice(parts, 4 if kind == Part.Kind.FILE else 100)):
        Part.objects.bulk_create(some)


def fetch(owner: Import, kind: Part.Kind, number: int) -> bytes | None:
    data = owner.parts.filter(kind=kind, number=number).values_list("data", flat=True).first()
    return None if data is None else zlib.decompress(data)


def _all(owner: Import, kind: Part.Kind) -> Iterator[bytes]:
    numbers = owner.parts.filter(kind=kind).order_by("number").values_list("number", flat=True)
    return filter(None, (fetch(owner, kind, number) for number in numbers))


def items_of(owner: Import, kind: Part.Kind) -> Iterator[Any]:
    """The items of all parts of one kind, each of which holds a list."""
    return (each for data in _all(owner, kind) for each in json.loads(data))


def keep_file(owner: Import, data: bytes) -> None:
    starts = range(0, len(data), _BYTES_A_PART)
    keep(owner, Part.Kind.FILE, (zlib.compress(data[at : at + _BYTES_A_PART], 1) for at in starts))


def file_of(owner: Import) -> bytes:
    return b"".join(_all(owner, Part.Kind.FILE))


def pack_games(games: Iterable[FileGame]) -> list[bytes]:
    return list(map(pack, _batches(games)))


def unpack_games(batches: Iterable[bytes]) -> Iterator[FileGame]:
    return (FileGame(*each) for data in batches for each in json.loads(zlib.decompress(data)))


def _batches(games: Iterable[FileGame]) -> Iterator[list[FileGame]]:
    batch: list[FileGame] = []
    hands = 0
    for game in games:
        batch.append(game)
        hands += len(game.body.get("hands", ()))
        if len(batch) >= BATCH_GAMES or hands >= BATCH_HANDS:
            yield batch
            batch, hands = [], 0
    if batch:
        yield batch


def batch_of(owner: Import, number: int) -> list[FileGame]:
    return [FileGame(*each) for each in json.loads(fetch(owner, Part.Kind.GAMES, number) or "[]")]


def games_of(owner: Import) -> Iterator[FileGame]:
    return (FileGame(*each) for each in items_of(owner, Part.Kind.GAMES))
