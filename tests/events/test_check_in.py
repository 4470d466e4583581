import pytest

from tests.support.making import Club
from tests.support.nights import Evening, crowd


@pytest.mark.parametrize(
    "text",
    [
        "Ana Roy\nBo\nCy",
        "\ufeffAna  Roy\r\n\r\n Bo \rCy\n",
        "1. Ana Roy\n2) Bo\n3\tCy",
        "- Ana Roy,\n• Bo;\n* Cy",
        "Ana\tRoy\nBo\t\nCy\t",
        "Ana Roy, Bo; Cy,",
    ],
)
def test_a_pasted_list_reads_the_same_however_it_was_written(evening, text):
    night = evening(0)
    night.do("players/", {"pasted": text})
    assert list(night.ids) == ["Ana Roy", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Roy, Ana\nLi, Bo", ["Li, Bo", "Roy, Ana"]),
        ("Bob Smith, Jr.", ["Bob Smith, Jr."]),
        ("1. Ana & Cy\nDealers - Gus & Hal", ["Ana", "Cy", "Gus", "Hal"]),
    ],
)
def test_the_page_and_the_api_read_a_list_alike(club, evening, text, names):
    by_api, other = evening(0), Club("Other")
    by_api.do("players/", {"pasted": text})
    by_page = Evening(other.organiser, other.slug, 0)
    other.browser().post(f"{by_page.page}players/", {"names": text})
    assert list(by_api.ids) == list(by_page.ids) == names


def test_the_api_asks_about_a_pasted_near_miss(club, evening):
    club.play(["Hélène", "Ana", "Cy", "Di"])
    night = evening(0)
    refusal = night.refusal("players/", {"pasted": "Ana\nHelene", "same_people": True})
    assert [(q["name"], q["player"]["name"]) for q in refusal["questions"]] == [
        ("Helene", "Hélène")
    ]
    night.do("players/", {"players": ["Helene"]})
    assert list(night.ids) == ["Helene"]


def test_the_page_offers_each_player_whom_a_near_miss_may_mean(club, evening):
    club.play(["Marie", "Maria", "Cy", "Di"])
    night, browser, pasted = evening(0), club.browser(), {"names": "Mario\nZoé\nZoe"}
    form = browser.post(f"{night.page}players/", pasted).context["form"]
    assert [value for value, _ in form.fields["is-0"].choices] == ["is:Marie", "is:Maria", "other"]
    assert form["is-0"].value() is None
    answers = {"answered": "", "is-0": "is:Maria", "is-2": "same"}
    browser.post(f"{night.page}players/", pasted | answers)
    assert list(night.ids) == ["Maria", "Zoé"]


def test_a_name_that_is_already_there_gets_a_question_and_nobody_gets_in(club, evening):
    club.play(["Bob", "Ana", "Cy", "Di"])
    night = evening(["Ana"])
    refusal = night.refusal("players/", {"players": ["Zed", "BOB", "ana", "zed"]})
    assert refusal["code"] == "same_name"
    asked = [
        (q["index"], q["player"] and q["player"]["name"], q["already_in"])
        for q in refusal["questions"]
    ]
    assert asked == [(1, "Bob", False), (2, "Ana", True), (3, None, True)]
    assert list(night.ids) == ["Ana"]
    assert club.league.players.count() == 4
    night.do("players/", {"players": [refusal["questions"][0]["player"], "Ana K."]})
    assert list(night.ids) == ["Ana", "Ana K.", "Bob"]


def test_the_page_asks_about_two_bobs_and_takes_the_answer(club, evening):
    night, browser = evening(["Bob", "Bob K."]), club.browser()
    pasted = {"names": "Zed\nBob"}
    assert "Bob is already on tonight" in browser.post(f"{night.page}players/", pasted).text
    answers = pasted | {"answered": "", "is-1": "other"}
    for name, error in [("bob k.", "taken too"), ("Zed", "taken too"), ("", "be empty")]:
        assert error in browser.post(f"{night.page}players/", answers | {"name-1": name}).text
    assert list(night.ids) == ["Bob", "Bob K."]
    browser.post(f"{night.page}players/", answers | {"name-1": "Bob T."})
    assert list(night.ids) == ["Bob", "Bob K.", "Bob T.", "Zed"]


def test_a_tap_sent_twice_is_one_tap(club, evening):
    player = club.play().players[0].pk
    night, browser = evening(0), club.browser()
    for action, here in [("arrive", ["Ana"]), ("leave", [])]:
        for _ in range(2):
            assert browser.post(f"{night.page}players/", {action: player}).status_code == 303
            assert list(night.ids) == here


