import pytest

from scoring import Hand, tell
from tests.scoring.table import NAMES, error_of, facts, play, refusal, told

MADE = {"maker": 1, "tricks": 3}
PASSED = {"kind": "passed"}
MISDEAL = {"kind": "redeal", "reason": "misdeal"}
RENEGE = {"kind": "penalty", "offender": 1}


@pytest.mark.parametrize(
    ("hand", "after_pass", "scores", "next_dealer", "counted"),
    [
        (MADE, "same", (0, 1), 0, 1),
        (PASSED, "next", (0, 0), 0, 0),
        (PASSED, "same", (0, 0), 3, 0),
        (MISDEAL, "next", (0, 0), 3, 0),
        ({"kind": "redeal", "reason": "ace_no_face"}, "next", (0, 0), 3, 0),
        (RENEGE, "same", (2, 0), 0, 1),
    ],
)
def test_each_kind_of_hand_scores_and_passes_the_deal(
    hand, after_pass, scores, next_dealer, counted
):
    sheet = play(hand, first_dealer=3, stick_the_dealer=False, after_pass=after_pass)
    assert (sheet.scores, sheet.next_dealer, sheet.scored_hands) == (scores, next_dealer, counted)


@pytest.mark.parametrize(
    ("table", "who"),
    [
        ({}, "Ana"),
        ({"variant": "three_handed", "first_dealer": 2}, "Cy"),
        ({"variant": "bid", "stick_the_dealer": True}, "Ana"),
        ({"first_dealer": None}, "the dealer"),
    ],
)
def test_a_stuck_dealer_may_not_pass(table, who):
    assert refusal(PASSED, **table) == (
        "dealer_must_call",
        "kind",
        f"This table sticks the dealer: {who} must call.",
    )


@pytest.mark.parametrize(
    ("each", "alone", "points"),
    [(2, True, (4, 0)), (0, True, (0, 0)), (24, False, (24, 0)), (3, True, (6, 0))],
)
def test_a_renege_gives_the_penalty_points_doubled_on_a_loner(each, alone, points):
    assert facts(RENEGE | {"maker": 0, "alone": alone}, penalty_points=each).points == points


@pytest.mark.parametrize(
    ("hand", "code", "field", "sentence"),
    [
        ({"kind": "redeal"}, "bad_hand", "reason", "Say why the cards were dealt again."),
        ({"kind": "penalty"}, "bad_hand", "offender", "Say who reneged."),
        (PASSED | {"maker": 0}, "bad_hand", "maker", "A passed hand has no “Who called”."),
        (RENEGE | {"tricks": 0}, "bad_hand", "tricks", "A renege has no “The makers' tricks”."),
        (
            MADE | {"offender": 0},
            "bad_hand",
            "offender",
            "A played hand has no “Who reneged”.",
        ),
        (
            MISDEAL | {"stuck": True},
            "bad_stuck",
            "stuck",
            "A hand that is dealt again has no “Dealer was stuck”.",
        ),
        (
            MADE | {"maker": -1},
            "bad_seat",
            "maker",
            "“Who called” must be one of the 4 seats at this table.",
        ),
        (
            MADE | {"dealer": 4},
            "bad_seat",
            "dealer",
            "“Who dealt” must be one of the 4 seats at this table.",
        ),
        (
            RENEGE | {"offender": 4},
            "bad_seat",
            "offender",
            "“Who reneged” must be one of the 4 seats at this table.",
        ),
    ],
)
def test_a_hand_says_what_its_kind_needs_and_no_more(hand, code, field, sentence):
    assert refusal(hand, stick_the_dealer=False) == (code, field, sentence)


def test_a_dealer_out_of_turn_is_refused_with_the_right_one():
    error = error_of(play, MADE, MADE | {"dealer": 3})
    assert told(error) == ("wrong_dealer", "dealer", "The deal was with Bo, not Di.")
    assert (error.hand, error.expected) == (2, 1)


def test_the_deal_goes_on_from_an_overriding_dealer():
    sheet = play(MADE, MADE | {"dealer": 3, "dealer_override": True}, MADE)
    assert [line.dealer for line in sheet.lines] == [0, 3, 0]


def test_the_dealer_is_unknown_until_a_hand_names_one():
    sheet = play(MADE, MADE | {"dealer": 2}, MADE, first_dealer=None)
    assert [line.dealer for line in sheet.lines] == [None, 2, 3]


def test_a_refused_hand_leaves_the_sheet_as_it_was():
    sheet = play(MADE)
    error_of(sheet.add, Hand(dealer=3, dealer_override=True, maker=0, tricks=5, points=(4, 0)))
    assert (len(sheet.lines), sheet.scores, sheet.next_dealer) == (1, (0, 1), 1)


def test_a_game_holds_a_thousand_hands():
    full = ("too_many_hands", "hands", "A game holds 1000 hands at most.")
    assert refusal(*[MISDEAL] * 1001) == full
    assert told(error_of(play(*[MISDEAL] * 1000).add, Hand(maker=0, tricks=3))) == full


@pytest.mark.parametrize(
    ("variant", "hand", "words"),
    [
        ("standard", MADE, "Bo called and made it"),
        ("standard", {"maker": 1, "tricks": 1}, "Bo called and was euchred"),
        ("standard", {"maker": 1, "tricks": 5}, "Bo and Di took all five tricks together"),
        (
            "standard",
            {"maker": 1, "tricks": 5, "alone": True},
            "Bo went alone and took all five tricks",
        ),
        ("standard", {"points": [1, 0]}, "Ana and Cy made it"),
        ("standard", {"points": [2, 0]}, "Points only: 2 for Ana and Cy"),
        ("standard", MISDEAL, "Misdeal, dealt again"),
        ("standard", RENEGE, "Bo reneged"),
        ("three_handed", {"points": [0, 0, 3]}, "Cy called and took all five tricks"),
        ("bid", PASSED, "Everyone passed"),
        ("bid", {"maker": 0, "bid": 4, "tricks": 3}, "Ana bid 4 and took 3"),
        ("bid", {"maker": 0, "bid": 4, "tricks": 5, "alone": True}, "Ana bid 4 alone and took 5"),
        ("bid", {"points": [-4, 3]}, "Bid by Ana and Cy, and set"),
    ],
)
def test_a_hand_is_told_in_words(variant, hand, words):
    sheet = play(hand, variant=variant)
    assert tell(sheet.rules, sheet.lines[0].hand, sheet.lines[0].facts).say(NAMES) == words
