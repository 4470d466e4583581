"""Clubs' habits that could give a game to the wrong side or day, or lose it, with no fault seen."""

import datetime as dt

import pytest

from tests.support.sheets import HEADER, faults, read, results, workbook

TEAMS = "Ana & Cy,Bo & Di"


def won(reading):
    """Each game as its winners, their score and the losers' score."""
    return [
        (" ".join(game.players[game.scores.index(max(game.scores)) :: 2]), *sorted(game.scores))
        for game in reading.games
    ]


def days(reading):
    return [str(game.played) for game in reading.games]


@pytest.mark.parametrize(
    "text",
    [
        "Away,Score,Home,Score\nAna & Cy,10,Bo & Di,4",
        "Visiteurs;Points;Locaux;Points\nAna et Cy;10;Bo et Di;4",
        f"Away,Home,Score\n{TEAMS},10-4",
        f"Away,Home,Home score,Away score\n{TEAMS},4,10",
        "Losers,Pts,Winners,Pts\nBo & Di,4,Ana & Cy,10",
        "Losers,Winners,Score\nBo & Di,Ana & Cy,4-10",
        "Losers,Winners,Score\nBo & Di,Ana & Cy,10-4",
        "Team 1,Team 2,Winner,Score\nBo & Di,Ana & Cy,Ana & Cy,10-4",
        "Team 1,Team 2,Winner,Score\nBo & Di,Ana & Cy,Ana & Cy,4-10",
        "Team 1,Team 2,Winner,Winning score,Losing score\nBo & Di,Ana & Cy,2,10,4",
        "Team,Opponent,Result,Score\nBo & Di,Ana & Cy,L,10-4",
        "Team,Opponent,Won?,Score\nBo & Di,Ana & Cy,N,10-4",
        "Player,Partner,Opponents,W/L,Score\nBo,Di,Ana & Cy,L,10-4",
        "Table,Team,Score\n1,Ana & Cy,10\n1,Bo & Di,4",
        "North,East,South,West,EW,NS\nAna,Bo,Cy,Di,4,10",
        "Player 1,Player 2,Player 3,Player 4,Score 1&3,Score 2&4\nAna,Bo,Cy,Di,10,4",
        "Player 1,Player 2,Player 3,Player 4,1 & 2,3 & 4\nAna,Cy,Bo,Di,10,4",
        "Player 1,Player 2,Score,Player 1,Player 2,Score\nAna,Cy,10,Bo,Di,4",
        f"Home,Away,Score,Loners\n{TEAMS},10-4,1-0",
    ],
)
def test_each_side_gets_its_own_score(text):
    reading = read(text)
    assert won(reading) == [("Ana Cy", 4, 10)]
    assert not reading.problems


@pytest.mark.parametrize(
    "text",
    [
        f"Winners,Losers,Score\n{TEAMS},10-4\n{TEAMS},6-10",
        f"Winners,Losers,Winner pts,Loser pts\n{TEAMS},10,4\n{TEAMS},6,10",
        f"Team 1,Team 2,Winner,Score\n{TEAMS},2,4-10\n{TEAMS},2,10-6",
    ],
)
def test_winners_with_the_lower_score_are_reported(text):
    assert faults(read(text)) == [(3, "wrong_winner")]


@pytest.mark.parametrize(
    "text",
    [
        f"Home,Away,Game 1,Game 2,Game 3\n{TEAMS},10-4,8-10,",
        f"Home,Away,Game 1,Game 2,Game 3,Result,Winner\n{TEAMS},10-4,8-10,-,1-1,Home",
        f"Home,Away,Score 1,Score 2,Total\n{TEAMS},10-4,8-10,18-14",
        f"Locaux,Visiteurs,Partie 1,Partie 2\n{TEAMS},10 à 4,8 à 10",
        f"Home,Away,Home G1,Away G1,Home G2,Away G2\n{TEAMS},10,4,8,10",
        f"Away,Home,Away G1,Home G1,Away G2,Home G2\n{TEAMS},10,4,8,10",
        f",,Game 1,,Game 2,\nHome,Away,Home score,Away score,Home score,Away score\n"
        f"{TEAMS},10,4,8,10",
        "Away,Game 1,Game 2,Home,Game 1,Game 2\nAna & Cy,10,8,Bo & Di,4,10",
        f"{TEAMS},10-4,8-10",
    ],
)
def test_every_game_of_a_match_on_one_row_is_read(text):
    reading = read(text)
    assert won(reading) == [("Ana Cy", 4, 10), ("Bo Di", 8, 10)]
    assert not reading.problems


def test_the_organiser_may_name_several_games_columns():
    roles = ["team1", "team2", "score1", "score2", "score1", "score2"]
    reading = read(f"q,r,s,t,u,v\n{TEAMS},10,4,8,10", columns=roles)
    assert won(reading) == [("Ana Cy", 4, 10), ("Bo Di", 8, 10)]


def test_tables_side_by_side_are_read_apart():
    reading = read(
        "Date,Team 1,Score,Team 2,Score,Notes,,Date,Team 1,Score,Team 2,Score\n"
        "2024-03-05,Ana & Cy,10,Bo & Di,4,,,2024-03-12,Ed & Flo,2,Gus & Ivy,10\n"
        ",,,,,,,2024-03-12,Ed & Gus,10,Flo & Ivy,7\n"
    )
    assert results(reading) == [
        ("2024-03-05", "Ana", "Bo", "Cy", "Di", 10, 4),
        ("2024-03-12", "Ed", "Gus", "Flo", "Ivy", 2, 10),
        ("2024-03-12", "Ed", "Flo", "Gus", "Ivy", 10, 7),
    ]
    assert not reading.problems


