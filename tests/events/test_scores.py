import re

from euchre_league.games.models import Game
from euchre_league.games.services import game_key
from euchre_league.leagues.keys import token_of
from euchre_league.leagues.models import Role
from tests.support.making import Api, Club
from tests.support.nights import Evening
from tests.support.qr import read_qr_code

MARCH = {"maker": 0, "tricks": 5}


def grid(browser, night, number=1):
    """The fields of the grid, as a browser would send them untouched."""
    return fields_of(browser.get(f"{night.page}rounds/{number}/"))


def fields_of(page):
    return dict(re.findall(r'name="(t\d+-(?:was|s\d|m\d))" value="([^"]*)"', page.text))


def send(browser, night, fields, **typed):
    typed = {name.replace("_", "-"): value for name, value in typed.items()}
    return browser.post(f"{night.page}rounds/1/", fields | typed)


def test_one_impossible_score_saves_none_and_every_fault_is_named(evening):
    night = evening(12)
    night.start(1)
    finals = {1: [9, 5], 2: [40, 40], 3: [1, 1], 4: [9, 5]}
    scores = [{"table": table, "final": final} for table, final in finals.items()]
    refusal = night.refusal("rounds/1/scores/", {"scores": scores})
    assert [each["table"] for each in refusal["problems"]] == [2, 3, 4]
    assert refusal["detail"].startswith("Table 2: No game at this table can end 40")
    assert not night.points


def test_an_earlier_round_is_corrected_with_history_even_after_the_end(club, evening):
    night = evening(4, round_count=2)
    night.play(1, [9, 5])
    night.play(2, [6, 6])
    night.do("finish/")
    night.score(1, [5, 9])
    assert (night.points["Ana"], night.points["Bo"]) == (11, 15)
    history = club.organiser.call("GET", night.game(1, 1) + "history/")["results"]
    assert [9, 5] in [(change["replaced"] or {}).get("final") for change in history]


def test_the_leagues_standings_follow_a_night_unless_it_does_not_count(
    club, evening, run_background
):
    def games_in_league():
        run_background()
        rows = club.stranger.call("GET", f"{club.path}standings/")["rows"]
        return {
            row["player"]["name"]: (row["games"], row["points_for"]) for row in rows if row["games"]
        }

    night = evening(5, bye_rule="fixed", bye_points=7)
    night.play(1, [9, 5])
    assert night.points["Ed"] == 7
    assert games_in_league() == {"Ana": (1, 9), "Cy": (1, 9), "Bo": (1, 5), "Di": (1, 5)}
    night.do("", {"counts": False}, "PATCH")
    night.play(2, [6, 6])
    assert games_in_league() == {}
    night.do("", {"counts": True}, "PATCH")
    assert sum(games for games, _points in games_in_league().values()) == 8


def test_two_organisers_can_fill_in_one_grid(club, evening):
    night, browser = evening(8), club.browser()
    night.start(1)
    blank = grid(browser, night)
    for _ in range(2):
        assert send(browser, night, blank, t1_s0=9, t1_s1=5, t1_m2=1).status_code == 303
    assert send(browser, night, blank, t2_s0=4, t2_s1=8).status_code == 303
    clash = send(browser, night, blank, t1_s0=10, t1_s1=5)
    assert "It is now 9–5." in clash.text
    assert (night.points["Ana"], night.points["Flo"], night.rows["Cy"]["lone_marches"]) == (9, 8, 1)
    send(browser, night, fields_of(clash))
    assert night.points["Ana"] == 10


def test_the_grid_keeps_what_was_typed_beside_its_fault(club, evening):
    night, browser = evening(12), club.browser()
    night.start(1)
    page = send(browser, night, grid(browser, night), t1_s0=9, t1_s1=5, t2_s0=9, t3_s0="x", t3_s1=1)
    assert "Give each side" in page.text
    assert "“x” is not a whole number." in page.text
    assert fields_of(page)["t1-s0"] == "9"
    assert not night.points


def test_emptying_a_row_takes_its_score_back(club, evening):
    night, browser = evening(4), club.browser()
    night.play(1, [9, 5])
    send(browser, night, grid(browser, night), t1_s0="", t1_s1="")
    assert night.get("tables/1/")["status"] == "playing"


def test_a_typed_score_replaces_a_phones_hands_only_when_told_to(club, evening):
    night, browser = evening(4), club.browser()
    night.start(1)
    club.organiser.call("POST", night.game(1, 1) + "hands/", MARCH)
    asked = send(browser, night, grid(browser, night), t1_s0=9, t1_s1=5)
    assert "would replace them" in asked.text
    assert len(Game.objects.get().hands) == 1
    send(browser, night, fields_of(asked), t1_replace="on")
    assert (Game.objects.get().hands, night.points["Ana"]) == ([], 9)


def test_a_bid_night_takes_scores_below_zero(club, evening):
    night, browser = evening(4, variant="bid"), club.browser()
    night.start(1)
    send(browser, night, grid(browser, night), t1_s0="−4", t1_s1="25")
    assert (night.points["Ana"], night.points["Bo"]) == (-4, 25)


