"""Who played with whom, and whose each score is: from the sheet's own words, or by a question."""

import pytest

from tests.support.sheets import asked, faults, read, workbook

GAME = [{("Ana", "Cy"): 10, ("Bo", "Di"): 4}]


def sides(reading):
    return [
        {
            tuple(sorted(game.players[side :: len(game.scores)])): score
            for side, score in enumerate(game.scores)
        }
        for game in reading.games
    ]


def rows(text):
    return [line.split(",") for line in text.splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        "Lions 1,Tigers 1,Lions 2,Tigers 2,Tigers score,Lions score\nAna,Bo,Cy,Di,4,10",
        "Gold pts,Silver A,Gold A,Silver pts,Gold B,Silver B\n10,Bo,Ana,4,Cy,Di",
        "Them 1,Us 1,Them 2,Us 2,Our score,Their score\nBo,Ana,Di,Cy,10,4",
        "Them,Us,We,They\nBo & Di,Ana & Cy,10,4",
        "Jaune 1;Rouge 1;Jaune 2;Rouge 2;Points rouges;Points jaunes\nBo;Ana;Di;Cy;10;4",
        "Eux;Nous;Pointage nous;Pointage eux\nBo et Di;Ana et Cy;10;4",
        "Équipe violette;Équipe orange;Score orange;Score violette\nBo/Di;Ana/Cy;10;4",
        "Blue Jays,Red Sox,Red Sox score,Blue Jays score\nBo & Di,Ana & Cy,10,4",
        "Window,Door,Score (Door),Score (Window)\nBo & Di,Ana & Cy,10,4",
        "Window,Door,Door,Window\nBo & Di,Ana & Cy,10,4",
        "Heim,Gast,Punkte Gast,Punkte Heim\nBo & Di,Ana & Cy,10,4",
        "Hearts 1,Spades 1,Hearts 2,Spades 2,Spades,Hearts\nAna,Bo,Cy,Di,4,10",
        "Oak left,Elm left,Oak right,Elm right,Elm score,Oak score\nAna,Bo,Cy,Di,4,10",
        "Red 1,Yellow 1,Red 2,Yellow 2,Score\nAna,Bo,Cy,Di,10-4",
        "Oak player 1,Elm player 1,Oak player 2,Elm player 2,Score\nAna,Bo,Cy,Di,10-4",
        "Home 1,Away 1,Home 2,Away 2,Away score,Home score\nAna,Bo,Cy,Di,4,10",
        "Winner 1,Loser 1,Winner 2,Loser 2,Losing score,Winning score\nAna,Bo,Cy,Di,4,10",
        "Winner,Partner,Loser,Partner,Score\nAna,Cy,Bo,Di,10-4",
        "A1,B1,A2,B2,B score,A score\nAna,Bo,Cy,Di,4,10",
        "Player 1A,Player 1B,Player 2A,Player 2B,Score A,Score B\nAna,Bo,Cy,Di,10,4",
        "Player 1 Team 1,Player 2 Team 1,Player 1 Team 2,Player 2 Team 2,Score\nAna,Cy,Bo,Di,10-4",
        "Captain 1,Captain 2,Partner 1,Partner 2,Score 2,Score 1\nAna,Bo,Cy,Di,4,10",
        "Team 2,Team 1,Score 1,Score 2\nBo & Di,Ana & Cy,10,4",
        "Team 2,Score,Team 1,Score\nBo & Di,4,Ana & Cy,10",
        "Team 1 (Red),Team 2 (Blue),Blue score,Red score\nAna & Cy,Bo & Di,4,10",
        "Team 1,Team 2,Score 1,Score 2,Winner,Loser\nAna & Cy,Bo & Di,10,4,Ana & Cy,Bo & Di",
        "Team 1,Team 2,Total 1,Total 2,Score 1,Score 2\nAna & Cy,Bo & Di,50,44,10,4",
        "Red,Blue,Red bonus points,Blue bonus points,Red pts,Blue pts\nAna/Cy,Bo/Di,2,0,10,4",
        "Oak,Elm,Winner,Score\nBo & Di,Ana & Cy,Elm,10-4",
        "Oak,Elm,Won by,Losing score,Winning score\nBo & Di,Ana & Cy,Elm team,4,10",
        "Player,Partner,Player,Partner,Score\nAna,Cy,Bo,Di,10-4",
        "Player 1,Player 2,Score,Player 3,Player 4,Score\nAna,Cy,10,Bo,Di,4",
        "Player 1,Pts,Player 2,Pts,Player 3,Pts,Player 4,Pts\nAna,10,Bo,4,Di,4,Cy,10",
        "Away team,Player 1,Player 2,Home team,Player 1,Player 2,Home score,Away score\n"
        "Jacks,Bo,Di,Aces,Ana,Cy,10,4",
        ",Oak,,Elm,,Score,\nRound,1,2,1,2,Elm,Oak\n1,Ana,Cy,Bo,Di,4,10",
        "Legion euchre\n\nRound,Di,Ed,Ana,Bo,Cy,Notes\n\n1,4,-,10,4,10,close",
        "Partie;Ana;Bo;Cy;Di;Éric;Total\n1;10;4;10;4;0;28",
        "north_1,south_1,north_2,south_2,south_score,north_score\nAna,Bo,Cy,Di,4,10",
        "East,West,West score,East score\nAna & Cy,Bo & Di,4,10",
        "North,East,South,West,East score,North score\nAna,Bo,Cy,Di,4,10",
        "REDPLAYER1,BLUEPLAYER1,REDPLAYER2,BLUEPLAYER2,bluescore,redscore\nAna,Bo,Cy,Di,4,10",
        "Host 1,Guest 1,Host 2,Guest 2,Guest score,Host score\nAna,Bo,Cy,Di,4,10",
        "W1,L1,W2,L2,L score,W score\nAna,Bo,Cy,Di,4,10",
        "L1,R1,L2,R2,R score,L score\nAna,Bo,Cy,Di,4,10",
        "Who was red?,Who was blue?,How many did blue get?,And red?\nAna & Cy,Bo & Di,4,10",
        "Game,Ana,J.P.,Cy,Red,Bo,Di,Remarks\n1,10,,10,,4,4,close",
        "Score,Team 2,Score,Team 1,Round\n4,Bo & Di,10,Ana & Cy,1\n4,,10,,Total",
        "Ana score,Bo score,Cy score,Di score\n10,4,10,4",
    ],
)
def test_sides_are_matched_by_their_words_in_any_order(text):
    reading = read(text)
    assert (sides(reading), faults(reading), asked(reading)) == (GAME, [], [])


