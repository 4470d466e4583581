"""A row a game: dates, names, rules and faults."""

import datetime as dt

import pytest

from tests.support.sheets import HEADER, asked, faults, read, results, workbook


def sheet(*scores, day="2024-03-05"):
    return HEADER + "".join(f"{day},Ana & Cy,Bo & Di,{a},{b}\n" for a, b in scores)


def on(*days):
    return HEADER + "".join(f'"{day}",Ana & Cy,Bo & Di,10,2\n' for day in days)


@pytest.mark.parametrize(
    "days",
    [["03/04/2024", "05/04/2024"], ["13/04/2024", "04/13/2024", "03/04/2024"], ["24-03-05"]],
)
def test_dates_that_read_two_ways_are_asked_about(days):
    (question,) = read(on(*days)).questions
    assert (question.field, question.required) == ("date_order", True)


def test_the_answer_settles_the_dates():
    reading = read(on("03/04/2024"), date_order="month_first")
    assert reading.games[0].played == dt.date(2024, 3, 4)
    assert not reading.questions[0].required


def test_dates_that_read_alike_either_way_need_no_answer():
    assert not read(on("03/03/2024", "2024-01-02")).questions


def test_a_time_of_day_is_kept():
    reading = read(on("2024-03-05 19:30", "3/15/2024 7:30 PM", "5 avril 2024 19h30"))
    assert [each.played.time() for each in reading.games] == [dt.time(19, 30)] * 3


@pytest.mark.parametrize("day", ["31/02/2024", "2024-13-05", "soon", "March 2024", "0024-03-05"])
def test_a_date_that_is_none_costs_its_row_alone(day):
    reading = read(on("25/03/2024", day))
    assert (len(reading.games), faults(reading)) == (1, [(3, "bad_date")])


def test_a_date_with_no_year_takes_it_from_the_date_given():
    assert faults(read(on("Mar 5"))) == [(2, "bad_date")]
    assert read(on("Mar 5"), day=dt.date(2019, 1, 1)).games[0].played == dt.date(2019, 3, 5)


def test_an_empty_date_takes_the_one_above_and_says_so_once():
    reading = read(on("2024-03-05", "", ""))
    assert {each.played for each in reading.games} == {dt.date(2024, 3, 5)}
    assert faults(reading) == [(3, "no_date")]


def test_a_sheet_that_dates_only_each_nights_first_row_is_told_so_once():
    reading = read(on(*(cell for day in range(11, 20) for cell in (f"2024-03-{day}", ""))))
    assert [each.played.day for each in reading.games] == sorted([*range(11, 20)] * 2)
    assert faults(reading) == [(3, "no_date")]


NEAR = (
    HEADER + "2024-03-05,Helen & Dan,Bo & Di,10,2\n" * 2 + "2024-03-05,Hellen & Don,Bo & Di,10,2\n"
)


def test_a_near_miss_is_asked_about_and_stays_apart():
    reading = read(NEAR)
    assert reading.games[2].players == ("Hellen", "Bo", "Don", "Di")
    assert {each.about for each in reading.questions} == {"Hellen", "Don"}
    assert faults(reading) == [(4, "near_miss")] * 2


def test_answers_merge_only_the_names_that_they_say():
    reading = read(NEAR, names={"hellen": "Helen", "Don": "Don"})
    assert reading.games[2].players == ("Helen", "Bo", "Don", "Di")
    assert not reading.problems


def test_a_name_near_one_in_the_league_is_asked_about_and_an_old_name_is_followed():
    reading = read(sheet((10, 2)), known={"Anna": "Anna", "bo": "Robert"})
    assert [each.about for each in reading.questions] == ["Ana"]
    assert reading.games[0].players[1] == "Robert"


def test_names_that_are_plainly_two_people_are_not_asked_about():
    rows = ["Dan & Don,Jo K & TJ", "Player 1 & Jo M,TK & Bo", "Player 2 & Dan,Don & Bo"]
    assert not read(HEADER + "".join(f"2024-03-05,{row},10,2\n" for row in rows)).questions


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Ana & Cy,BYE,10,0", "bye"),
        ("Ana & Cy,Bo & (bye 2),10,0", "bye"),
        ("Ana & Cy,Ana & Di,10,0", "bad_players"),
        ("Ana & Cy,Bo,10,0", "bad_players"),
        (",,10,3", "bad_players"),
        ("Ana & Cy,Bo & Di,10,", "no_score"),
        ("Ana & Cy,Bo & Di,10,2.5", "bad_number"),
        ("Ana & Cy,Bo & Di,10,10", "bad_final"),
        ("Ana & Cy,Bo & Di,14,3", "bad_final"),
        ("Ana & Cy,Bo & Di,100,3", "bad_final"),
        ("Ana & Cy,Bo & Di,8,6", "stops_short"),
    ],
)
def test_a_faulty_row_is_reported_and_costs_only_itself(row, code):
    reading = read(sheet((10, 7)) + f"2024-03-05,{row}\n" + sheet((3, 11)).removeprefix(HEADER))
    assert [each.scores for each in reading.games] == [(10, 7), (3, 11)]
    assert faults(reading) == [(3, code)] and reading.problems[0].left_out


