"""Reading the games that changed. In plain SQL, since a rebuild reads every game of a league."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, cast

from django.db import connection

from euchre_league.games.models import Game
from euchre_league.games.results import counts_in_league
from euchre_league.standings.compute.rows import Finished

_SEAT = "(SELECT player_id FROM games_seat WHERE game_id = game.id AND number = {})"
# Each half of the union is one run of the index, which SQLite won't make of (revision, id) > (…).
# JSON stays text, since it may be read in another process.
_AFTER = f"""
SELECT revision, id, status, counts, unconfirmed, deleted_at, played_at, variant,
    CAST(rules AS text), CAST(terms AS text), CAST(hands AS text),
    {", ".join(map(_SEAT.format, range(4)))}
FROM games_game AS game WHERE id IN (
    SELECT id FROM (
        SELECT * FROM (
            SELECT revision, id FROM games_game
            WHERE league_id = %(league)s AND revision = %(revision)s AND id > %(last)s
            ORDER BY id LIMIT %(most)s
        ) AS rest
        UNION ALL
        SELECT * FROM (
            SELECT revision, id FROM games_game
            WHERE league_id = %(league)s AND revision > %(revision)s
            ORDER BY revision, id LIMIT %(most)s
        ) AS later
    ) AS found ORDER BY revision, id LIMIT %(most)s
)
"""
_DECODER = json.JSONDecoder()
_read_terms = lru_cache(maxsize=256)(json.loads)


class _StoredGame(NamedTuple):
    """The fields of a Game that `counts_in_league` reads, without the cost of a model."""

    status: str
    counts: bool
    unconfirmed: bool
    deleted_at: datetime | None
    terms: dict[str, Any]
    hands_json: str

    @property
    def hands(self) -> Iterator[dict[str, Any]]:
        """The first hand nearly always decides, so the others are parsed only when asked for."""
        if self.hands_json != "[]":
            yield _DECODER.raw_decode(self.hands_json, 1)[0]
            yield from json.loads(self.hands_json)[1:]


def games_after(
    league_id: int, cursor: list[int], most: int
) -> tuple[list[list[int]], list[Finished]]:
    """The revision and id of each game after the cursor, in order, and those of them that count."""
    numbers = {"league": league_id, "revision": cursor[0], "last": cursor[1], "most": most}
    with connection.cursor() as found:
        found.execute(_AFTER, numbers)
        rows = sorted(found.fetchall())
    counting = [(row[1], *row[6:]) for row in rows if _counts(row)]
    return [[row[0], row[1]] for row in rows], counting


def _counts(row: tuple[Any, ...]) -> bool:
    status, counts, unconfirmed, deleted_at, _played_at, _variant, _rules, terms, hands = row[2:11]
    game = _StoredGame(status, counts, unconfirmed, deleted_at, _read_terms(terms), hands)
    return counts_in_league(cast(Game, game))
