import pytest

from tests.support.nights import form_with


def swap(night, number, one, other, query=""):
    body = {"players": [night.ids[one], night.ids[other]]}
    return night.api.send("POST", f"{night.path}rounds/{number}/swap/{query}", body)


@pytest.fixture
def ended(club, evening):
    """Table 1 kept its game on a phone, where Ana and Cy each marched, and Bo made one."""
    night = evening(8, rules={"hands": 3})
    night.start(1)
    for maker, tricks in [(0, 5), (2, 5), (1, 3)]:
        club.organiser.call("POST", night.game(1, 1) + "hands/", {"maker": maker, "tricks": tricks})
    return night


def test_swapping_opponents_after_their_game_asks_first_and_names_the_score(ended):
    before = ended.points
    asked = swap(ended, 1, "Ana", "Bo").json()
    assert (asked["status"], asked["code"]) == (409, "changes_score")
    assert "Table 1 becomes 3–2 (Bo & Cy, Ana & Di)." in asked["detail"]
    assert (ended.points, ended.seats(1)[0]) == (before, "Ana Bo Cy Di")
    swap(ended, 1, "Ana", "Bo", "?anyway=true")
    assert (ended.points["Ana"], ended.points["Bo"]) == (2, 3)


def test_only_a_swap_that_changes_a_score_is_asked_about(ended):
    assert swap(ended, 1, "Ana", "Cy").status_code == swap(ended, 1, "Ed", "Flo").status_code == 200
    assert swap(ended, 1, "Ana", "Ed").json()["tables"] == [1]
    ended.score(1, None, [4, 1])
    assert swap(ended, 1, "Ed", "Flo").json()["tables"] == [2]


def test_a_yes_on_the_page_holds_only_for_the_score_that_it_named(club, ended):
    browser, path = club.browser(), f"{ended.page}rounds/1/"
    players = {"one": ended.ids["Ana"], "other": ended.ids["Bo"]}
    asked = browser.post(path, form_with(browser.get(path), "one") | players)
    assert "3–2" in asked.text
    club.organiser.call("PUT", ended.game(1, 1) + "hands/3/", {"maker": 1, "tricks": 5})
    asked = browser.post(path, form_with(asked, "agreed"))
    assert "4–2" in asked.text
    browser.post(path, form_with(asked, "agreed"))
    assert (ended.points["Ana"], ended.points["Bo"]) == (2, 4)


@pytest.fixture
def swapped(evening):
    """Nine players, with the first seats of tables 1 and 2 swapped in round 2."""
    night = evening(9, round_count=4)
    night.start(1)
    assert swap(night, 2, *(table.split()[0] for table in night.seats(2)[:2])).status_code == 200
    return night


def test_a_swap_in_a_round_to_come_survives_arrivals_and_departures(swapped):
    first, second, bye = swapped.seats(2)
    swapped.check_in("Late")
    assert swapped.seats(2) == [first, second, f"{bye} Late"]
    swapped.leave(leaver := first.split()[1])
    assert swapped.seats(2) == [first.replace(leaver, "Late"), second, bye]
    assert swapped.get("players/")["swaps_undone"] == []
    assert swapped.get("chart/")["fairness"]["most_byes"] == 1


def test_the_organiser_is_told_of_a_swap_that_cannot_stay(club, swapped):
    for name in swapped.seats(2)[0].split()[1:3]:
        swapped.leave(name)
    assert swapped.get("players/")["swaps_undone"] == [2]
    assert swapped.get("rounds/2/")["swap_undone"]
    for page in ("", "players/", "rounds/2/"):
        assert "your swap there was undone" in club.browser().get(swapped.page + page).text
    swap(swapped, 2, *swapped.seats(2)[0].split()[:2])
    assert swapped.get("players/")["swaps_undone"] == []


def test_keeping_someone_at_another_table_wins_over_a_swap(swapped):
    who = swapped.seats(2)[0].split()[0]
    answer = swapped.do(f"players/{swapped.ids[who]}/", {"kept_at": 2}, "PATCH")
    assert answer["swaps_undone"] == [2]
    assert who not in swapped.seats(2)[0].split()
