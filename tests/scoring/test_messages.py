"""Every sentence that `scoring` can say, as a player reads it."""

import ast
import gettext
import re
from pathlib import Path
from random import Random

import pytest

import euchre_league
import scoring
from scoring import VARIANTS, Game, Hand, RuleError
from scoring.labels import FIELD_LABELS
from tests.scoring.table import error_of, score
from tests.support.random_games import random_game, random_rules

FRENCH = gettext.translation("django", Path(euchre_league.__file__).parent / "locale", ["fr"])
GAME_FIELDS = {*Game.__dataclass_fields__, "variant"}
NAMES = {*Hand._fields, *GAME_FIELDS, *(o.name for v in VARIANTS.values() for o in v.options)}
# A field's name in quotes or brackets, or anywhere if it is no ordinary word.
A_FIELD = re.compile(
    "|".join(name if "_" in name else rf"[“«(]\s?{name}\s?[”»)]" for name in sorted(NAMES))
)
JUNK = (-1, 0, 9, 10**6, True, "", "x", [], [9] * 3, [None], [{}], {}, {"seat": 9})


def messages():
    for path in Path(scoring.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "gettext_noop":
                yield node.args[0].value


def test_no_message_shows_a_fields_name_or_a_seat_0():
    texts = {re.sub(r"%\(\w+\)s", "", text) for text in messages()}
    assert len(texts) > 300
    assert [text for text in texts if A_FIELD.search(text) or "seat from 0" in text] == []


def test_every_field_has_a_label():
    assert {*Hand._fields, *GAME_FIELDS} <= FIELD_LABELS.keys()


def test_seats_without_names_count_from_1():
    error = error_of(score, {"first_dealer": 0, "hands": [{"dealer": 3}]})
    assert str(error) == "The deal was with Seat 1, not Seat 4."


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_refusal_of_a_spoilt_game_shows_a_fields_name_in_either_language(variant):
    rng = Random(variant)
    game = random_game(rng, random_rules(rng, variant))
    hands = [*game["hands"][:2], {"kind": "redeal", "reason": "misdeal"}]
    spoilt = [game | {name: junk} for name in GAME_FIELDS for junk in JUNK]
    spoilt += [
        game | {"rules": {name: junk}} for name in NAMES - set(FIELD_LABELS) for junk in JUNK
    ]
    spoilt += [
        game | {"hands": [hand | {name: junk}]}
        for hand in hands
        for name in Hand._fields
        for junk in JUNK
    ]
    refused = 0
    for body in spoilt:
        try:
            score(body)
        except RuleError as error:
            refused += 1
            english, french = error.phrase.say(), error.phrase.say((), FRENCH.gettext)
            assert english != french
            # The values that a field allows are listed as the API spells them.
            for sentence in (english.partition(" must be ")[0], french.partition(" doit ")[0]):
                assert not A_FIELD.search(sentence) and "Seat 0" not in sentence
    assert refused > len(spoilt) / 2
