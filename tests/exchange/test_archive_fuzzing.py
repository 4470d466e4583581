"""Exports with something changed at random: each loads, or is refused in words and leaves nothing.

FUZZ_TRIES sets how many.
"""

import copy
import json
import os
from random import Random

from django.db import transaction

from euchre_league.exchange.imports import worker
from euchre_league.exchange.models import Import
from tests.support.making import Club
from tests.support.sheets import upload
from tests.support.whole_leagues import exported, random_league

TRIES = int(os.environ.get("FUZZ_TRIES", "30"))
ODD = [None, True, 0, -1, 3, 2**15, 2**70, 1.5, "", "x", "\0", "\ud800", "9" * 300, [], [[]], {}]
ODD += ["0001-01-01T00:00:00+14:00", "9999-12-31", "2025-01-01T12:00:00", {"game": 1}, [0] * 5]


def places(value):
    """Every (container, key) in some JSON."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(rng, sound):
    data = copy.deepcopy(sound)
    part = rng.choice([name for name in data if isinstance(data[name], list | dict)])
    spots = [(data, part), *places(data[part])]
    holder, key = rng.choice(spots)
    luck = rng.random()
    if luck < 0.15:
        del holder[key]
    else:
        other, other_key = rng.choice([each for each in spots if each[1] == key])
        holder[key] = copy.deepcopy(other[other_key] if luck < 0.4 else rng.choice(ODD))
    text = json.dumps(data).encode()
    at = rng.randrange(len(text))
    return text if luck < 0.95 else text[:at] + rng.randbytes(2) + text[at + rng.randrange(9) :]


def test_a_damaged_export_loads_or_leaves_nothing(db, settings, caplog, run_background):
    settings.RATE_LIMITS = False
    sound = json.loads(exported(random_league(Random(2), 4)))
    run_background()
    club, ends = Club(), set()
    for number in range(TRIES):
        with transaction.atomic():
            answer = upload(club, mutated(Random(number), sound))
            assert answer.status_code in (201, 400), (number, answer.content)
            while worker.take_turn(club.league.pk):
                pass
            assert not [each for each in caplog.records if each.levelname == "ERROR"], number
            made = Import.objects.filter(league=club.league).first()
            ends.add(made and made.stage)
            if made and made.stage == "done":
                assert json.loads(exported(club))["players"], number
            else:
                assert not club.league.players.exists(), number
            transaction.set_rollback(True)
    assert ends == {None, "done", "failed"}
