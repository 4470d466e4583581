"""Each sample sheet gives its figures, or is refused with the cause."""

from collections import Counter

import pytest

from euchre_league.exchange.parsers.results import UnreadableError
from tests.support.sheets import asked, faults, read, sample


def figures(reading):
    """Each player's games, wins and points, as "3/2/27"."""
    games, wins, points = Counter(), Counter(), Counter()
    for game in reading.games:
        for seat, name in enumerate(game.players):
            score = game.scores[seat % len(game.scores)]
            games[name] += 1
            wins[name] += score == max(game.scores)
            points[name] += score
    return {f"{name} {games[name]}/{wins[name]}/{points[name]}" for name in games}


@pytest.mark.parametrize(
    ("name", "right", "reported"),
    [
        ("column-a-player.csv", "Ana 2/1/17,Bo 3/1/19,Cy 3/2/23,Di 2/1/16,Ed 2/1/17", []),
        ("team-names.xlsx", "Ana 3/2/24,Cy 3/2/24,Bo 3/2/26,Ed 3/0/13,Gus 3/2/29", []),
        ("team-of-three.csv", "Ana 2/2/20,Bo 2/0/13", [(3, "large_team"), (4, "large_team")]),
        ("scores-other-order.csv", "Ana 3/1/23,Bo 3/1/21,Cy 3/3/30,Di 3/1/26", []),
        ("seats-alternate.csv", "Ana 3/2/27,Bo 3/1/21,Cy 3/2/29,Di 3/1/23", []),
        ("red-yellow.csv", "Ana 3/2/27,Bo 3/2/29,Cy 3/0/20,Di 3/2/24", []),
        ("blue-first-winner.csv", "Ana 2/1/17,Bo 2/2/20,Cy 2/0/11,Di 2/1/14", []),
        ("player-numbers.csv", "6 1/1/10,8 1/1/10,4 1/1/10,5 1/1/10,15 1/0/9", []),
        ("six-handed.csv", "Ana 2/1/16,Bo 2/2/20,Cy 2/0/13,Di 2/1/17,Ed 2/2/20,Flo 2/0/13", []),
        ("future-date.csv", "Ana 1/1/10", [(3, "bad_date")]),
        ("unknown-trump.csv", "Hélène 1/1/10", [(2, "bad_trump")]),
    ],
)
def test_a_sample_gives_its_figures_with_no_question(name, right, reported):
    reading = read(sample(name))
    assert figures(reading) >= set(right.split(","))
    assert (faults(reading), asked(reading)) == (reported, [])


@pytest.mark.parametrize("usual", [{}, {"usual_variant": "standard", "usual_rules": {"hands": 8}}])
def test_eight_hand_nights_are_all_standard(usual):
    reading = read(sample("eight-hand-nights.xlsx"), **usual)
    rules = [(game.body["variant"], game.body["rules"]["hands"]) for game in reading.games]
    assert (rules, asked(reading)) == ([("standard", 8)] * 180, [])
    assert next(f for f in figures(reading) if f.startswith("Ruth Adler")).endswith("/405")


def test_guests_are_visitors():
    assert [game.visitors for game in read(sample("guest.csv")).games] == [(2,), (1,), (0,)]


def test_weekly_blocks_have_their_own_dates():
    assert [game.played.day for game in read(sample("weekly-blocks.csv")).games] == [3, 3, 10, 10]


def test_the_newest_first_are_turned_round():
    games = read(sample("newest-first.csv")).games
    assert [game.scores[0] == 10 for game in games] == [True, True, False, False, True]


def test_winners_alone_make_games_with_no_score():
    reading = read(sample("winners-only.csv"))
    winners = [game.players[game.body["winner"] :: 2] for game in reading.games]
    assert winners == [("Ana", "Cy"), ("Ana", "Bo"), ("Bo", "Di")]
    assert ({game.scores for game in reading.games}, asked(reading)) == ({None}, [])


def test_a_header_alone_is_refused():
    with pytest.raises(UnreadableError, match="no_games"):
        read(sample("header-only.csv"))
