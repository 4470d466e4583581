"""Sheets and exports of games at any table, and of what no rule foresaw."""

import datetime as dt
import json
from random import Random

import pytest

from euchre_league.exchange.imports import worker
from euchre_league.games import services as games
from euchre_league.games.services.hands import choose_dealer
from euchre_league.leagues.access import Actor
from scoring import rules_for
from tests.support.imports import imported
from tests.support.made_up_variant import made_up_variant  # noqa: F401
from tests.support.making import FOUR, Club
from tests.support.random_games import random_game
from tests.support.sheets import CLEAN, HEADER, asked, faults, read, upload
from tests.support.whole_leagues import exported

DAY = dt.datetime(2025, 3, 14, 19, tzinfo=dt.UTC)
SIX = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
MOON = {"special_calls": [{"name": "=Moon", "wins": 9}], "conceding": True, "target": 20}


def told(reading):
    return [(g.body["variant"], " ".join(g.players), g.scores) for g in reading.games]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Team 1,Team 2,Score 1,Score 2\nAna & Cy & Ed,Bo & Di & Flo,10,7", (10, 7)),
        ('Us,Them,Score\n"Ana, Cy and Ed","Bo, Di and Flo",10-7', (10, 7)),
        (
            "Red 1,Blue 1,Red 2,Blue 2,Red 3,Blue 3,Red pts,Blue pts\nAna,Bo,Cy,Di,Ed,Flo,10,7",
            (10, 7),
        ),
        ("Ana,Bo,Cy,Di,Ed,Flo,Gus\n10,7,10,7,10,7,", (10, 7)),
        ("Team 1,Team 2,Team 3,Score 1,Score 2,Score 3\nAna/Di,Bo/Ed,Cy/Flo,10,7,4", (10, 7, 4)),
        ("Table,Name,Total\n1,Ana,10\n1,Bo,7\n1,Cy,10\n1,Di,7\n1,Ed,10\n1,Flo,7", (10, 7)),
        (
            "Name,Partner 1,Partner 2,Opponent 1,Opponent 2,Opponent 3,Total\n"
            "Ana,Cy,Ed,Bo,Di,Flo,10\nBo,Di,Flo,Ana,Cy,Ed,7",
            (10, 7),
        ),
    ],
)
def test_six_at_a_table(text, scores):
    reading = read(text)
    assert told(reading) == [("six_handed", " ".join(SIX), scores)]
    assert (faults(reading), asked(reading)) == ([], [])


def test_six_numbered_players_are_asked_about():
    text = ",".join(f"Player {n}" for n in range(1, 7)) + f",Score 1,Score 2\n{','.join(SIX)},10,7"
    assert asked(read(text)) == ["partners"]
    assert told(read(text, answers={"partners": "clockwise"}))[0][1] == " ".join(SIX)


def test_two_teams_of_three_among_pairs_are_teams_with_a_spare():
    rows = ["Ana & Cy,Ed / Flo / Ivy,10,7", "Ed / Flo / Ivy,Gus / Hal / Jo,10,7"]
    reading = read("Team 1,Team 2,Score 1,Score 2\n" + "\n".join(rows))
    assert told(reading)[1] == ("standard", "Ed Gus Flo Hal", (10, 7))
    assert faults(reading) == [(2, "large_team"), (3, "large_team"), (3, "large_team")]


def test_one_name_a_side_is_two_handed_only_if_those_are_players():
    row, game = "\nAna,Bo,10,7", [("two_handed", "Ana Bo", (10, 7))]
    players, teams = "Player 1,Player 2,Score 1,Score 2" + row, "Home,Away,Score 1,Score 2" + row
    assert (told(read(players)), asked(read(players))) == (game, [])
    assert asked(read(teams)) == ["sides"]
    assert told(read(teams, answers={"sides": "teams"})) == []
    for said in ({"answers": {"sides": "players"}}, {"usual_variant": "two_handed"}):
        assert (told(read(teams, **said)), asked(read(teams, **said))) == (game, [])
    mixed = read(HEADER + "2025-03-14,Ana & Cy,Bo & Di,10,7\n" * 2 + "2025-03-14,Ana,Bo,10,7")
    assert (len(mixed.games), faults(mixed), asked(mixed)) == (2, [(4, "bad_players")], [])