def test_games_that_stop_short_are_kept_once_time_is_said_to_have_been_called():
    assert read(sheet((10, 7), (8, 6))).questions[0].field == "time_called"
    assert read(sheet((10, 7), (8, 6)), time_called=True).games[1].body["time_called"]


TWELVE_HANDS = [
    (12, 9),
    (9, 10),
    (3, 15),
    (5, 14),
    (11, 7),
    (7, 7),
    (8, 6),
    (15, 5),
    (9, 8),
    (4, 13),
]


@pytest.mark.parametrize(
    ("scores", "variant", "rules"),
    [
        ([(11, 10), (4, 11), (11, 9), (12, 10), (11, 3), (10, 11)], "standard", {"target": 11}),
        ([(11, 10), (4, 11), (11, 9), (11, 3)], "standard", {"target": 11}),
        ([(15, 12), (9, 15), (16, 14), (15, 3)], "standard", {"target": 15}),
        ([(5, 2), (3, 5), (6, 4), (5, 0)], "standard", {"target": 5}),
        ([(33, 20), (-4, 32), (35, 31)], "bid", {"target": 32}),
        ([(55, 40), (12, 52), (58, -7)], "bid_double", {"target": 52}),
    ],
)
def test_rules_that_the_scores_show_are_taken_and_said(scores, variant, rules):
    reading = read(sheet(*scores))
    assert [(g.body["variant"], g.body["rules"]) for g in reading.games] == [
        (variant, rules)
    ] * len(scores)
    assert f"is to {rules['target']}" in reading.notes[0].say() and not reading.questions


@pytest.mark.parametrize(
    ("scores", "answer", "variant", "rules"),
    [
        (TWELVE_HANDS, "standard,hands=12", "standard", {"target": None, "hands": 12}),
        ([(25, 20), (-4, 27), (28, 11)], "bid,target=25", "bid", {"target": 25}),
        ([(25, 20), (9, 25), (25, 11)], "bid,target=25", "bid", {"target": 25}),
    ],
)
def test_scores_that_fit_several_rules_are_asked_about(scores, answer, variant, rules):
    assert asked(read(sheet(*scores))) == ["rules"]
    reading = read(sheet(*scores), answers={"rules": answer})
    assert [(g.body["variant"], g.body["rules"]) for g in reading.games] == [
        (variant, rules)
    ] * len(scores)
    assert not asked(reading)


@pytest.mark.parametrize(
    ("variant", "rules", "scores"),
    [
        ("standard", {"target": 10, "lone_march_points": 5}, [(10, 7), (14, 3)]),
        ("standard", {"target": None, "hands": 8}, [(10, 2), (22, 1), (20, 4), (6, 6)]),
        ("standard", {"target": 11}, [(11, 7), (3, 12)]),
        ("bid", {"target": 25}, [(25, 20), (11, 27)]),
    ],
)
def test_the_leagues_usual_rules_are_the_first_reading(variant, rules, scores):
    reading = read(sheet(*scores), usual_variant=variant, usual_rules=rules)
    assert [(g.body["variant"], g.body["rules"]) for g in reading.games] == [
        (variant, rules)
    ] * len(scores)
    assert not reading.questions and not reading.notes


def test_a_file_is_read_under_one_variant_unless_a_title_says_otherwise():
    usual, high = (
        [line.split(",") for line in sheet(*scores).splitlines()]
        for scores in ([(10, n) for n in range(10)], [(33, 20)])
    )
    assert faults(read(workbook(a=usual, b=high))) == [(2, "bad_final")]
    games = read(workbook(a=usual, b=[["Euchre à enchères"], *high])).games
    assert [game.body["variant"] for game in games] == ["standard"] * 10 + ["bid"]


@pytest.mark.parametrize(
    ("title", "rules"),
    [
        ("Legion - 12 hands a round", {"target": None, "hands": 12}),
        ("Parties de 8 mains", {"target": None, "hands": 8}),
        ("Games to 11", {"target": 11}),
        ("Week 3 euchre", {"target": 10}),
    ],
)
def test_a_title_may_give_the_length(title, rules):
    assert read(f"{title}\n" + sheet((11, 7))).games[0].body["rules"] == rules


def test_the_organiser_overrules_what_is_inferred():
    (game,) = read(sheet((10, 7)), variant="bid", hands=4).games
    assert (game.body["variant"], game.body["rules"]["hands"]) == ("bid", 4)


