"""One game, written down hand by hand in the ways of different clubs."""

from itertools import accumulate

import pytest

import scoring
from euchre_league.exchange import sample_sheets
from tests.support.sheets import faults, read

SEATS = ("Ana", "Bruno", "Cyril", "Dinah")
# The caller's seat, whether alone, the makers' tricks, and each side's points.
HANDS = [
    (0, False, 3, (1, 0)),
    (1, False, 5, (0, 2)),
    (2, True, 5, (4, 0)),
    (3, False, 4, (0, 1)),
    (1, False, 2, (2, 0)),
    (3, True, 3, (0, 1)),
    (0, False, 5, (2, 0)),
    (2, False, 3, (1, 0)),
]
RUNNING = list(accumulate((h[3] for h in HANDS), lambda a, b: (a[0] + b[0], a[1] + b[1])))
TEAMS = "Ana & Cyril,Bruno & Dinah"


def word(tricks, words=("euchred", "made", "march")):
    return words[(tricks > 2) + (tricks > 4)]


def log(header, line):
    lines = (
        line(n, SEATS[seat], alone, tricks, f"{a},{b}")
        for n, (seat, alone, tricks, (a, b)) in enumerate(HANDS)
    )
    return "\n".join([header, *lines]) + "\n"


def facts(found):
    return [line.facts for line in scoring.replay(scoring.read_game(found.body)).lines]


def story(found):
    return [(found.players[each.maker], each.points, each.result) for each in facts(found)]


STORY = [(SEATS[seat], points, word(tricks)) for seat, _, tricks, points in HANDS]
PLAIN = log(
    "Game,Team 1,Team 2,Caller,Alone,Result",
    lambda n, who, alone, tricks, _: f"1,{TEAMS},{who},{'yes' if alone else 'no'},{word(tricks)}",
)
SCORED = log(
    "Game,Hand,Team 1,Team 2,Called by,Loner?,Tricks taken,Team 1 points,Team 2 points",
    lambda n, who, alone, tricks, points: (
        f"7,{n + 1},{TEAMS},{who},{'x' * alone},{tricks},{points}"
    ),
)
LOGS = {
    "plain": PLAIN,
    "tricks and points": SCORED,
    "newest first": "\n".join([SCORED.split("\n")[0], *SCORED.split("\n")[:0:-1]]),
    "french": log(
        "Partie,Équipe 1,Équipe 2,Preneur,Atout,Résultat",
        lambda n, who, alone, tricks, _: (
            f"1,{TEAMS},{who.upper()},♥,"
            + word(tricks, ("Euchré", "Réussi", "Marche"))
            + " en solo" * alone
        ),
    ),
    "players on the first row only, and a running score": log(
        "Match,Us,Them,Maker,Our score,Their score",
        lambda n, who, *_: f"{',,' if n else f'A,{TEAMS}'},{who},{RUNNING[n][0]},{RUNNING[n][1]}",
    ),
    "seats clockwise": log(
        "Game,Player 1,Player 2,Player 3,Player 4,Dealer,Caller,Alone,Outcome",
        lambda n, who, alone, tricks, _: (
            f"1,{','.join(SEATS)},{SEATS[n % 4]},{who},{alone},{word(tricks)}"
        ),
    ),
    "partners side by side": log(
        "Game,Player 1,Player 2,Player 3,Player 4,Caller,Alone,Outcome",
        lambda n, who, alone, tricks, _: (
            f"1,Ana,Cyril,Bruno,Dinah,{who},{int(alone)},{word(tricks)}"
        ),
    ),
    "players in one cell": log(
        "Game,Players,Caller,Alone,Tricks",
        lambda n, who, alone, tricks, _: f'1,"{", ".join(SEATS)}",{who},{alone},{tricks}',
    ),
    "one column of points": log(
        "Game #,Team A,Team B,Who called,Result,Points",
        lambda n, who, _, tricks, points: (
            f"1,{TEAMS},{who},{word(tricks, ('set', 'made', 'made'))}," + max(points.split(","))
        ),
    ),
    "the final score on every row": log(
        "Game,Team 1,Team 2,Caller,Alone,Tricks,Final score 1,Final score 2",
        lambda n, who, alone, tricks, _: f"1,{TEAMS},{who},{alone},{tricks},10,4",
    ),
}


