"""One league with something of every kind, made through the API, in this process or over HTTP.

Its names are full of markup, quotes, line breaks and formulas. Any that a page takes for markup
leaves an element or an attribute called `x-mark`.
"""

import io
import re
from dataclasses import dataclass, field

from django.test import Client

from euchre_league.exchange.downloads import SPREADSHEETS, TABLE_NAMES
from tests.support.making import FOUR
from tests.support.nights import Evening
from tests.support.teams import Contest, sides_of

MARK = "x-mark"
PLAYERS = [
    f"<{MARK}>Al</{MARK}>",
    f"Bea\" {MARK}='1' {MARK}=\"",
    f"=1+1</script><{MARK}>",
    f"@Cal\r\nX-Mark: 1;,\\' {MARK} '",
    "+{{7*7}} %(a)s {0} %s & ]]>",
    f"-Dee</title></textarea><{MARK}>",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Zoë 🂫 שלום",
]
SECRET = "Hush"  # Starts the league's name and so its slug, and no other text in the product.
LEAGUE = f'{SECRET} "club"</title><{MARK}>\r\n;/..\\=1'
DAY = "2026-03-06"
KEY = re.compile(rb"[0-9a-f]{16}[a-z2-7]{32}")


def named(thing):
    return f"={thing} \"'<{MARK}>\n;,"


@dataclass
class Furnished:
    """`ids` has, for each word that an id follows in a path, the ids to use. The first is usual.

    `queries` has one for each route that shows little without it.
    """

    slug: str
    keys: dict[str, str]
    ids: dict[str, list[str]] = field(default_factory=dict)
    queries: dict[str, str] = field(default_factory=dict)

    @property
    def path(self):
        return f"leagues/{self.slug}/"


def furnish(connect, settle):
    """`connect(key)` gives a client of the API, and `settle(league)` waits for background work."""
    founded = {"name": LEAGUE, "time_zone": "America/Toronto"}
    made = connect(None).call("POST", "leagues/", founded)
    keys = {role: made[f"{role}_key"] for role in ("organiser", "scorekeeper")}
    league = Furnished(made["slug"], keys, {"l": [made["slug"]], "leagues": [made["slug"]]})
    api = connect(keys["organiser"])
    for add in (_keys, _games, _players, _night, _teams, _import):
        add(league, api)
    league.ids |= {"language": ["fr"], "help": ["standings"], "reset": ["used"], "token": ["up"]}
    league.ids |= {"days": [DAY], "to": [DAY]}
    league.ids |= {"spreadsheet": [*TABLE_NAMES], "extension": [*SPREADSHEETS]}
    settle(made)
    return league


def furnish_on(server):
    return furnish(server.client, server.standings)


def _keys(league, api):
    def add(role):
        return api.call("POST", f"{league.path}keys/", {"name": named("Key"), "role": role})

    watcher, revoked, spare = add("watcher"), add("organiser"), add("scorekeeper")
    api.call("DELETE", f"{league.path}keys/{revoked['id']}/")
    league.keys |= {"watcher": watcher["key"], "revoked": revoked["key"]}
    league.ids |= {"keys": [spare["id"]], "k": [spare["key"]]}


def _games(league, api):
    def play(players, **game):
        game = {"players": players, "played_at": f"{DAY}T19:30:00", "first_dealer": 0} | game
        return api.call("POST", f"{league.path}games/", game)

    loner = {"maker": 0, "alone": True, "tricks": 5, "trump": "hearts"}
    hands = [loner, {"maker": 1, "tricks": 2}, {"maker": 3, "tricks": 3}]
    playing = play(PLAYERS[:4], hands=hands)
    api.call("PUT", f"games/{playing['id']}/hands/3/", {"maker": 3, "tricks": 5})
    finished = play(PLAYERS[:4], hands=[*hands, loner])
    bid_four = {"auction": [{"bid": 4}, None, None, None], "maker": 1, "bid": 4, "tricks": 3}
    bid = play(PLAYERS[4:], variant="bid", hands=[bid_four])
    three = play(PLAYERS[1:4], variant="three_handed", hands=[{"maker": 1, "tricks": 3}])
    finals = [play(four, final=[10, 7]) for four in (PLAYERS[4:], PLAYERS[::2], FOUR)]
    deleted = play(PLAYERS[2:6], final=[3, 10])
    api.call("DELETE", f"games/{deleted['id']}/")
    games = [each["id"] for each in (playing, finished, bid, three, finals[0])]
    players = [each["id"] for each in playing["players"]]
    league.ids |= {"g": games, "games": games, "hands": [playing["hands"][1]["id"]]}
    league.ids |= {"players": players[:1], "against": players[1:2], "deleted": [deleted["id"]]}
    substitution = {"seat": 1, "player": FOUR[1], "from_hand": 2}
    api.call("POST", f"games/{playing['id']}/substitutions/", substitution)
    house = {"name": named("Rules"), "summary": f"<{MARK}>", "rules": {"target": 11}}
    preset = api.call("POST", f"{league.path}presets/", house)
    league.ids |= {"substitutions": ["1"], "from_hand": ["2"], "presets": [preset["id"]]}
    league.queries |= {
        "charts/": "players=9",
        "api/v1/rotations/": "players=9",
        "l/*/nights/*/seat/": f"player={players[0]}",
        "l/*/head-to-head/": f"one={players[0]}&other={players[1]}",
        "l/*/partnerships/": "&".join(f"players={each}" for each in players),
        "api/v1/leagues/*/partnerships/": f"players={','.join(players)}",
    }


