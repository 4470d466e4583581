from tests.support.sheets import asked, read, results

FORFEIT = (
    "Date,Team 1,Team 2,Score 1,Score 2,Notes\n"
    "2026-03-03,Ana & Cy,Bo & Di,10,0,Forfeit - not played\n"
    "2026-03-03,Ana & Bo,Cy & Di,10,6,close one\n"
)
FORM = (
    "Timestamp,Team 1,Team 2,Team 1 score,Team 2 score\n"
    "3/14/2026 19:01:02,Ana & Cy,Bo & Di,10,4\n"
    "3/14/2026 {},Bo & Di,Ana & Cy,4,10\n"
)


def test_a_forfeit_in_the_remarks_is_asked_about():
    assert asked(read(FORFEIT)) == ["forfeits"]
    left_out = read(FORFEIT, answers={"forfeits": "leave_out"})
    assert [game.scores for game in left_out.games] == [(10, 6)]
    assert [(each.place.row, each.left_out) for each in left_out.problems] == [(2, True)]
    assert len(read(FORFEIT, answers={"forfeits": "keep"}).games) == 2


def test_a_result_that_both_sides_sent_is_asked_about():
    twice = FORM.format("19:02:32")
    assert asked(read(twice)) == ["sent_twice"]
    assert len(read(twice, answers={"sent_twice": "one"}).games) == 1
    assert len(read(twice, answers={"sent_twice": "two"}).games) == 2


def test_the_same_result_a_game_later_is_another_game():
    reading = read(FORM.format("19:31:00"))
    assert (asked(reading), len(reading.games)) == ([], 2)


def test_the_points_of_the_compass_may_be_letters():
    reading = read("Date,N,E,S,W,EW,NS\n2026-03-03,Ana,Bo,Cy,Di,10,4\n")
    assert asked(reading) == []
    assert results(reading) == [("2026-03-03", "Ana", "Bo", "Cy", "Di", 4, 10)]


def test_one_cell_may_name_both_sides():
    reading = read("Date,Game,Score\n2026-03-03,Ana & Cy vs Bo & Di,7-10\n")
    assert asked(reading) == []
    assert results(reading) == [("2026-03-03", "Ana", "Bo", "Cy", "Di", 7, 10)]