@pytest.mark.parametrize(
    ("text", "key", "answer"),
    [
        ("P1,P2,P3,P4,Score 1,Score 2\nAna,Bo,Cy,Di,10,4", "partners", "clockwise"),
        ("P1,P2,P3,P4,Score 1,Score 2\nAna,Cy,Bo,Di,10,4", "partners", "side_by_side"),
        ("Ana,Bo,Cy,Di,10,4", "partners", "clockwise"),
        (
            "Skip 1,Lead 1,Skip 2,Lead 2,Score 1,Score 2\nAna,Cy,Bo,Di,10,4",
            "partners",
            "side_by_side",
        ),
        ("Team 1,Team 2,Red score,Blue score\nAna & Cy,Bo & Di,4,10", "side:red score", "2"),
        ("Away,Home,x,y\nAna & Cy,Bo & Di,10,4", "side:x", "1"),
        ("Team 1,Team 2,Winner,Score\nBo & Di,Ana & Cy,Blue,10-4", "side:blue", "2"),
    ],
)
def test_what_the_headings_leave_open_is_asked(text, key, answer):
    assert asked(read(text)) == asked(read(text, answers={key: "nonsense"})) == [key]
    reading = read(text, answers={key: answer})
    assert (sides(reading), faults(reading), asked(reading)) == (GAME, [], [])


