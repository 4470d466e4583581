import random

import pytest

from scoring.seating import Round, SeatingError, move_up
from tests.scoring.seating.counting import (
    Count,
    assert_seats_everyone_once,
    assert_turns_out_stay_even,
    table_of,
)

TWELVE = list("ABCDEFGHIJKL")
FIRST = Round((tuple("ABCD"), tuple("EFGH"), tuple("IJKL")))
SCORES = [(10, 3), (4, 10), (10, 9)]


def tables(seating):
    return ["".join(sorted(table)) for table in seating.tables]


def test_the_first_round_is_in_order_of_arrival():
    assert move_up([], [], [*TWELVE, "M"]) == Round(FIRST.tables, ("M",))


def test_winners_go_up_losers_stay_and_the_top_losers_go_to_the_bottom():
    second = move_up([FIRST], SCORES, TWELVE)
    assert tables(second) == ["ACFH", "EGIK", "BDJL"]
    assert Count([FIRST, second]).most_partnered == 1


def test_a_tie_goes_to_the_side_of_seat_0():
    assert move_up([FIRST], [(7, 7), (4, 10), (0, 0)], TWELVE) == move_up([FIRST], SCORES, TWELVE)


def test_someone_back_from_a_bye_takes_the_seat_of_the_next_to_sit_out():
    second = move_up([Round(FIRST.tables, ("M",))], SCORES, [*TWELVE, "M"])
    assert (tables(second), second.byes) == (["ACFH", "EGIK", "BJLM"], ("D",))


def test_a_replacement_takes_the_place_that_the_leaver_earned():
    present = ["Z" if player == "F" else player for player in TWELVE]
    assert tables(move_up([FIRST], SCORES, present)) == ["ACHZ", "EGIK", "BDJL"]


def test_four_arrivals_open_a_table_at_the_bottom():
    assert tables(move_up([FIRST], SCORES, [*TWELVE, *"WXYZ"]))[2:] == ["BDJL", "WXYZ"]


def test_a_pinned_winner_stays_and_a_loser_goes_up_instead():
    assert tables(move_up([FIRST], SCORES, TWELVE, pins={"I": 3})) == ["ACFH", "EGJK", "BDIL"]


def test_one_table_goes_through_all_three_pairings():
    played = []
    for _ in range(3):
        played.append(move_up(played, [(10, 0)], list("ABCD")))
    assert list(Count(played).partners.values()) == [1] * 6


@pytest.mark.parametrize("seed", range(40))
def test_any_night_seats_everyone_once_splits_partners_and_shares_byes(seed):
    dice = random.Random(seed)
    present = dice.sample(range(60), dice.randint(4, 30))
    pinned, three_handed = present[0], seed % 2 == 0
    played, scores, all_night = [], [], set(present[1:])
    for _ in range(8):
        seating = move_up(played, scores, present, pins={pinned: 1}, three_handed=three_handed)
        assert_seats_everyone_once(seating, present, three_handed)
        assert table_of(pinned, seating) in (1, None)
        assert Count([*played[-1:], seating]).most_partnered == 1
        played.append(seating)
        scores = [[dice.randint(0, 4) for _ in range(6 - len(t))] for t in seating.tables]
        present = dice.sample(present, max(4, len(present) - dice.randint(0, 2)))
        present += dice.sample([p for p in range(60) if p not in present], dice.randint(0, 2))
        all_night &= set(present)
    if all_night:
        assert_turns_out_stay_even(played, all_night)


@pytest.mark.parametrize("rest", [[], [None], [(10,)], [(10, None)]])
def test_nobody_moves_until_every_table_has_a_score(rest):
    with pytest.raises(SeatingError, match="Table 3 needs a score"):
        move_up([FIRST], SCORES[:2] + rest, TWELVE)
