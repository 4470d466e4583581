"""Random leagues, kept in sheets that grow and are mended, end with their true games."""

import datetime as dt
import os
from collections import Counter
from random import Random
from typing import NamedTuple

import pytest

from euchre_league.exchange.imports import worker
from tests.support.imports import imported, line_of, lines
from tests.support.making import Club

SEEDS = int(os.environ.get("IMPORT_SEEDS", "25"))
NAMES = ["Ana", "Bruno", "Cyril", "Dinah", "Émile", "Flo", "Gus", "Hélène", "Ivan"]
VERSIONS = 4


class Row(NamedTuple):
    day: dt.date
    players: tuple[str, ...]
    scores: tuple[int, int]


def true_games(rng):
    names, rows = rng.sample(NAMES, rng.choice([4, 4, 5, 8])), []
    fixed = rng.random() < 0.3
    for week in range(rng.randint(2, 4)):
        for _ in range(rng.randint(3, 5)):
            players = names[:4] if fixed else rng.sample(names, 4)
            scores = tuple(rng.sample([10, rng.randrange(10)], 2))
            rows.append(
                Row(dt.date(2025, 3, 14) + dt.timedelta(weeks=week), tuple(players), scores)
            )
    return rows


def mistyped(rng, row):
    players, seat = list(row.players), rng.randrange(4)
    players[seat] = rng.choice([name for name in NAMES if name not in players])
    lost = tuple(score if score == 10 else (score + 1) % 10 for score in row.scores)
    wrong = [{"players": tuple(players)}, {"scores": lost}, {"scores": row.scores[::-1]}]
    return row._replace(**rng.choice(wrong))


def versions(rng, truth):
    """Each is longer than the last. A wrong row stays so until the version that mends it."""
    wrong = {
        at: mistyped(rng, truth[at]) for at in rng.sample(range(2, len(truth)), len(truth) // 4)
    }
    mended_in = {at: rng.randint(1, VERSIONS) for at in wrong}
    sizes = sorted(rng.randint(3, len(truth)) for _ in range(VERSIONS))
    return [
        [wrong[at] if number < mended_in.get(at, 0) else truth[at] for at in range(size)]
        for number, size in enumerate(sizes)
    ]


def written(rng, rows, dated):
    """The rows in a random layout, with sides and partners in any order."""
    one_cell, joint = rng.random() < 0.5, rng.choice(",;\t")
    spelling, case = rng.choice(["%Y-%m-%d", "%d %b %Y"]), rng.choice([str, str.upper])
    apart = [f"Team {side} player {number}" for side in (1, 2) for number in (1, 2)]
    table = [["Date", *(["Team 1", "Team 2"] if one_cell else apart), "Score 1", "Score 2"]]
    for row in reversed(rows) if dated and rng.random() < 0.3 else rows:
        order = rng.sample([0, 1], 2)
        sides = [rng.sample(row.players[side::2], 2) for side in order]
        names = [" & ".join(side) for side in sides] if one_cell else [*sides[0], *sides[1]]
        scores = [str(row.scores[side]) for side in order]
        table.append([row.day.strftime(spelling), *names, *scores])
    return "\n".join(case(joint.join(cells[not dated :])) for cells in table)


@pytest.mark.sqlite
@pytest.mark.parametrize("seed", range(SEEDS))
def test_versions_of_a_sheet_in_any_order_end_with_the_true_games(db, settings, seed):
    settings.RATE_LIMITS = False
    rng, club = Random(seed), Club()
    truth, dated, longest = true_games(rng), seed % 4 > 0, 0

    def work():
        while worker.take_turn(club.league.pk):
            pass

    for rows in rng.sample(versions(rng, truth), VERSIONS):
        imported(club, work, written(rng, rows, dated), corrections=rng.choice(["report", "apply"]))
        longest = max(longest, len(rows))
        assert club.league.games.count() == longest
    imported(club, work, written(rng, truth, dated), corrections="apply")
    start = 0 if dated else len("2025-03-14")
    ours = Counter(line.casefold()[start:] for line in lines(club))
    assert ours == Counter(line_of(*row).casefold()[start:] for row in truth)
    again = imported(club, work, written(rng, truth, dated))
    assert (again["games_skipped"], again["corrections"]) == (len(truth), [])
