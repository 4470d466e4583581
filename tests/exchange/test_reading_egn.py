import json

import pytest

from tests.support.sheets import faults, read

# Bo, left of the dealer, leads. The jack of diamonds is the left bower.
TRICKS = [
    ["Jd", "Ah", "9h", "Th"],
    ["As", "9s", "Ts", "Qs"],
    ["9c", "Ac", "Tc", "Qc"],
    ["Ad", "9d", "Td", "Kh"],
    ["Jh", "Kd", "Kc", "Ks"],
]


def deal(calls=("Order",), tricks=TRICKS, dealer=0, **bidding):
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls, **bidding},
        {"type": "TRICK_PLAY", "tricks": tricks},
    ]
    return {"initialState": {"dealer": dealer, "upCard": "Qh"}, "phases": phases}


def egn(*deals, start=(0, 9), **ruleset):
    about = {"players": ["Ana", {"name": "Bo"}, "Cy", "Di"], "initialScore": start}
    return json.dumps({"metadata": about | {"ruleset": ruleset}, "deals": deals})


def test_tricks_are_worked_out_with_the_bowers():
    (hand,) = read(egn(deal())).games[0].body["hands"]
    assert (hand["maker"], hand["trump"], hand["round"], hand["tricks"]) == (1, "hearts", 1, 4)


def test_a_passed_deal_and_a_hand_thrown_in_once_made_are_read():
    passed = deal(["Pass"] * 8, [], dealer=3)
    (game,) = read(egn(passed, deal(tricks=TRICKS[:4]), std=False)).games
    assert [hand.get("result", hand["kind"]) for hand in game.body["hands"]] == ["passed", "made"]


@pytest.mark.parametrize(
    ("broken", "code"),
    [
        (deal(tricks=[TRICKS[0]] * 5), "bad_cards"),
        (deal(tricks=TRICKS[:1]), "bad_cards"),
        (deal(tricks=[["Zz"] * 4]), "bad_cards"),
        (deal(dealer=7), "bad_egn"),
        (deal(calls=[""]), "bad_egn"),
        ("AAAA", "bad_egn"),
    ],
)
def test_a_broken_deal_is_reported_by_its_number(broken, code):
    assert (2, code) in faults(read(egn(deal(), broken, start=(0, 8))))


@pytest.mark.parametrize(
    ("name", "final"),
    [
        ("close-game", (10, 9)),
        ("comeback", (11, 9)),
        ("two-hands", (10, 9)),
        ("loner-lead", (8, 10)),
        ("version-1-0", (10, 3)),
    ],
)
def test_real_games_give_their_stated_finals(reference_data, name, final):
    reading = read((reference_data / f"egn/{name}.egn").read_bytes())
    assert ([game.scores for game in reading.games], reading.problems) == ([final], [])