def test_five_who_each_play_alone_are_asked_their_game_if_several_fit():
    header = ",".join(f"Player {n},Score {n}" for n in range(1, 6))
    text = f"{header}\nAna,10,Bo,7,Cy,7,Di,3,Ed,5"
    game = [("call_partner", "Ana Bo Cy Di Ed", (10, 7, 7, 3, 5))]
    assert told(read(text)) == game
    assert asked(read(f"{header},Winner\nAna,32,Bo,7,Cy,17,Di,0,Ed,5,")) == ["rules"]
    for reading in (read(text, variant="call_partner"), read(f"Call-ace euchre\n{text}")):
        assert (told(reading), asked(reading)) == (game, [])


def test_in_buck_the_lowest_score_wins():
    header = ",".join(f"Player {n},Score {n}" for n in range(1, 5))
    reading = read(f"{header},Winner\nAna,12,Bo,0,Cy,12,Di,20,Bo", usual_variant="buck")
    assert told(reading) == [("buck", "Ana Bo Cy Di", (12, 0, 12, 20))]
    assert (faults(reading), asked(reading)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Winner 1,Winner 2,Loser 1,Loser 2\nBo,Di,Ana,Cy",
        "Date;Perdants;Gagnants\n2025-03-14;Ana et Cy;Bo et Di",
        "Team 1,Team 2,Winner\nAna & Cy,Bo & Di,Bo & Di",
        "#,Red,Blue,Won by\n1,Ana & Cy,Bo & Di,Blue",
        "Team,Opponents,Result\nAna & Cy,Bo & Di,L",
        "Date,Team 1,Team 2,Result\n2025-03-14,Ana & Cy,Bo & Di,L",
    ],
)
def test_a_winner_needs_no_score(text):
    reading = read(text)
    [game] = reading.games
    assert (game.scores, game.players[game.body["winner"] :: 2]) == (None, ("Bo", "Di"))
    assert (faults(reading), asked(reading)) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Winners,Losers,Loser's score\nAna & Cy,Bo & Di,7",
        "Team 1,Team 2,Winner\nAna & Cy,Bo & Di,",
        "Team 1,Team 2,Winner\nAna & Cy,Bo & Di,Tie",
    ],
)
def test_no_winner_is_invented(text):
    assert read(text).games == []


def test_winners_are_imported_once_and_a_score_is_then_a_correction(db, run_background):
    club, header = Club(), "Date,Winners,Losers,Winning score,Losing score\n"
    club.play(FOUR, DAY, final=[10, 4])
    rows = "2025-03-14,Ana & Cy,Bo & Di,,\n2025-03-14,Ana & Bo,Cy & Di,"
    made = imported(club, run_background, header + rows + ",")
    assert (made["games_added"], made["games_skipped"]) == (1, 1)
    assert imported(club, run_background, header + rows + ",")["games_added"] == 0
    mended = imported(club, run_background, header + rows + "10,3", corrections="apply")
    assert mended["corrections"][0]["was"].endswith("Ana and Bo beat Cy and Di, no score")
    assert sorted(club.league.games.values_list("scores", flat=True)) == [[10, 3], [10, 4]]


@pytest.fixture
def club(db):
    """A league with one game of each new kind."""
    club, hours = Club(), (DAY + dt.timedelta(hours=n) for n in range(9))
    club.play(FOUR, next(hours), winner=1)
    club.play(FOUR, next(hours), final=[40, 39], unchecked=True, winner=1)
    hands = [
        {"maker": 0, "call": "=Moon", "tricks": 6},
        {"kind": "adjustment", "points": [2, -1], "note": "played"},
        {"maker": 1, "bid": 4, "conceded": True},
        {"maker": 0, "call": "=Moon", "tricks": 6},
    ]
    club.play(FOUR, next(hours), variant="bid", rules=MOON, hands=hands)
    lone = {"maker": 0, "alone": True, "tricks": 5}
    game = club.play(FOUR, next(hours), hands=[lone] * 3)
    games.substitute(game, 0, "Joe", games.Edit(), from_hand=2)
    eight = {"seats": 8, "sides": 8, "hands": 1}
    hand = {"maker": 7, "bid": 3, "tricks_by_side": [0, 1, 1, 1, 1, 0, 0, 4]}
    club.play([*SIX, "Gus", "Hal"], next(hours), variant="bid_house", rules=eight, hands=[hand])
    games.save_preset(club.league, Actor(), "Moon", rules_for("bid", MOON), "With moon")
    return club


