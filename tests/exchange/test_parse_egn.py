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


UNKNOWN = [["Xx"] * 4] * 5
# The dealer's side takes the first two tricks, and the callers the last three.
COMEBACK = [
    ["9s", "As", "Ts", "Qs"],
    ["Ac", "9c", "Tc", "Qc"],
    ["9d", "Jh", "Td", "Qd"],
    ["Jd", "9h", "Th", "Ks"],
    ["Ah", "Kh", "Kc", "Kd"],
]


def deal(calls=("Order",), tricks=TRICKS, dealer=0, upcard="Qh", **bidding):
    phases = [
        {"type": "EUCHRE_BIDDING", "calls": calls, **bidding},
        {"type": "TRICK_PLAY", "tricks": tricks},
    ]
    return {"initialState": {"dealer": dealer, "upCard": upcard}, "phases": phases}


def egn(*deals, start=(0, 9), final=None, **ruleset):
    about = {"players": ["Ana", {"name": "Bo"}, "Cy", "Di"], "initialScore": start}
    about |= {"finalScore": final} if final else {}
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


def test_unknown_cards_give_no_outcome_and_leave_the_final_score():
    reading = read(egn(deal(tricks=UNKNOWN), start=(8, 9), final=(10, 9)))
    assert [(game.scores, "hands" in game.body) for game in reading.games] == [((10, 9), False)]
    assert {code for _, code in faults(reading)} == {"bad_cards", "final_only"}


def test_a_game_with_an_unknown_deal_and_no_final_score_is_left_out():
    reading = read(egn(deal(tricks=UNKNOWN, dealer=3), deal()))
    assert reading.games == []
    assert (1, "no_score") in faults(reading)


@pytest.mark.parametrize(
    ("first", "tricks"),
    [
        (["Jd", "Xx", "Xh", "Xx"], 4),  # The right bower comes later, so the left can't be beaten.
        (["Xh", "Ah", "9h", "Th"], None),  # It may be the left bower, or the queen.
        (["Jx", "Ah", "9h", "Th"], None),
    ],
)
def test_a_trick_counts_only_if_no_unknown_card_could_change_it(first, tricks):
    games = read(egn(deal(tricks=[first, *TRICKS[1:]]))).games
    assert [game.body["hands"][0]["tricks"] for game in games] == ([tricks] if tricks else [])


@pytest.mark.parametrize(
    ("calls", "upcard"),
    [(["Order"], each) for each in ("9t", "Xx", "Jx", "R", "L", "B")]
    + [(["Pass"] * 4 + ["x"], each) for each in ("9n", "Ag", "Xx")],
)
def test_a_deal_with_no_named_trump_is_read_by_its_generic_suits(calls, upcard):
    generic = str.maketrans("hdsc", "tngh")
    tricks = [[card.translate(generic) for card in trick] for trick in TRICKS]
    reading = read(egn(deal(calls, tricks, upcard=upcard)))
    (hand,) = reading.games[0].body["hands"]
    assert (hand["maker"], hand["tricks"], hand.get("trump"), reading.problems) == (1, 4, None, [])


def test_an_unknown_trump_that_decides_the_tricks_gives_no_outcome():
    assert read(egn(deal(["Pass"] * 4 + ["x"], upcard="9s"))).games == []


def test_no_trump_has_no_bowers():
    reading = read(egn(deal(["Pass"] * 4 + ["n"]), start=(8, 9), allow_no_trump=True))
    assert reading.games[0].body["hands"][0]["tricks"] == 2
    [game] = reading.games
    assert (game.body["hands"][0]["trump"], game.body["rules"]["no_trump"]) == ("no_trump", "high")


def test_the_benny_and_a_loners_points_are_options():
    turned = deal(["Pass"] * 3 + ["Order"], upcard="B")
    options = {"joker": True, "loner_march_score": 6, "loner_euchred_score": 4}
    known = read(egn(deal(), **options)).games[0].body["rules"]
    assert (
        known.items() >= {"benny": True, "lone_march_points": 6, "euchred_loner_points": 4}.items()
    )
    turned["phases"][0]["calls"][-1] = "s"
    [game] = read(egn(turned, start=(9, 9), joker=True)).games
    assert (game.body["hands"][0]["upcard"], game.body["hands"][0]["trump"]) == ("joker", "spades")


@pytest.mark.parametrize("at", [0, 1, 2])
def test_a_passed_deal_counts_towards_the_number_of_deals(at):
    deals = [deal(["Pass"] * 8, [], n) if n == at else deal(dealer=n) for n in range(3)]
    reading = read(egn(*deals, start=(0, 0), std=False, num_deals=3))
    (game,) = reading.games
    assert (sum(game.scores), game.body["rules"]["hands"], reading.problems) == (2, 2, [])
    assert "time_called" not in game.body


def test_a_fast_break_scores_nothing():
    reading = read(egn(deal(tricks=COMEBACK, dealer=3), deal(), start=(8, 9), fast_break=True))
    assert [(game.scores, "hands" in game.body) for game in reading.games] == [((8, 10), False)]
    assert (1, "unsupported_rule") in faults(reading)


def test_four_tokens_make_a_point():
    deals = [deal(dealer=number % 4) for number in range(7)]
    reading = read(egn(*deals, start=(0, 5), four_trick_tokens=True))
    assert [(game.scores, "hands" in game.body) for game in reading.games] == [((3, 10), False)]


def test_hands_are_kept_where_those_rules_never_came_into_play():
    reading = read(egn(deal(), fast_break=True, four_trick_tokens=True))
    assert (len(reading.games[0].body["hands"]), reading.problems) == (1, [])


def test_a_value_that_our_rules_lack_leaves_the_final_score():
    reading = read(egn(deal(), final=(0, 10), loner_euchred_score=40))
    assert reading.games[0].body["final"] == (0, 10)
    assert (1, "unsupported_rule") in faults(reading)


@pytest.mark.parametrize("seats", ["players", "playersOverride"])
def test_a_match_seats_and_dates_its_games(seats):
    game = {"metadata": {"initialScore": [0, 9]}, "deals": [deal()]}
    names = ["Ana", "Bo", "Cy", "Di", "Ed"]
    roster = [{"id": name[0], "name": name} for name in names]
    games = [
        {"gameIndex": 1, seats: list("AECD"), "gameData": game},
        {"gameIndex": 0, seats: list("ABCD"), "gameData": game},
        {"gameIndex": 2, seats: list("ABCZ"), "gameData": game},
    ]
    reading = read(
        json.dumps({"metadata": {"date": "2026-03-03", "players": roster}, "games": games})
    )
    assert [(each.players[1], str(each.played)) for each in reading.games] == [
        ("Bo", "2026-03-03"),
        ("Ed", "2026-03-03"),
    ]
    assert [(each.place.sheet, each.code) for each in reading.problems] == [("3", "bad_egn")]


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