@pytest.mark.parametrize(
    "text",
    [
        "Round,Table,North,East,South,West\n1,10,Ana,Bo,Cy,Di\n2,11,Ana,Cy,Bo,Di",
        "Runde,Tisch,Paar 1,Paar 2\n1,2,Ana & Cy,Bo & Di\n2,5,Ana & Bo,Cy & Di",
        "Team 1,Seed,Team 2,Seed\nAna & Cy,10,Bo & Di,4",
        "Team 1,Team 2,Wins,Losses\nAna & Cy,Bo & Di,10,4",
        "Winners,Losers,Loser's score\nAna & Cy,Bo & Di,4",
        "Table,Gagnants,Perdants,Points des perdants\n10,Ana et Cy,Bo et Di,4",
        "Team 1,Team 2,Winning score,Losing score\nAna & Cy,Bo & Di,10,4",
        "Name,1,2,3,4,5,6\nAna,1,2,4,1,2,1\nBo,0,0,0,0,0,0\nCy,2,0,0,0,0,0",
        "Date,Ana,Bo,Cy,Di\n2024-03-05,54,47,60,39\n2024-03-12,41,58,49,52",
        "Date,Ana,Bo,Cy\n2024-03-05,54,47,60\n2024-03-12,41,58,49",
        "Team,Player 1,Player 2,Score 1,Score 2,Score 3\nAces,Ana,Cy,10,4,6",
        "Team,Players,PF,PA\nAces,Ana & Cy,10,4\nJacks,Bo & Di,4,10",
        "Nr,Paar,Siege,G1,G2,G3,T1,T2,T3\n1A,Ana/Cy,2,10,10,4,6,8,10\n2A,Bo/Di,1,6,10,4,10,9,10",
        "First,Last,Town,Mon,Tue,Wed\nAna,Lee,Guelph,10,4,6",
        "Team 1,Team 2,Score\n#N/A,Bo & Di,10-4\nAna & #REF!,Bo & Di,10-4\n#N/A,#REF!,10-4",
        "A1,A2,B1,B2,Score\nAna,#N/A,Bo,Di,10-4\nAna,Cy,#VALEUR!,Di,10-4\nAna,Cy,TBD,Di,10-4",
    ],
)
def test_no_game_is_invented(text):
    reading = read(text)
    assert not reading.games
    assert asked(reading) == ["columns"] or all(each.left_out for each in reading.problems)


@pytest.mark.parametrize(
    ("scores", "answer", "finals"),
    [
        ("10,4 16,14 26,22 36,25", "games", [(10, 4), (6, 10), (10, 8), (10, 3)]),
        ("1,0 1,2 5,2 7,2 7,3 11,3 0,2 0,6 1,6 1,8 1,10", "hands", [(11, 3), (1, 10)]),
    ],
)
def test_running_totals_are_asked_about(scores, answer, finals):
    text = "Us,Them,Us,Them\n" + "".join(f"Ana & Cy,Bo & Di,{s}\n" for s in scores.split())
    text = text.replace("Us,Them\n", "Our score,Their score\n")
    assert "running" in asked(read(text))
    reading = read(text, answers={"running": answer})
    assert ([game.scores for game in reading.games], asked(reading)) == (finals, [])


def test_two_rows_headed_as_running_totals_are_asked_about():
    scores = "Ana & Cy,Bo & Di,10,4\nAna & Cy,Bo & Di,12,14"
    assert asked(read(f"Team 1,Team 2,Running total 1,Running total 2\n{scores}")) == ["running"]


def test_a_numbered_player_has_both_their_names():
    listed = rows("Number,First name,Last name\n1,Ana,Lee\n2,Ana,Roy\n3,Cy,Ott\n4,Di,Ito")
    (game,) = read(workbook(a=listed, b=rows("A1,A2,B1,B2,Score\n1,3,2,4,10-4"))).games
    assert game.players == ("Ana Lee", "Ana Roy", "Cy Ott", "Di Ito")


TEAMS = "Team,Player 1,Player 2\nAces,Ana,Cy\nJacks,Bo,Di"
BY_NAME = "Home,Away,Score,Winner\njacks ,ACES,10-4,Aces"


