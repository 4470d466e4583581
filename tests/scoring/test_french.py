import gettext
from pathlib import Path

import pytest

import euchre_league
from tests.scoring.table import NAMES, error_of, play


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (
            {"maker": 0, "tricks": 5, "points": [4, 0]},
            "Ana et Cy ont fait les cinq plis ensemble, ce qui vaut 2, et non 4.",
        ),
        ({"maker": 0, "tricks": 5, "dealer": 1}, "C’était à Ana de donner, pas à Bo."),
    ],
)
def test_a_refusal_and_the_phrases_inside_it_can_be_said_in_french(hand, sentence):
    french = gettext.translation("django", Path(euchre_league.__file__).parent / "locale", ["fr"])
    assert error_of(play, hand).phrase.say(NAMES, french.gettext) == sentence