def test_four_teams_on_a_row_are_not_four_players():
    roles = ["team1", "team2", "team1", "team2", "scores"]
    reading = read(f"q,r,s,t,u\n{TEAMS},Ed & Flo,Gus & Ivy,10-4", columns=roles)
    assert (reading.games, faults(reading)) == ([], [(2, "bad_players")])


def test_running_scores_in_one_cell_follow_the_teams_columns():
    hands = ["1,Bo,3,,0-1", "2,Ana,5,y,4-1", "3,Cy,5,y,8-1", "4,Ana,5,y,12-1"]
    rows = (f"{TEAMS},{hand}\n" for hand in hands)
    reading = read("Away,Home,Hand,Caller,Tricks,Alone,Score\n" + "".join(rows))
    assert (won(reading), faults(reading)) == ([("Ana Cy", 1, 12)], [])


def test_each_hands_points_are_read_beside_running_scores_in_one_cell():
    hands = ["Bo,0,1,0-1", "Ana,4,0,4-1", "Cy,4,0,8-1", "Ana,2,0,10-1"]
    roles = ["team1", "team2", "caller", "points1", "points2", "scores"]
    reading = read("p,q,r,s,t,u\n" + "".join(f"{TEAMS},{hand}\n" for hand in hands), columns=roles)
    assert faults(reading) == []
    points = [list(hand["points"]) for hand in reading.games[0].body["hands"]]
    assert points == [[0, 1], [4, 0], [4, 0], [2, 0]]


OURS, THEIRS = f"{TEAMS},10,4\n", "Bo & Di,Ana & Cy,4,10\n"
OTHER = "Ana & Bo,Cy & Di,10,1\n"


@pytest.mark.parametrize(
    ("rows", "games", "reported"),
    [
        (OURS + THEIRS, 1, []),
        (OURS * 2 + THEIRS * 2, 2, []),
        (OURS * 2, 2, []),
        (OURS + THEIRS + OTHER, 2, [(4, "told_once")]),
        (OURS + THEIRS + OTHER * 3, 5, []),
    ],
)
def test_a_game_that_both_teams_tell_counts_once(rows, games, reported):
    reading = read("Team,Opponent,For,Against\n" + rows)
    assert (len(reading.games), faults(reading)) == (games, reported)


def test_a_score_that_a_spreadsheet_made_a_date_of_is_explained():
    rows = [["Team 1", "Team 2", "Score"], ["Ana & Cy", "Bo & Di", dt.date(2024, 10, 4)]]
    (problem,) = read(workbook(a=rows)).problems
    assert "format the column as text" in problem.phrase.say()


def titled(title):
    return f'"{title}"\nTeam 1,Team 2,Score 1,Score 2\n{TEAMS},10,4\n'


@pytest.mark.parametrize(
    ("title", "day"),
    [
        ("Legion Euchre - 14 March 2024", "2024-03-14"),
        ("Euchre night, Oct. 3rd, 2024", "2024-10-03"),
        ("Soirée du 1er février 2024", "2024-02-01"),
        ("Results 3/14/24", "2024-03-14"),
        ("2024-03-14", "2024-03-14"),
        ("Winter 2024", "None"),
        ("Jan 5 - Mar 30, 2024", "None"),
        ("Updated March 14, 2024", "None"),
    ],
)
def test_a_title_that_names_one_day_dates_its_games(title, day):
    assert days(read(titled(title))) == [day]


def test_a_date_given_overrules_a_title_and_the_game_stays_the_same_game():
    text = titled("Euchre, 14 March 2024")
    (given,), (plain,) = read(text, day=dt.date(2024, 1, 1)).games, read(text).games
    assert (given.played, given.mark) == (None, plain.mark)


def test_each_sheet_takes_the_date_of_its_own_title():
    rows = [["Team 1", "Team 2", "Score"], ["Ana & Cy", "Bo & Di", "10-4"]]
    book = workbook(a=[["Euchre Oct 3, 2024"], *rows], b=[["Euchre Oct 10, 2024"], *rows])
    assert days(read(book, day=dt.date(2020, 1, 1))) == ["2024-10-03", "2024-10-10"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["Nov 7", "Dec 5", "Feb 29"], ["2023-11-07", "2023-12-05", "2024-02-29"]),
        (["Jan 9", "Dec 5", "Nov 7"], ["2023-11-07", "2023-12-05", "2024-01-09"]),
        (["Jan 9", "Mar 5", "Nov 7"], ["2023-01-09", "2023-03-05", "2023-11-07"]),
        (["Mar 5", "Jan 9"], ["2023-01-09", "2023-03-05"]),
        (["Mar 5", "Mar 19", "Mar 12"], ["2023-03-05", "2023-03-12", "2023-03-19"]),
        (["Mar 12", "Mar 19", "Mar 5"], ["2023-03-05", "2023-03-12", "2023-03-19"]),
    ],
)
def test_dates_with_no_year_run_over_new_year(written, meant):
    text = HEADER + "".join(f"{day},{TEAMS},10,2\n" for day in written)
    assert days(read(text, day=dt.date(2023, 11, 7))) == meant


def test_a_card_whose_table_is_a_bye_is_reported_as_one():
    assert faults(read("Player,Table,Total\nEd,bye,5\n")) == [(2, "bye")]
