"""After every kind of write, `changes/` lists each thing whose answers it changed."""

import json

import pytest

from tests.guards.routes import ROUTES, Route
from tests.guards.trying import assert_none
from tests.support.copies import Copy
from tests.support.making import FOUR, Api, Club
from tests.support.nights import Evening
from tests.support.sheets import CLEAN, upload
from tests.support.teams import Contest, dead_tie

WRITES = {
    (method, route)
    for route in ROUTES
    for method in route.methods
    if route.is_api and method != "GET"
}
# These change no answer that a copy holds, or take the whole league away and bring it back.
UNCOPIED = ("/keys/", "renew", "/presets/", "/purse/", "v1/score/", "leagues/*/restore/")
WHOLE_LEAGUE = {("POST", Route("api/v1/leagues/")), ("DELETE", Route("api/v1/leagues/*/"))}
HAND = {"maker": 0, "tricks": 3}


class Watched(Api):
    """An organiser of a new league, which is read whole after each write."""

    def __init__(self, run_background, tried, faults):
        self.club = Club()
        super().__init__(self.club.organiser.key)
        self.slug, self.path = self.club.slug, self.club.path
        self.run_background, self.tried, self.faults = run_background, tried, faults
        self.copy, self.before = Copy(self.club.organiser, self.slug), {}
        self.check("founding")

    def call(self, method, path, body=None, **headers):
        answer = super().call(method, path, body, **headers)
        if method != "GET":
            self.tried.add((method, Route.at(f"/api/v1/{path}")))
            self.check(f"{method} {path} {body}")
        return answer

    def do(self, method, path, body=None):
        return self.call(method, self.path + path, body)

    def id_of(self, name):
        return next(e["id"] for e in self.do("GET", "players/")["results"] if e["name"] == name)

    def rename(self, old, new):
        self.do("PATCH", f"players/{self.id_of(old)}/", {"name": new})

    def merge_and_undo(self, duplicate):
        kept = self.do("POST", "players/", {"name": f"{duplicate} Senior"})["name"]
        merge = self.do("POST", "merges/", {"duplicate": duplicate, "kept": kept})
        self.rename(kept, f"{kept} II")
        self.do("DELETE", f"merges/{merge['id']}/")

    def load(self, content):
        made = upload(self.club, content).json()
        self.run_background()
        self.tried.add(("POST", Route("api/v1/leagues/*/imports/")))
        self.check("an import")
        return made["id"]

    def undo(self, made):
        self.do("POST", f"imports/{made}/undo/")
        self.run_background()
        self.check("undoing an import")

    def check(self, write):
        listed = {(each["type"], each["id"]): each["deleted"] for each in self.copy.changes()}
        now = self.copy.league()
        for each in now.keys() | self.before.keys():
            if now.get(each) != self.before.get(each) and listed.get(each) != (each not in now):
                self.faults.append(f"{write} changed {each}, which is listed as {listed.get(each)}")
        self.before = now


def games(api):
    game = f"games/{api.do('POST', 'games/', {'players': FOUR, 'hands': [HAND]})['id']}/"
    for method, path, body in [
        ("POST", "hands/", HAND),
        ("PUT", "hands/1/", {"maker": 1, "tricks": 5}),
        ("POST", "hands/1/insert/", HAND),
        ("DELETE", "hands/1/", None),
        ("POST", "dealer/", {"seat": 2}),
        ("POST", "substitutions/", {"seat": 1, "player": "Joe", "from_hand": 2}),
    ]:
        api.call(method, game + path, body)
    api.rename("Joe", "Joseph")
    api.call("DELETE", f"{game}substitutions/1/2/")
    api.call("PATCH", game, {"players": ["Ana", "Di", "Cy", "Bo"]})
    for action in ("abandon/", "resume/", "call-time/"):
        api.call("POST", game + action)
    rematch = f"games/{api.call('POST', f'{game}rematch/')['id']}/"
    api.call("DELETE", rematch)
    api.call("POST", f"{rematch}restore/")
    quick = api.call("POST", "games/", {"hands": [HAND]})
    joining = {"league": api.slug, "players": FOUR, "league_key": api.key}
    api.key, key = quick["scorekeeper_key"], api.key
    api.call("POST", f"games/{quick['id']}/join/", joining)
    api.key = key
    api.merge_and_undo("Ana")
    api.do("POST", f"players/{api.id_of('Bo')}/forget/", {})
    api.do("PATCH", "", {"time_zone": "Asia/Tokyo"})
    api.do("PATCH", "", {"name": "Wednesday", "rules": {"target": 11}})
    winter = {"name": "Winter", "starts_on": "2026-01-01", "ends_on": "2026-03-31"}
    season = f"seasons/{api.do('POST', 'seasons/', winter)['id']}/"
    api.do("PATCH", season, {"ranking": {"min_games": 2}})
    api.do("DELETE", season)