def _players(league, api):
    twin = api.call("POST", f"{league.path}players/", {"name": named("Twin")})
    twins = {"duplicate": twin["name"], "kept": PLAYERS[0]}
    season = {"name": named("Season"), "starts_on": "2026-01-01", "ends_on": "2026-12-31"}
    league.ids["merges"] = [api.call("POST", f"{league.path}merges/", twins)["id"]]
    league.ids["seasons"] = [api.call("POST", f"{league.path}seasons/", season)["id"]]


def _night(league, api):
    """Round 1 has one table scored and one playing, and one player sits out."""
    settings = {"name": named("Night"), "day": DAY, "confirm_scores": True, "round_minutes": 20}
    night = Evening(api, league.slug, [*PLAYERS, FOUR[0]], **settings)
    night.play(1, [9, 5])
    league.keys["table"] = night.key(2)
    note = {"adjustment": -1, "adjustment_reason": named("Reason"), "paid": True}
    night.do(f"players/{league.ids['players'][0]}/", note, "PATCH")
    paper = Evening(api, league.slug, 0, name=named("Paper"), day=DAY, self_check_in=True)
    cards = [{"player": name, "points": 50 + at} for at, name in enumerate(PLAYERS[:4])]
    paper.do("totals/", {"rows": cards}, "PUT")
    league.queries["check-in/"] = paper.get("keys/")["check_in_url"].partition("?")[2]
    # A finished night fills the sheet by week, with a stand-in and an adjustment.
    past = Evening(api, league.slug, 0, name=named("Past"), day=DAY, self_check_in=False)
    past.do("totals/", {"rows": cards[:3]}, "PUT")
    stand_in = note | {"plays_for": ({*paper.ids.values()} - {*past.ids.values()}).pop()}
    past.do(f"players/{min(past.ids.values())}/", stand_in, "PATCH")
    past.do("finish/")
    league.ids |= {"nights": [night.id, paper.id], "rounds": ["1"], "tables": ["1"]}


def _teams(league, api):
    """A round robin under way, and a knock-out that is not yet drawn."""
    names = [named(f"Team {letter}") for letter in "ABCD"]
    teams = [{"name": name, "players": PLAYERS[at::4]} for at, name in enumerate(names)]
    season = Contest(api, league.slug, teams, name=named("Season"), playoff_teams=2, best_of=3)
    played, ready = season.matches[:2]
    season.play(*sides_of(played), (10, 4))
    cup = Contest(api, league.slug, teams, drawn=False, name=named("Cup"), format="knockout")
    league.ids |= {"competitions": [season.id, cup.id], "teams": [*season.ids.values()][:1]}
    league.ids |= {"matches": [ready["id"], played["id"]], "stage": ["round_robin"]}


def _import(league, api):
    """One that is done, and one that waits as a preview."""
    header = "Date,North,East,South,West,Score 1,Score 2\n"
    row = f"2026-02-0{{}},<{MARK}>Al</{MARK}>,=Eli,<{MARK}>Fay,Di,10,{{}}\n"
    made = []
    for day, dry_run in ((1, False), (2, True)):
        file = io.BytesIO((header + row.format(day, 4) + row.format(day, f"<{MARK}>")).encode())
        file.name = f"<{MARK}>'.csv"
        made.append(_upload(api, f"{league.path}imports/", file, {"dry_run": dry_run})["id"])
    league.ids |= {"imports": made, "templates": ["games"]}


def _upload(api, path, file, fields):
    if not hasattr(api, "key"):
        return api.call("POST", path, data=fields, files={"file": (file.name, file)})
    bearer = {"Authorization": f"Bearer {api.key}"}
    answer = Client().post(f"/api/v1/{path}", fields | {"file": file}, headers=bearer)
    assert answer.status_code in (200, 201), answer.content
    return answer.json()
