import random
from copy import deepcopy

import pytest

from scoring.seating import Round, SeatingError, chart, refit, reseat
from tests.scoring.seating.counting import (
    Count,
    assert_seats_everyone_once,
    assert_turns_out_stay_even,
    table_of,
)


def names(count):
    return [f"p{number}" for number in range(1, count + 1)]


def test_a_new_night_is_the_chart_with_names():
    charted = tuple(each.renamed("p{}".format) for each in chart(14, 6).rounds)
    assert reseat([], names(14), 6) == charted


@pytest.mark.parametrize("seed", range(20))
def test_random_arrivals_and_departures_seat_everyone_once_and_keep_the_past(seed):
    dice = random.Random(seed)
    everyone, length = names(30), dice.randint(3, 6)
    present = dice.sample(everyone, dice.randint(4, 20))
    pins = {player: dice.randint(1, 3) for player in dice.sample(present, seed % 3)}
    options = {"pins": pins, "three_handed": seed % 4 == 0}
    played, planned, all_night = [], (), set(present)
    while len(played) < length:
        before = deepcopy(played)
        rounds = reseat(played, present, length - len(played), planned=planned, **options)
        assert played == before
        assert len(played) + len(rounds) == length
        for each in rounds:
            assert_seats_everyone_once(each, present, options["three_handed"])
            for player, table in pins.items():
                assert table > len(each.tables) or table_of(player, each) in (table, None)
        played, planned = [*played, rounds[0]], rounds[1:]
        present = dice.sample(present, max(4, len(present) - dice.randint(0, 2)))
        present += dice.sample([p for p in everyone if p not in present], dice.randint(0, 2))
        all_night &= set(present)
    if all_night - set(pins):
        assert_turns_out_stay_even(played, all_night - set(pins))


@pytest.mark.parametrize(("before", "after"), [(8, 9), (9, 8), (12, 11), (14, 15), (16, 13)])
def test_nobody_partners_twice_after_an_arrival_or_departure(before, after):
    night = reseat([], names(before), 6)
    count = Count([*night[:2], *reseat(night[:2], names(after), 4, planned=night[2:])])
    assert count.most_partnered == 1
    assert count.most_opposed <= (2 if after > 9 else 3)


def test_a_large_night_has_no_repeats_after_a_change():
    night = reseat([], names(100), 9)
    count = Count([*night[:4], *reseat(night[:4], names(103)[5:], 5, planned=night[4:])])
    assert (count.most_partnered, count.most_opposed) == (1, 1)


def test_a_replacement_takes_the_leavers_seats_and_nobody_else_moves():
    night = reseat([], names(14), 6)
    later = reseat(night[:3], ["Zoé", *names(14)[1:]], 3, planned=night[3:])
    assert later == tuple(each.renamed(lambda p: "Zoé" if p == "p1" else p) for each in night[3:])


def test_the_plan_stands_when_nothing_has_changed():
    night = reseat([], names(17), 17)
    assert reseat(night[:5], names(17)[::-1], 12, planned=night[5:]) == night[5:]


def test_rounds_can_be_added_to_a_night_or_dropped_from_it():
    night = reseat([], names(13), 5)
    assert len(reseat(night[:3], names(13), 1, planned=night[3:])) == 1
    assert reseat(night, names(13), 0) == ()
    longer = [*night[:3], *reseat(night[:3], names(13), 5, planned=night[3:])]
    assert (len(longer), Count(longer).most_partnered) == (8, 1)


def test_a_late_arrival_plays_at_once_and_owes_no_byes():
    played = reseat([], names(5), 10)
    later = reseat(played, names(6), 3)
    assert "p6" not in later[0].byes
    assert Count(later).byes["p6"] == 1


def test_a_late_arrival_does_not_take_the_bye_that_they_bring():
    night = reseat([], names(12), 6)
    assert "p13" not in reseat(night[:2], names(13), 4, planned=night[2:])[0].byes


def test_one_pin_costs_a_chart_nothing():
    night = reseat([], names(16), 15, pins={"p7": 3})
    assert {table_of("p7", each) for each in night} == {3}
    assert set(Count(night).opponents.values()) == {2}


def test_a_pin_at_every_table_still_gives_new_partners():
    pins = {"p1": 4, "p2": 3, "p3": 2, "p4": 1}
    night = reseat([], names(18), 9, pins=pins)
    for player, table in pins.items():
        assert {table_of(player, each) for each in night} == {table, None}
    assert Count(night).most_partnered == 1
    assert_turns_out_stay_even(night, names(18))


def test_a_pin_to_a_table_no_longer_in_use_moves_to_the_last_table():
    night = reseat([], names(8), 3, pins={"p1": 5, "gone": 1})
    assert {table_of("p1", each) for each in night} == {2}


def test_two_seats_can_be_swapped():
    seating = Round((tuple("ABCD"), tuple("EFGH")), ("I",))
    assert seating.swapped("B", "G").tables == (tuple("AGCD"), tuple("EFBH"))
    with pytest.raises(SeatingError, match="Z is not in this round"):
        seating.swapped("A", "Z")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"present": names(3)}, "player_count"),
        ({"present": names(201)}, "player_count"),
        ({"present": [*names(8), "p1"]}, "listed_twice"),
        ({"rounds": -1}, "round_count"),
        ({"rounds": 400, "played": [Round((tuple("ABCD"),))]}, "round_count"),
        ({"played": [Round((tuple("ABCA"),))]}, "listed_twice"),
        ({"planned": [Round((tuple("AB"),))]}, "table_size"),
        ({"pins": {"p1": 0}}, "no_such_table"),
        ({"pins": dict.fromkeys(names(5), 1)}, "table_full"),
    ],
)
def test_a_night_that_cannot_be_seated_is_refused(change, code):
    with pytest.raises(SeatingError) as refusal:
        reseat(**{"played": [], "present": names(8), "rounds": 3, **change})
    assert refusal.value.code == code
    assert "%" not in str(refusal.value)


@pytest.mark.parametrize("before", [8, 9, 10, 12, 13])
def test_a_late_arrival_has_no_bye_while_others_have_had_none(before):
    night, late = reseat([], names(before), 3), f"p{before + 1}"
    later = reseat(night[:1], names(before + 1), 2, planned=night[1:])
    assert [late in each.byes for each in later] == [False, False]


@pytest.mark.parametrize(
    ("present", "tables", "byes"),
    [
        ("ABCDEFGHIX", ["ABCD", "EFGH"], "IX"),
        ("ACDEFGHIX", ["AXCD", "EFGH"], "I"),
        ("ACDEFGHI", ["AICD", "EFGH"], ""),
        ("ADEFGH", ["AHGD"], "EF"),
        ("ABCDEFGHIXYZ", ["ABCD", "EFGH", "IXYZ"], ""),
    ],
)
def test_a_refitted_round_moves_as_few_people_as_it_can(present, tables, byes):
    planned = Round((tuple("ABCD"), tuple("EFGH")), ("I",))
    assert refit(planned, list(present)) == Round(tuple(map(tuple, tables)), tuple(byes))