def test_the_two_hundred_and_first_is_refused_and_not_added_to_the_league(club, evening):
    night = evening(200)
    assert night.refusal("players/", {"players": ["Late"]})["code"] == "too_many_players"
    assert club.league.players.count() == 200


def test_a_late_arrival_plays_from_the_next_round(evening):
    night = evening(7)
    night.start(1)
    first = night.seats(1)
    night.check_in("Late")
    assert night.seats(1) == first
    assert sorted(" ".join(night.seats(2)).split()) == sorted([*crowd(7), "Late"])
    assert night.seats(2)[-1] == ""


def test_a_leaver_keeps_their_points_and_can_come_back(evening):
    night = evening(8)
    night.play(1, [9, 5], [6, 6])
    night.leave("Ana")
    assert "Ana" not in str(night.seats(2) + night.seats(3))
    assert night.points["Ana"] == 9
    night.check_in("Ana")
    assert "Ana" in str(night.seats(2))


def test_with_three_left_there_are_no_seats_until_a_fourth_comes(evening):
    night = evening(4)
    night.play(1, [9, 5])
    night.leave("Ana")
    assert night.refusal("rounds/2/start/")["code"] == "too_few_players"
    night.check_in("Zed")
    assert len(night.start(2)["tables"]) == 1


def test_a_replacement_takes_the_leavers_seats_once_however_often_it_is_sent(evening):
    night = evening(16)
    night.start(1)
    first, second, path = night.seats(1), night.seats(2), f"players/{night.ids['Bo']}/replace/"
    for _ in range(2):
        night.do(path, {"by": "Zed"})
        assert night.seats(1) == first
        assert night.seats(2) == [table.replace("Bo", "Zed") for table in second]


def test_a_replacement_can_take_over_the_game_in_play(club, evening):
    night = evening(8)
    night.start(1)
    club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": 1, "tricks": 5})
    path = f"players/{night.ids['Bo']}/replace/"
    assert night.refusal(path, {"by": {"id": night.ids["Ed"]}})["code"] == "already_in"
    night.do(path, {"by": "Zed", "this_round": True})
    game = club.organiser.call("GET", night.game(1, 1))
    assert [each["name"] for each in game["players"]] == ["Ana", "Zed", "Cy", "Di"]
    assert game["scores"] == [0, 2]
    assert "Bo" not in night.ids


@pytest.mark.parametrize("movement", ["chart", "winners_up"])
def test_someone_kept_at_a_table_stays_there_all_night(evening, movement):
    night = evening(12, movement=movement, round_count=4)
    night.do(f"players/{night.ids['Ana']}/", {"kept_at": 3}, "PATCH")
    for number in range(1, 5):
        night.play(number, [9, 5], [9, 5], [9, 5])
        assert "Ana" in night.seats(number)[2]


def test_five_cannot_be_kept_at_one_table(evening):
    night = evening(8)
    *four, fifth = (f"players/{night.ids[name]}/" for name in crowd(5))
    for path in four:
        night.do(path, {"kept_at": 1}, "PATCH")
    assert night.refusal(fifth, {"kept_at": 1}, "PATCH")["code"] == "table_full"


@pytest.mark.parametrize(
    ("answer", "here"), [({"is-0": "same"}, "Hélène"), ({"is-0": "other"}, "Helene")]
)
def test_the_page_asks_about_a_name_typed_without_its_accents(club, evening, answer, here):
    club.play(["Hélène", "Ana", "Cy", "Di"])
    night, browser, pasted = evening(0), club.browser(), {"names": "Helene"}
    asked = browser.post(f"{night.page}players/", pasted).text
    assert "You typed “Helene”. The league already has Hélène." in asked
    browser.post(f"{night.page}players/", pasted | answer | {"answered": "", "name-0": "Helene"})
    assert list(night.ids) == [here]


def test_a_replacement_whose_name_is_a_near_miss_is_asked_about(club, evening):
    club.play(["Hélène", "Ana", "Cy", "Di"])
    night, browser = evening(4), club.browser()
    path, typed = f"{night.page}players/{night.ids['Bo']}/", {"action": "replace", "name": "Helene"}
    [question] = browser.post(path, typed).context["replace"].errors
    browser.post(path, typed | {question: "is:Hélène"})
    assert list(night.ids) == ["Ana", "Cy", "Di", "Hélène"]
