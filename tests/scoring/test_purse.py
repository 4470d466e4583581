from itertools import pairwise
from random import Random

import pytest

from scoring import RuleError
from scoring.purse import Purse, Standing, last_place, read_purse, share_out

USUAL = {"fee": 1000, "costs": 2000, "season_share": 10, "payouts": [50, 30, 20], "round_to": 100}


def standings(*points):
    return [Standing("ABCDE"[at], at + 1, each) for at, each in enumerate(points)]


def paid(rules, collected, points, **winners):
    settled = share_out(read_purse(rules), collected, standings(*points), winners)
    return {each.who: each.amount for each in settled.payouts}, settled.left_over


@pytest.mark.parametrize(
    ("changes", "points", "envelopes", "left"),
    [
        ({}, (9, 8, 7, 6), {"A": 9900, "B": 5900, "C": 3900}, 2300),
        ({}, (9, 9, 7, 6), {"A": 7900, "B": 7900, "C": 3900}, 2300),
        ({}, (9, 8, 7, 7, 7), {"A": 9900, "B": 5900, "C": 1300, "D": 1300, "E": 1300}, 2300),
        ({"ties": "break"}, (9, 9, 7, 7), {"A": 9900, "B": 5900, "C": 3900}, 2300),
        ({}, (9, 8), {"A": 9900, "B": 5900}, 6200),
        ({}, (), {}, 22000),
        ({"payouts": [33.3, 33.3, 33.4], "round_to": 1}, (9,), {"A": 6593}, 15407),
        (
            {"payouts": [], "amounts": [5000, 2000]},
            (9, 8, 8),
            {"A": 5000, "B": 1000, "C": 1000},
            15000,
        ),
    ],
)
def test_places_are_paid_and_ties_pooled(changes, points, envelopes, left):
    assert paid(USUAL | changes, 24000, points) == (envelopes, left)


def test_prizes_come_out_before_the_pool_and_an_envelope_is_rounded_once():
    rules = {"payouts": [50, 50], "prizes": {"lone_marches": 500, "last": 400}, "round_to": 100}
    envelopes = paid(rules, 3400, (9, 8, 7), lone_marches="AC", last="C")
    assert envelopes == ({"A": 1500, "B": 1200, "C": 600}, 100)
    assert paid(rules, 3400, (9, 8, 7), last="C") == ({"A": 1200, "B": 1200, "C": 400}, 600)


def test_sums_that_the_money_does_not_cover_are_scaled_down():
    purse = Purse(amounts=[6000, 3000], prizes={"last": 500})
    settled = share_out(purse, 5000, standings(9, 8, 7), {"last": "C"})
    assert ([each.amount for each in settled.payouts], settled.scaled_down) == (
        [3000, 1500, 500],
        True,
    )
    assert not share_out(purse, 9500, standings(9, 8, 7), {"last": "C"}).scaled_down
    short = share_out(Purse(costs=3000, payouts=[100]), 2000, standings(9), {})
    assert (short.costs, short.costs_unmet, short.paid_out, short.left_over) == (2000, 1000, 0, 0)


def test_last_place_is_shared_as_any_other():
    assert last_place(Purse(), standings(9, 7, 7)) == ["B", "C"]
    assert last_place(Purse(ties="break"), standings(9, 7, 7)) == ["C"]
    assert last_place(Purse(), standings(7, 7)) == []


def test_any_purse_balances_and_is_fair():
    for seed in range(2000):
        random = Random(seed)
        cuts = sorted(random.sample(range(1001), random.randint(1, 7)))
        shares = sorted(((b - a) / 10 for a, b in pairwise(cuts)), reverse=True)
        sums = sorted((random.randint(0, 9000) for _ in shares), reverse=True)
        purse = read_purse(
            random.choice([{"payouts": shares}, {"amounts": sums}])
            | {
                "costs": random.choice([0, random.randint(0, 9000)]),
                "season_share": random.choice([0, 100, random.randint(0, 100)]),
                "prizes": {
                    k: random.randint(0, 3000) for k in ("last", "lone_marches")[: seed % 3]
                },
                "round_to": random.choice([1, 5, 25, 100, 500]),
                "ties": random.choice(["share", "break"]),
            }
        )
        points = sorted((random.randint(0, 6) for _ in range(random.randint(0, 14))), reverse=True)
        rows = [Standing(who, who + 1, each) for who, each in enumerate(points)]
        winners = {"last": last_place(purse, rows), "lone_marches": range(0, len(rows), 5)}
        collected = random.randint(0, 30) * random.choice([333, 500, 1000])

        settled = share_out(purse, collected, rows, winners)

        got = {each.who: each.amount for each in settled.payouts}
        assert settled.costs == min(purse.costs, collected), seed
        assert settled.costs + sum(got.values()) + settled.left_over == collected, seed
        assert settled.left_over >= (collected - settled.costs) * purse.season_share // 100, seed
        assert all(type(n) is int and n > 0 and n % purse.round_to == 0 for n in got.values()), seed
        plain = [who for who in range(len(rows)) if all(who not in w for w in winners.values())]
        for better, worse in pairwise(plain):
            assert got.get(better, 0) >= got.get(worse, 0), seed
            if purse.ties == "share" and points[better] == points[worse]:
                assert got.get(better) == got.get(worse), seed


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "not a purse"),
        ({"tip": 1}, "not a purse"),
        ({"ties": "toss"}, "not a purse"),
        ({"fee": 10.5}, "whole cents"),
        ({"costs": -1}, "whole cents"),
        ({"round_to": 0}, "one cent"),
        ({"season_share": 101}, "percentage"),
        ({"payouts": [60, 50]}, "more than 100"),
        ({"payouts": [float("nan")]}, "percentage"),
        ({"payouts": [50], "amounts": [100]}, "not both"),
        ({"prizes": {"best_night": 100}}, "lone_marches, last"),
    ],
)
def test_a_faulty_purse_is_refused_with_the_cause(data, cause):
    with pytest.raises(RuleError) as refusal:
        read_purse(data)
    assert cause in str(refusal.value)
