from functools import partial

import pytest

from tests.scoring import table

facts = partial(table.facts, variant="three_handed")
play = partial(table.play, variant="three_handed")
refusal = partial(table.refusal, variant="three_handed")


@pytest.mark.parametrize(
    ("tricks", "points"),
    [
        (5, (0, 3, 0)),
        (4, (0, 1, 0)),
        (3, (0, 1, 0)),
        (2, (2, 0, 2)),
        (1, (2, 0, 2)),
        (0, (2, 0, 2)),
    ],
)
@pytest.mark.parametrize("alone", [None, False, True])
def test_each_row_of_the_table_scores_the_same_alone_or_not(tricks, points, alone):
    known = facts({"maker": 1, "tricks": tricks, "alone": alone})
    assert (known.points, known.alone) == (points, False)


def test_a_march_may_be_worth_two():
    assert facts({"maker": 2, "result": "march"}, march_points=2).points == (0, 0, 2)


@pytest.mark.parametrize(
    ("taken", "points"),
    [
        ([2, 2, 1], (0, 2, 0)),
        ([2, 0, 3], (0, 0, 2)),
        ([0, 1, 4], (0, 0, 2)),
        ([1, 2, 2], (0, 2, 2)),
        ([3, 2, 0], (1, 0, 0)),
    ],
)
def test_a_euchre_may_go_to_the_defender_with_most_tricks(taken, points):
    assert (
        facts({"maker": 0, "tricks_by_seat": taken}, euchre_goes_to="most_tricks").points == points
    )


def test_by_default_each_defender_scores_whatever_they_took():
    assert facts({"maker": 0, "tricks_by_seat": [2, 0, 3]}).points == (0, 2, 2)


@pytest.mark.parametrize("said", [{"tricks": 2}, {"result": "euchred"}])
def test_most_tricks_needs_the_count_of_each_seat_for_a_euchre_only(said):
    assert facts({"maker": 0, "tricks": 3}, euchre_goes_to="most_tricks").points == (1, 0, 0)
    assert refusal({"maker": 0, **said}, euchre_goes_to="most_tricks") == (
        "tricks_needed",
        "tricks_by_seat",
        "At this table a euchre goes to the defender with more tricks, "
        "so say how many each player took.",
    )


@pytest.mark.parametrize("taken", [[2, 2, 2], [3, 2], [2, 1, 1, 1], [6, -1, 0], []])
def test_the_seats_tricks_are_three_counts_that_add_up_to_five(taken):
    assert refusal({"maker": 0, "tricks_by_seat": taken}) == (
        "bad_tricks",
        "tricks_by_seat",
        "Give the tricks of each of the three players, adding up to 5.",
    )


def test_the_seats_tricks_agree_with_the_makers():
    hand = {"maker": 1, "tricks_by_seat": [1, 3, 1]}
    assert refusal(hand | {"tricks": 4}) == (
        "bad_tricks",
        "tricks",
        "By the count of each seat Bo took 3, not 4.",
    )
    assert refusal(hand | {"result": "march"}) == (
        "bad_tricks",
        "result",
        "Bo took 3 of the tricks: that is making it, not a march.",
    )


def test_a_renege_pays_both_others_and_is_never_doubled():
    hand = {"kind": "penalty", "offender": 1, "maker": 0, "alone": True}
    assert facts(hand).points == (2, 0, 2)


def test_the_deal_goes_round_three_seats():
    sheet = play(*[{"maker": 0, "tricks": 3}] * 4, first_dealer=1)
    assert [line.dealer for line in sheet.lines] == [1, 2, 0, 1]


def test_there_is_no_fourth_seat_and_no_lone_defender():
    assert refusal({"maker": 3, "tricks": 3}) == (
        "bad_seat",
        "maker",
        "“Who called” must be one of the 3 seats at this table.",
    )
    assert refusal({"maker": 0, "tricks": 2, "lone_defender": 1}) == (
        "bad_lone_defender",
        "lone_defender",
        "Three-handed euchre has no “Who defended alone” in its hands.",
    )
