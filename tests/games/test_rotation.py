"""Who the phone offers for the next game of an evening, and with whom."""

import json
import subprocess
from collections import Counter
from pathlib import Path

from tests.support.processes import program


def evenings(cases):
    """For each (people, seats, sides, games, new partners), the seats of each game."""
    script = Path(__file__).with_name("rotation.js")
    return json.loads(
        subprocess.check_output([program("node", "nodejs"), script, json.dumps(cases)])
    )


def test_new_partners_go_through_every_way_to_make_sides_before_any_repeats():
    ways = {(4, 2): 3, (6, 2): 10, (6, 3): 15, (8, 2): 35, (8, 4): 21}  # The last has 105.
    cases = [(seats, seats, sides, count, True) for (seats, sides), count in ways.items()]
    for (_people, _seats, sides, count, _mixes), games in zip(cases, evenings(cases), strict=True):
        splits = {frozenset(frozenset(game[s::sides]) for s in range(sides)) for game in games}
        assert len(splits) == count


def test_nobody_ever_sits_out_twice_more_than_another():
    tables = [(people, 4, 2) for people in range(5, 11)] + [(4, 3, 3), (3, 2, 2), (8, 6, 2)]
    cases = [(*table, 24, mixes) for table in tables for mixes in (False, table[1] > table[2])]
    for case, games in zip(cases, evenings(cases), strict=True):
        played = Counter(dict.fromkeys(range(case[0]), 0))
        for game in games:
            played.update(game)
            assert len(set(game)) == case[1]
            assert max(played.values()) - min(played.values()) <= 1, (case, games)