def copy_of(data, *allowed):
    other = Club()
    answer = upload(other, data)
    assert answer.status_code == 201, answer.content
    assert [each for each in answer.json()["problems"] if each["code"] not in allowed] == []
    while worker.take_turn(other.league.pk):
        pass
    return other


def in_order(club):
    return list(club.league.games.order_by("played_at"))


def sitters(game):
    return game.names, [player.name for player in game.substitutes]


def test_an_export_carries_it_all(club, run_background):
    playing = club.play(FOUR, DAY + dt.timedelta(days=1))
    choose_dealer(playing, 2, games.Edit())
    other = copy_of(data := exported(club))
    assert [(g.said, g.scores, sitters(g)) for g in in_order(other)] == [
        (g.said, g.scores, sitters(g)) for g in in_order(club)
    ]
    assert in_order(other)[-1].said.chosen_dealer == 2
    [preset] = other.league.presets.all()
    assert (preset.summary, preset.table_rules) == ("With moon", rules_for("bid", MOON))
    again = upload(other, data, dry_run=True).json()
    assert (again["games_added"], again["corrections"], json.loads(data)["version"]) == (0, [], 2)
    other.organiser.call(
        "POST", f"{other.path}imports/{other.league.imports.earliest('id').uuid}/undo/"
    )
    run_background()
    assert not (other.league.presets.exists() or other.league.players.exists())


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("table", ["games", "hands"])
def test_our_tables_carry_it_all(club, table, language):
    def facts(game):
        lines = [(*line.facts, line.hand.note) for line in game.sheet.lines]
        credited = [player.name for player in game.credited_players]
        hands = (sitters(game), lines) if table == "hands" else ()
        return credited, game.said.rules, game.scores, game.results, game.unchecked, hands

    path = f"{club.path}tables/{table}.csv"
    data = club.stranger.send("GET", path, Accept_Language=language).getvalue()
    ours = [game for game in in_order(club) if game.hands or table == "games"]
    assert list(map(facts, in_order(copy_of(data)))) == list(map(facts, ours))
    again = upload(club, data, dry_run=True).json()
    assert (again["games_added"], again["corrections"]) == (0, [])


def test_a_mended_name_leaves_a_game_its_substitute(club, run_background):
    data = club.stranger.send("GET", f"{club.path}tables/games.csv").getvalue()
    mended = data.replace(b"Joe,Cy,Bo,Di", b"Joe,Cy,Bo,Ivy")
    assert imported(club, run_background, mended, corrections="apply")["games_corrected"] == 1
    game = in_order(club)[3]
    assert (sitters(game), len(game.hands)) == ((["Ana", "Bo", "Cy", "Ivy"], ["Joe"]), 3)


def test_a_variant_that_the_importer_never_heard_of_goes_out_and_in(db, made_up_variant):  # noqa: F811
    club, rules = Club(), rules_for(made_up_variant.name)
    game = club.play(SIX, DAY, **random_game(Random(1), rules))
    paths = ("export/", "tables/games.csv", "tables/hands.csv")
    for data in (club.organiser.send("GET", club.path + path).getvalue() for path in paths):
        [copy] = in_order(copy_of(data, "wrong_dealer"))
        assert (copy.names, copy.said.rules, copy.scores) == (SIX, rules, game.scores)
    ordinary = read(CLEAN)
    assert (len(ordinary.games), ordinary.questions) == (3, [])