def test_a_sheet_may_give_each_game_its_variant_length_and_winner():
    reading = read(
        "Variant,Target,Hand limit,Team 1,Team 2,Team 3,Score 1,Score 2,Score 3,Winner,Status\n"
        "Euchre à trois,,,Ana,Bo,Cy,10,4,6,,\n"
        "bid,25,,Ana & Cy,Bo & Di,,26,27,,1,\n"
        "standard,,8,Ana & Cy,Bo & Di,,6,6,,,\n"
        "standard,10,,Ana & Cy,Bo & Di,,6,2,,,time called\n"
        "standard,10,,Ana & Cy,Bo & Di,,6,2,,,abandoned\n"
    )
    bodies = [each.body for each in reading.games]
    assert [body["variant"] for body in bodies] == ["three_handed", "bid", "standard", "standard"]
    assert (bodies[1]["winner"], bodies[2]["rules"]["hands"]) == (0, 8)
    assert faults(reading) == [(6, "unfinished")]


@pytest.mark.parametrize(
    "text",
    [
        "Winners,Losers,Winning score,Losing score\nAna & Cy,Bo & Di,10,4",
        "Winner 1,Winner 2,Loser 1,Loser 2,Result\nAna,Cy,Bo,Di,10 to 4",
        "Gagnants;Perdants;Score\nAna et Cy;Bo et Di;10 à 4",
        "Players,Score\nAna & Cy vs Bo & Di,10-4",
        "Team 1,Team 1 players,Team 2,Team 2 players,Score 1,Score 2\nAces,Ana/Cy,Jacks,Bo/Di,10,4",
        "Team A,Player A1,Player A2,Team B,Player B1,Player B2,A pts,B pts\n"
        "Aces,Ana,Cy,Jacks,Bo,Di,10,4",
        "Player 1,Partner 1,Score 1,Player 2,Partner 2,Score 2,Winner\nAna,Cy,10,Bo,Di,4,Ana & Cy",
        "Team 1,,Team 2,,Score 1,Score 2\nAna,Cy,Bo,Di,10,4",
        "Player 1A,Player 1B,Player 2A,Player 2B,Score 1,Score 2\nAna,Cy,Bo,Di,10,4",
    ],
)
def test_other_clubs_layouts_are_recognised(text):
    reading = read(text)
    assert results(reading) == [("None", "Ana", "Bo", "Cy", "Di", 10, 4)]
    assert not reading.problems


def test_columns_that_cannot_be_told_apart_are_asked_about_and_then_followed():
    text = "Wer,Gegen,x,y,z\nAna & Cy,Bo & Di,3,10,4\n"
    assert read(text).questions[0].field == "columns"
    reading = read(text, columns=["team1", "team2", "ignore", "score1", "score2"])
    assert results(reading) == [("None", "Ana", "Bo", "Cy", "Di", 10, 4)]


@pytest.mark.parametrize(
    ("header", "score"),
    [
        ("Red,Blue,Score (Blue-Red)", "10-4"),
        ("Us,Them,Them-Us", "10-4"),
        ("Home,Away,Score (away/home)", "10-4"),
        ("Team 1,Team 2,Result", "L 10-4"),
        ("Team 1,Team 2,Result", "L 4-10"),
    ],
)
def test_one_column_of_scores_follows_its_heading_or_its_verdict(header, score):
    reading = read(f"Date,{header}\n2024-03-05,Ana & Cy,Bo & Di,{score}")
    assert results(reading) == [("2024-03-05", "Ana", "Bo", "Cy", "Di", 4, 10)]


def test_the_day_played_comes_before_a_forms_timestamp():
    reading = read(f"Timestamp,{HEADER}4/16/2024 8:00:00,4/14/2024,Ana & Cy,Bo & Di,10,4")
    assert str(reading.games[0].played) == "2024-04-14"


def test_a_level_score_past_the_target_is_asked_its_winner():
    text = sheet((55, 40), (54, 54), (12, 52))
    assert asked(read(text)) == ["winner:3"]
    assert read(text, answers={"winner:3": "2"}).games[1].body["winner"] == 1
    assert faults(read(text, answers={"winner:3": "unknown"})) == [(3, "bad_final")]


@pytest.mark.parametrize(
    ("scores", "answer", "required"),
    [
        ([(11, 8), (5, 11)], "standard,target=11", False),
        ([(11, 8), (5, 11), (4, 11)], "standard,target=11", True),
        ([(10, 8), (8, 9), (10, 7)], "standard,hands=12", False),
    ],
)
def test_a_few_games_that_also_fit_another_length_say_so(scores, answer, required):
    reading = read(sheet(*scores))
    question = next(each for each in reading.questions if each.about == "rules")
    assert (answer in dict(question.options), question.required) == (True, required)
    assert required or "would also fit" in reading.notes[0].say()
    answered = read(sheet(*scores), answers={"rules": answer})
    assert (len(answered.games), answered.problems) == (len(scores), [])