@pytest.mark.parametrize(
    ("listed", "played"),
    [
        (TEAMS, BY_NAME),
        ("Our teams\n\nTeam name,Members\nAces,Ana & Cy\nJacks,Bo and Di", BY_NAME),
        ("Équipe,Joueur\nAces,Ana\nAces,Cy\nJacks,Bo\nJacks,Di", BY_NAME),
        ("Captain,Partner,Team,Phone\nAna,Cy,Aces,555-0100\nBo,Di,Jacks,555-0101", BY_NAME),
        ("Name,Player 1,Player 2\nAces,Ana,Cy\nJacks,Bo,Di", BY_NAME),
        ("Aces,Ana,Cy\nJacks,Bo,Di", BY_NAME),
        (TEAMS.replace("Aces", "Q and A"), "Team 1,Team 2,Score\nQ and A,Jacks,10-4"),
        ("#,Team,Players\n1,Aces,Ana/Cy\n2,Jacks,Bo/Di", "Team 1,Team 2,Score\n2,1,4-10"),
        ("No.,Name\n1,Bo\n2,Ana\n7,Di\n8,Cy", "A1,A2,B1,B2,A pts,B pts\n2,8,1,7,10,4"),
        ("Numéro,Nom\n1,Bo\n2,Ana\n7,Di\n8,Cy", "Équipe 1,Équipe 2,Score\n2 & 8,1 & 7,10-4"),
        (TEAMS, "Table,Team,Score\n1,Aces,10\n1,Jacks,4"),
    ],
)
def test_teams_and_numbers_are_looked_up_on_another_sheet(listed, played):
    others = {
        "Schedule": rows("Team 1,Team 2\nAces,Jacks\nAces,Kings\nKings,Jacks\nAces,Queens"),
        "Standings": rows("#,Player,Points\n1,Ana,10\n2,Cy,10"),
    }
    reading = read(workbook(**others, Results=rows(played), Teams=rows(listed)))
    assert (sides(reading), faults(reading), asked(reading)) == (GAME, [], [])


@pytest.mark.parametrize("team", ["Ana, Cy and Ed", "Ana & Cy & Ed", "Ana, Cy, Ed"])
def test_the_first_two_of_a_larger_team_play(team):
    reading = read(f'Team 1,Team 2,Score\n"{team}",Bo & Di,10-4')
    assert (sides(reading), faults(reading)) == (GAME, [(2, "large_team")])


def test_a_block_under_other_headings_is_read_by_its_own():
    reading = read(
        "Red,Blue,Red score,Blue score\nAna & Cy,Bo & Di,10,4\n\n"
        "Red,Blue,Blue score,Red score\nAna & Cy,Bo & Di,4,10\n"
    )
    assert (sides(reading), faults(reading)) == (GAME * 2, [])


@pytest.mark.parametrize(
    ("teams", "players", "visitors"),
    [
        ("Guest & guest,Bo & Di", ("Guest", "Bo", "guest 2", "Di"), (0, 2)),
        ("Ana & Sub,Sub & Sue", ("Ana", "Sub", "Sub 2", "Sue"), (1, 2)),
        ("Ana et Invitée,Remplaçant et Di", ("Ana", "Remplaçant", "Invitée", "Di"), (1, 2)),
        (
            "Tom (sub) & Ana's guest,Al Guest & Subin",
            ("Tom (sub)", "Al Guest", "Ana's guest", "Subin"),
            (0, 2),
        ),
        ("Ana & Cy,Guests", ("Ana", "Guests", "Cy", "Guests 2"), (1, 3)),
    ],
)
def test_visitors_are_marked_and_kept_apart(teams, players, visitors):
    reading = read(f"Team 1,Team 2,Score\n{teams},10-4")
    assert [(game.players, game.visitors) for game in reading.games] == [(players, visitors)]
    assert not reading.problems and not reading.questions


@pytest.mark.parametrize("seats", ["Guest Bo Guest Di", "Guest Guest Cy Di", "Sub Sub Sub Di"])
@pytest.mark.parametrize("named", [1, 2, 4])
def test_two_visitors_score_cards_make_one_game(seats, named):
    names = seats.split()
    header = ",".join(["Table,Points", *["Name", "Partner", "Opp 1", "Opp 2"][:named]])
    cards = (
        ",".join([f"1,{4 if s % 2 else 10}", *(names[(s + n) % 4] for n in (0, 2, 1, 3)[:named])])
        for s in range(4)
    )
    reading = read("\n".join([header, *cards]))
    (game,) = sides(reading)
    scored = [(name.split()[0], score) for team, score in game.items() for name in team]
    assert sorted(scored) == sorted(zip(names, (10, 4, 10, 4), strict=True))
    assert not reading.problems