@pytest.mark.parametrize("name", LOGS)
def test_each_clubs_log_gives_the_same_game(name):
    reading = read(LOGS[name])
    assert [story(each) for each in reading.games] == [STORY]
    assert not reading.problems


def cards(header, line, order=(0, 2, 1, 3)):
    return "\n".join([header, *map(line, order)]) + "\n"


def around(seat):
    return ",".join(SEATS[(seat + step) % 4] for step in (0, 2, 1, 3))


def by_hand(seat, cell, call="v", lone="x"):
    return ",".join(
        cell.format(
            points=points[seat % 2],
            blank=points[seat % 2] or "",
            so_far=RUNNING[n][seat % 2],
            mark=(lone if alone else call) * (maker == seat),
        )
        for n, (maker, alone, _, points) in enumerate(HANDS)
    )


def numbered(heading):
    return ",".join(heading.format(n + 1) for n in range(len(HANDS)))


CARD = cards(
    f"Player,Partner,Opp 1,Opp 2,{numbered('H{0},Call {0}')},Total",
    lambda s: f"{around(s)},{by_hand(s, '{points},{mark}')},{RUNNING[-1][s % 2]}",
)
CARDS = {
    "opponents named": CARD,
    "french, calls after the points": cards(
        f"Ronde,Joueur,Partenaire,Adversaires,{numbered('Main {0}')},{numbered('Preneur {0}')}",
        lambda s: (
            f"1,{' et '.join(around(s).rsplit(',', 1))},{by_hand(s, '{blank}')},"
            + by_hand(s, "{mark}", "x", "solo")
        ),
        order=(0, 1, 3, 2),
    ),
    "a table's number, and marks beside the points": cards(
        f"Round,Table,Name,{numbered('{0}')}",
        lambda s: f"2,5,{SEATS[s]},{by_hand(s, '{points}{mark}', '*', 'L')}",
        order=(0, 1, 2, 3),
    ),
    "two header rows, running scores": cards(
        f",,{numbered('Hand {0},')}\nName,Team,{numbered('Score,Called')}",
        lambda s: f"{SEATS[s]},{'AB'[s % 2]},{by_hand(s, '{so_far},{mark}', '✓', 'A')}",
    ),
}


@pytest.mark.parametrize("name", CARDS)
def test_each_clubs_cards_give_the_same_game(name):
    reading = read(CARDS[name])
    assert [story(each) for each in reading.games] == [STORY]
    assert [bool(each.alone) for each in facts(reading.games[0])] == [h[1] for h in HANDS]
    assert not reading.problems


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("shape", ["games", "hands", "score_cards"])
def test_each_template_imports_cleanly(shape, language):
    reading = read(sample_sheets.as_file(shape, language))
    assert (reading.shape, [g.scores for g in reading.games]) == (shape, [(10, 4)])
    assert not reading.problems and not reading.questions


def test_two_games_of_the_same_four_stay_two():
    for text in (SCORED, CARD):
        reading = read(text + text.partition("\n")[2])
        assert [story(each) for each in reading.games] == [STORY] * 2


def test_bid_hands_show_their_variant_and_passed_hands():
    rows = ["Ana,4 hearts,5", "pass,,", "Bruno,5,3", "Cyril,6 alone,6", "Ana,3,6", "Ana,3 NT,6"]
    text = "Game,Team 1,Team 2,Bidder,Bid,Tricks\n" + "".join(f"1,{TEAMS},{r}\n" for r in rows)
    (game,) = read(text).games
    assert (game.body["variant"], game.scores) == ("bid", (32, -4))
    assert game.body["hands"][1] == {"kind": "passed"}


