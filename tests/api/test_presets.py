"""Named rule sets: ours, and those that a league saves."""

from tests.support.making import FOUR, Api, Club

COTTAGE = {"name": "Cottage", "summary": "To 25.", "variant": "bid", "rules": {"target": 25}}


def test_each_preset_starts_a_game_as_it_is(db):
    presets = Api().call("GET", "presets/")["results"]
    assert len({each["name"] for each in presets}) == len(presets) >= 12
    for preset in presets:
        game = Api().call("POST", "games/", {name: preset[name] for name in ("variant", "rules")})
        assert all(game[name] == preset[name] for name in ("variant", "rules", "seats", "sides"))
        assert preset["summary"]


def test_a_league_saves_lists_and_deletes_its_own_presets(club):
    path = f"{club.path}presets/"
    first, again = (club.scorekeeper.send("POST", path, COTTAGE) for _time in range(2))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    [saved] = club.stranger.call("GET", path)["results"]
    assert (saved, saved["name"], saved["summary"]) == (first.json(), "Cottage", "To 25.")
    body = {"players": FOUR, "variant": saved["variant"], "rules": saved["rules"]}
    game = club.scorekeeper.call("POST", f"{club.path}games/", body)
    assert (game["variant"], game["rules"]["target"]) == ("bid", 25)

    other = Club("Another")
    assert other.organiser.refusal("DELETE", f"{other.path}presets/{saved['id']}/")["status"] == 404
    assert club.organiser.call("DELETE", f"{path}{saved['id']}/") == saved
    assert club.stranger.call("GET", path) == {"results": [], "next": None}


def test_a_preset_with_a_taken_name_or_wrong_rules_is_refused(club):
    path = f"{club.path}presets/"
    club.scorekeeper.call("POST", path, COTTAGE)
    for change, code, field in [
        ({"name": "COTTAGE", "rules": {}}, "conflict", "name"),
        ({"name": "Other", "rules": {"target": 0}}, "bad_rules", "target"),
        ({"name": "Other", "variant": "poker"}, "invalid", "variant"),
    ]:
        problem = club.scorekeeper.refusal("POST", path, COTTAGE | change)
        assert (problem["code"], problem["field"]) == (code, field)
    assert len(Api().call("GET", path)["results"]) == 1