def a_night(api):
    night = Evening(api, api.slug, 5, round_count=2, confirm_scores=True, day="2026-03-06")
    night.do("", {"top_places": 2}, "PATCH")
    night.do("draw/")
    seated = night.get("rounds/1/")
    night.do("rounds/1/swap/", {"players": [seated["byes"][0]["id"], night.ids["Bo"]]})
    night.start(1)
    night.do("rounds/1/take-back/")
    night.start(1)
    night.do("clock/", {"state": "running", "minutes": 20}, "PUT")
    api.call("POST", f"{night.game(1, 1)}hands/", HAND)
    night.do("rounds/1/call-time/")
    night.do("rounds/1/tables/1/confirm/", {"scores": [1, 0]})
    api.do("PATCH", "ranking/", {"metrics": ["point_difference"]})
    night.do(f"players/{night.ids['Ed']}/replace/", {"by": "Zoe"})
    night.leave("Di")
    absent = api.do("POST", "players/", {"name": "Absent"})["id"]
    night.do(f"players/{night.ids['Ana']}/", {"plays_for": absent}, "PATCH")
    api.rename("Absent", "Away")
    api.merge_and_undo("Cy")
    night.play(2, [9, 5])
    night.do("finish/")
    api.call("PATCH", night.game(2, 1), {"final": [5, 9]})
    night.do("reopen/")
    game = night.game(1, 1)
    night.do("", method="DELETE")
    api.call("POST", f"{game}restore/")
    paper = Evening(api, api.slug, 0)
    paper.do("totals/", {"rows": [{"player": "Ana", "points": 54}]}, "PUT")


def fixed_teams(api):
    season = dead_tie(api, api.slug)
    season.do("table/ties/", {"teams": [*reversed(season.ids.values())]}, "PUT")
    season.do("table/ties/", method="DELETE")
    api.call("PATCH", season.last_game, {"final": [10, 9]})
    api.rename("Sam", "Samuel")
    api.merge_and_undo("Ana")
    season.do("", method="DELETE")

    cup = Contest(api, api.slug, 2, drawn=False, format="knockout")
    extra = cup.do("teams/", {"players": ["Hal", "Ivy"]})["id"]
    cup.do(f"teams/{extra}/", {"name": "Loners"}, "PATCH")
    cup.do(f"teams/{extra}/", method="DELETE")
    cup.do("", {"best_of": 3}, "PATCH")
    cup.do("draw/")
    match = f"matches/{cup.matches[0]['id']}/"
    cup.do(match, {"starts_at": "2026-01-07T20:00"}, "PATCH")
    cup.do("rounds/knockout/1/", {"starts_at": "2026-01-09T20:00"}, "PATCH")
    cup.withdraw("Aces")
    cup.come_back("Aces")
    game = cup.start("Aces", "Bowers")
    api.call("POST", f"{game}hands/", HAND)
    forfeit = {"teams": [cup.ids["Aces"]], "game": "keep"}
    cup.do(f"{match}forfeit/", forfeit, "PUT")
    cup.do(f"{match}forfeit/", method="DELETE")
    api.call("POST", f"{game}abandon/")
    cup.do("draw/", method="DELETE")


def imports(api):
    first = api.load(CLEAN)
    corrected = api.load(CLEAN.replace("10,7", "10,8"))
    api.undo(corrected)
    api.undo(first)
    api.undo(api.load("Player,2026-01-06,2026-01-13\nAna,54,60\nBo,50,41\nCy,48,52\nDi,61,44\n"))

    other = Club()
    other.organiser.call("POST", f"{other.path}players/", {"name": "Anna"})
    Evening(other.organiser, other.slug, 4).play(1, [9, 5])
    Contest(other.organiser, other.slug, 2).play("Aces", "Bowers", (10, 4))
    other.organiser.call("POST", f"{other.path}merges/", {"duplicate": "Anna", "kept": "Ana"})
    api.do("POST", "players/", {"name": "Ana"})
    export = json.loads(other.organiser.send("GET", f"{other.path}export/").getvalue())
    made = api.load(json.dumps(export))
    assert {kind for kind, _id in api.before} >= {"game", "night", "competition"}
    api.undo(made)


@pytest.mark.sqlite
def test_every_write_lists_all_that_it_changes(db, run_background):
    tried, faults = set(), []
    for writes in (games, a_night, fixed_teams, imports):
        writes(Watched(run_background, tried, faults))
    untried = [
        f"{method} {route} is not tried here"
        for method, route in WRITES - WHOLE_LEAGUE - tried
        if not any(each in route.pattern for each in UNCOPIED)
    ]
    assert_none(faults + untried)