def test_three_players_make_a_three_handed_game():
    text = "Game,Player 1,Player 2,Player 3,Caller,Result\n1,Ana,Bo,Cy,Bo,euchred\n"
    (game,) = read(text + "1,Ana,Bo,Cy,Ana,march\n" * 3).games
    assert (game.body["variant"], game.scores) == ("three_handed", (11, 0, 2))


def test_a_deal_that_runs_backwards_shows_the_seats():
    text = log(
        "Game,Team 1,Team 2,Dealer,Caller,Alone,Tricks",
        lambda n, who, alone, tricks, _: f"1,{TEAMS},{SEATS[-n % 4]},{who},{alone},{tricks}",
    )
    reading = read(text)
    assert reading.games[0].players == ("Ana", "Dinah", "Cyril", "Bruno")
    assert story(reading.games[0]) == STORY and not reading.problems


def test_a_side_as_caller_gives_points_and_no_made_up_player():
    text = PLAIN.replace("Dinah,Ana,", "Dinah,Team 1,")
    (game,) = read(text).games
    assert (facts(game)[0].maker, game.scores) == (None, (10, 4))


@pytest.mark.parametrize(
    ("text", "expected", "hands"),
    [
        (SCORED.replace("7,2,Ana & Cyril", "7,2,Ana & Cy"), [(3, "name_settled")], 8),
        (SCORED.replace("Dinah,Bruno,,5", "Dinah,Brunno,,5"), [(3, "name_settled")], 8),
        (SCORED.replace("Dinah,Bruno,,5", "Dinah,Zed,,5"), [(3, "unknown_player")], 8),
        (SCORED.replace("Bruno,,5,0,2", "Bruno,,3,0,2"), [(3, "wrong_points")], 8),
        (SCORED.replace("Bruno,,5,0,2", "Bruno,,5,0,20"), [(3, "wrong_points")], 8),
        (SCORED.replace("7,1,Ana", "#REF!,1,Ana"), [(2, "stray_row")], 8),
        (SCORED.replace("7,4,Ana", "8,4,Ana"), [(5, "stray_row")], 8),
        (SCORED + f"7,9,{TEAMS},Ana,,3,1,0\n", [(10, "game_over")], 8),
        (SCORED.replace("Bruno,,5,0,2", "Bruno,,five,0,2"), [(3, "bad_number")], 8),
        (SCORED.replace("Bruno,,5,0,2", "Bruno,,5,0,two"), [(3, "bad_number")], 8),
        (CARD.replace("Ana,Cyril,Bruno", "Anna,Cyril,Bruno"), [(2, "name_settled")], 8),
        (
            CARD.replace("Cyril,Ana,Dinah,Bruno,1,,", "Cyril,Ana,Dinah,Bruno,1,v,"),
            [(2, "no_caller")],
            8,
        ),
        (
            CARD.replace("Cyril,Ana,Dinah,Bruno,1,,0", "Cyril,Ana,Dinah,Bruno,0,,1"),
            [(2, "cards_disagree")],
            0,
        ),
        (CARD.replace(",10\n", ",11\n"), [(2, "wrong_total")], 8),
        ("\n".join(CARD.split("\n")[:4]), [(2, "no_caller")] * 2, 8),
    ],
)
def test_a_fault_costs_no_more_than_it_must(text, expected, hands):
    reading = read(text)
    assert faults(reading) == expected
    (game,) = reading.games
    assert (game.players, game.scores, len(game.body.get("hands", ()))) == (SEATS, (10, 4), hands)


def test_a_table_with_a_bye_is_no_game_whatever_its_points():
    reading = read("\n".join(CARD.replace("Dinah", "Bye").split("\n")[:4]))
    assert (reading.games, faults(reading)) == ([], [(2, "bye")])


def test_tally_cards_keep_their_lone_marches():
    text = cards(
        "Round,Table,Name,Partner,Points,Successful loners",
        lambda s: f"1,1,{SEATS[s]},{SEATS[(s + 2) % 4]},{RUNNING[-1][s % 2]},{int(s == 2)}",
    )
    (game,) = read(text).games
    assert (game.scores, game.body["lone_marches"]) == ((10, 4), (0, 0, 1, 0))
