import pytest

from tests.scoring.table import facts, play, refusal

pytestmark = pytest.mark.parametrize("variant", ["standard", "three_handed"])

MADE = {"maker": 1, "tricks": 3}
DEALT_AGAIN = {"kind": "redeal", "reason": "farmer"}
BO = {"farmer": {"seat": 1}}


@pytest.mark.parametrize("hand", [MADE, {"kind": "passed"}, {"kind": "penalty", "offender": 0}])
def test_a_swap_changes_no_score(variant, hand):
    table = {"variant": variant, "farmers_hand": "swap", "stick_the_dealer": False}
    assert facts(hand | BO, **table) == facts(hand, **table)


@pytest.mark.parametrize("hand", [DEALT_AGAIN, DEALT_AGAIN | BO])
def test_a_farmers_redeal_stays_with_the_dealer(variant, hand):
    sheet = play(hand, variant=variant, farmers_hand="redeal")
    assert (set(sheet.scores), sheet.next_dealer) == ({0}, 0)


@pytest.mark.parametrize(
    ("form", "hand", "field", "sentence"),
    [
        ("off", MADE | BO, "farmer", "This table doesn't play the farmer's hand."),
        ("off", DEALT_AGAIN, "reason", "This table doesn't play the farmer's hand."),
        ("redeal", MADE | BO, "farmer", "At this table a farmer's hand is dealt again."),
        ("swap", DEALT_AGAIN, "reason", "At this table a farmer swaps cards and plays on."),
    ],
)
def test_a_claim_takes_the_tables_form(variant, form, hand, field, sentence):
    assert refusal(hand, variant=variant, farmers_hand=form) == ("bad_farmer", field, sentence)


@pytest.mark.parametrize(
    ("cards", "allowed"), [("three_nines", (3, 4)), ("nines_and_tens", (1, 2, 3, 4))]
)
@pytest.mark.parametrize("nines", range(6))
def test_a_farmer_holds_enough_nines(variant, cards, allowed, nines):
    hand = MADE | {"farmer": {"seat": 2, "nines": nines}}
    table = {"variant": variant, "farmers_hand": "swap", "farmers_cards": cards}
    if nines in allowed:
        assert play(hand, **table).scores[1] == 1
    else:
        sentence = f"Cy needs {allowed[0]} to 4 nines to be the farmer, not {nines}."
        assert refusal(hand, **table) == ("bad_farmer", "farmer", sentence)


def test_the_dealer_farms_only_where_allowed_or_not_yet_known(variant):
    hand, table = MADE | {"farmer": {"seat": 0}}, {"variant": variant, "farmers_hand": "swap"}
    assert refusal(hand, **table) == (
        "bad_farmer",
        "farmer",
        "Ana dealt, and at this table the dealer can't be the farmer.",
    )
    assert play(hand, dealer_may_farm=True, **table).scores[1] == 1
    assert play(hand, first_dealer=None, **table).scores[1] == 1


def test_a_farmer_sits_at_the_table(variant):
    hand = MADE | {"farmer": {"seat": 4}}
    assert refusal(hand, variant=variant, farmers_hand="swap")[:2] == ("bad_farmer", "farmer")
