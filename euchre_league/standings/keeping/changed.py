"""Reading the games that changed. In plain SQL, since a rebuild reads every game of a league."""

from django.db import connection

from euchre_league.games.models import Status
from euchre_league.standings.keeping.rows import Finished

_SEAT = "(SELECT player_id FROM games_seat WHERE game_id = game.id AND number = {})"
# Each half of the union is one run of the index, which SQLite won't make of (revision, id) > (…).
# JSON stays text, since it may be read in another process.
_AFTER = f"""
SELECT revision, id, status = %(finished)s AND counts AND deleted_at IS NULL, played_at, variant,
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


def games_after(
    league_id: int, cursor: list[int], most: int
) -> tuple[list[list[int]], list[Finished]]:
    """The revision and id of each game after the cursor, in order, and those of them that count."""
    numbers = {"league": league_id, "revision": cursor[0], "last": cursor[1], "most": most}
    with connection.cursor() as found:
        found.execute(_AFTER, {**numbers, "finished": Status.FINISHED.value})
        rows = sorted(found.fetchall())
    return [[row[0], row[1]] for row in rows], [(row[1], *row[3:]) for row in rows if row[2]]