def test_a_score_waits_for_confirmation_and_a_correction_needs_another(evening):
    night = evening(8, rules={"hands": 1}, confirm_scores=True)
    night.play(1, None, [1, 0])
    table, game = Api(night.key(1)), night.game(1, 1)
    table.call("POST", game + "hands/", MARCH)
    assert night.refusal("rounds/2/start/")["tables"] == [1]
    path, bo = f"{night.path}rounds/1/tables/1/confirm/", {"player": night.ids["Bo"]}
    assert table.refusal("POST", path, {"scores": [2, 0]})["status"] == 403
    assert Api(night.key(2)).refusal("POST", path, {"scores": [2, 0], **bo})["status"] == 403
    assert table.refusal("POST", path, {"scores": [1, 0], **bo})["code"] == "stale"
    assert table.call("POST", path, {"scores": [2, 0], **bo})["confirmed_by"]["name"] == "Bo"
    assert night.get("tables/1/")["status"] == "finished"
    table.call("PUT", game + "hands/1/", MARCH | {"alone": True})
    assert night.get("tables/1/")["status"] == "unconfirmed"


def test_one_code_opens_its_tables_game_in_every_round_and_no_other(evening, client):
    night = evening(8, rules={"hands": 1})
    key = night.key(2)
    assert "No game at this table" in client.get(f"/k/{key}/", follow=True).text
    for number in (1, 2):
        night.play(number, [1, 0])
        game = night.game(number, 2)
        landed = client.get(f"/k/{key}/", follow=True)
        assert landed.request["PATH_INFO"] == game.replace("games", "/g")
        assert f"Round {number}, table 2" in landed.text
        Api(key).call("POST", game + "hands/", MARCH)
        assert Api(key).refusal("POST", night.game(number, 1) + "resume/")["status"] == 403
    assert Api(key).refusal("DELETE", night.game(1, 2) + "hands/1/")["code"] == "round_over"
    assert night.key(2) == key


def test_a_tables_code_can_be_revoked_alone(evening):
    night = evening(8)
    night.start(1)
    first, second = night.get("keys/")["tables"]
    renewed = {night.do(f"tables/1/renew-key/?old={first['id']}")["key"] for _ in range(2)}
    hands = night.game(1, 1) + "hands/"
    assert Api(first["key"]).refusal("POST", hands, MARCH)["code"] == "key_revoked"
    assert renewed == {night.key(1)}
    Api(night.key(1)).call("POST", hands, MARCH)
    assert night.key(2) == second["key"]


def test_a_private_leagues_board_passes_its_code_on_only_from_those_who_hold_it(db):
    club = Club(visibility="private")
    night = Evening(club.organiser, club.slug, 4)
    watcher, board = night.get("keys/")["watcher"], f"{night.page}board/"
    for holder in (club.organiser, Api(watcher["key"])):
        [code] = re.findall(r"<svg.*?</svg>", holder.send("GET", board).text, re.DOTALL)
        assert read_qr_code(code) == watcher["url"]
    for other in (club.scorekeeper, Api(night.key(1))):
        assert "<svg" not in other.send("GET", board).text


def test_in_a_private_league_a_nights_keys_show_that_night_alone(db):
    club = Club(visibility="private")
    night, other = (Evening(club.organiser, club.slug, 4) for _ in range(2))
    assert club.stranger.send("GET", f"{night.path}results/").status_code == 404
    for key in (night.key(1), night.get("keys/")["watcher"]["key"]):
        assert Api(key).send("GET", f"{night.page}board/").status_code == 200
        assert Api(key).send("GET", f"{other.page}board/").status_code == 404
        assert Api(key).send("GET", f"{night.path}keys/").status_code == 403


def test_in_a_private_league_a_game_links_to_its_night_only_for_those_who_can_open_it(db):
    club = Club(visibility="private")
    night = Evening(club.organiser, club.slug, 4)
    night.start(1)
    game = Game.objects.get()

    def linked(key):
        page = Api(key).send("GET", game.get_absolute_url()).text
        assert "Round 1, table 1" in page
        return night.page in page

    assert linked(night.key(1))
    assert linked(token_of(club.scorekeeper_key))
    assert not linked(token_of(game_key(game, Role.SCOREKEEPER)))


def test_a_nights_keys_end_with_the_key_that_showed_them_and_no_other(db):
    club = Club(visibility="private")
    night = Evening(club.organiser, club.slug, 8)
    made = club.organiser.call("POST", f"{club.path}keys/", {"role": "organiser", "name": "Sam"})
    sam = Evening.of(Api(made["key"]), club.slug, night.id)

    def keys_of(organiser):
        keys = organiser.get("keys/")
        return [Api(each["key"]) for each in (*keys["tables"], keys["watcher"])]

    ours, sams = keys_of(night), keys_of(sam)
    club.organiser.call("DELETE", f"{club.path}keys/{made['id']}/")
    assert [key.send("GET", night.path).status_code for key in ours] == [200] * 3
    assert not [key for key in sams if key.send("GET", night.path).status_code == 200]


def test_renewing_a_tables_code_ends_every_organisers_copy(club, evening):
    night = evening(4)
    night.start(1)
    made = club.organiser.call("POST", f"{club.path}keys/", {"role": "organiser", "name": "Sam"})
    sams = Evening.of(Api(made["key"]), club.slug, night.id).key(1)
    night.do("tables/1/renew-key/")
    assert Api(sams).refusal("POST", night.game(1, 1) + "hands/", MARCH)["code"] == "key_revoked"
