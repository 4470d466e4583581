"""This version opens each release's database and export whole, and breaks none of its clients."""

import copy
import json
import re
from pathlib import Path

import pytest

from api.reference import document
from tests.releases import stored
from tests.releases.clients import breaks
from tests.releases.sample import NOT_KEPT
from tests.support.making import Club
from tests.support.sheets import upload
from tests.support.whole_leagues import figures

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/openapi.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
POINTS = (
    "points_for",
    "points_against",
    "points_per_game",
    "point_difference",
    "net_points_per_call",
)
# A special call has no bid, a game that has only a winner no scores, and a withdrawn team no rank.
# CHANGELOG.md says so.
ONLY_IN_NEW_KINDS_OF_GAME = [
    "DELETE /api/v1/games/{id}/ 200.scores may be null",
    "GET /api/v1/leagues/{slug}/competitions/{competition}/table/ 200.rows[].rank may be null",
    "GET /api/v1/leagues/{slug}/competitions/{competition}/matches/ 200.results[].games[].scores"
    " may be null",
    "GET /api/v1/leagues/{slug}/nights/{night}/chart/ 200.rounds[].tables[].game.scores"
    " may be null",
    "POST /api/v1/games/ 200.hands[].auction[].bid may be missing",
    "POST /api/v1/games/ 200.scores may be null",
    "POST /api/v1/score/ 200.scores may be null",
]


def kept(release, name):
    return json.loads((release / name).read_text("utf-8"))


def like(old, new):
    """The new answer without the fields that were added since the old."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: like(old[name], each) for name, each in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


def assert_same_figures(release, api, slug):
    """Where variants mixed, 0.3.0 knew no points, and so broke no tie by them."""
    old, new = kept(release, "figures.json"), figures(api, slug)
    for table in ("standings/", "stats/"):
        if "points_variant" in old[table]:
            continue
        standard = api.call("GET", f"leagues/{slug}/{table}?variant=standard")["rows"]
        scored = {row["player"]["name"]: row for row in standard}
        rows = {row["player"]["name"]: row for row in new[table]["rows"]}
        for row in old[table]["rows"]:
            name = row["player"]["name"]
            row |= {key: scored.get(name, {}).get(key) for key in POINTS if key in row}
            level = [each for each in old[table]["rows"] if level_on(each) == level_on(row)]
            if table == "standings/":
                row["movement"] = rows[name]["movement"]
                if len(level) > 1:
                    assert 0 <= (rows[name]["rank"] or 0) - (row["rank"] or 0) < len(level)
                    row |= {key: rows[name][key] for key in ("rank", "ahead_by", "behind_by")}
        old[table]["rows"].sort(key=lambda row: list(rows).index(row["player"]["name"]))
    for night in old["nights/"]:
        take_back_early_bye(night[1]["rows"], night[-1]["rounds"])
    assert like(old, new) == old


def take_back_early_bye(rows, rounds):
    """0.3.0 scored Beau's bye while its round was in play, which put him above Gus."""
    in_play = [each for each in rounds if "playing" in [t["status"] for t in each["tables"]]]
    named = {row["player"]["name"]: row for row in rows}
    if in_play and named["Beau"]["byes"]:
        beau, gus, annie = named["Beau"], named["Gus"], named["Annie"]
        assert beau["player"] in in_play[0]["byes"]
        beau |= {"by_round": [6, None], "byes": 0, "bye_points": 0, "event_points": 6}
        rows[4:7] = gus, annie, beau
        for row, rank in zip(rows[4:], (5, 6, 6, 6), strict=False):
            row["rank"] = rank


def level_on(row):
    return row.get("win_rate"), row.get("unranked")


def test_there_is_a_release_and_it_holds_no_secret_and_no_path():
    assert RELEASES
    for file in (each for release in RELEASES for each in release.iterdir()):
        found = re.search(
            r"/(tmp|home|root|Users|work)/|(pbkdf2_\w+|md5)\$", file.read_text("utf-8")
        )
        assert not found, file


@each_release
@pytest.mark.parametrize(
    "lay_out",
    [
        pytest.param(stored.as_data_folder, marks=pytest.mark.sqlite),
        pytest.param(stored.as_backup, marks=pytest.mark.sqlite),
        pytest.param(stored.as_postgresql, marks=pytest.mark.postgres),
    ],
)
def test_its_database_opens_whole(release, start_server, lay_out):
    server = start_server(start=False, empty=True)
    lay_out(release, server)
    with stored.open_sample(release) as sample:
        others = (*NOT_KEPT, "django_", "sqlite_")
        ours = ["auth_user", *(t for t in stored.tables_of(sample) if not t.startswith(others))]
        before = {name: sample.execute(f"SELECT count(*) FROM {name}").fetchall() for name in ours}
        [(slug,)] = sample.execute("SELECT slug FROM leagues_league")
        keys = {
            "game" if scope else role: (stored.token_of(key_id), scope)
            for key_id, role, scope in sample.execute("SELECT id, role, scope FROM leagues_key")
        }
    key = keys["organiser"][0]
    server.start().standings({"slug": slug, "organiser_key": key})
    assert {name: server.sql(f"SELECT count(*) FROM {name}") for name in ours} == before
    with server.client(key) as client:
        assert_same_figures(release, client, slug)
        for path in ("log/", "imports/", "keys/"):
            assert client.call("GET", f"leagues/{slug}/{path}")["results"]
        game = client.call("GET", f"leagues/{slug}/games/")["results"][0]
        assert client.call("GET", f"games/{game['id']}/history/")["results"]
        final = {"players": ["Annie", "Beau", "Gus", "Newcomer"], "final": [10, 0]}
        assert client.call("POST", f"leagues/{slug}/games/", final)["winner"] == 0
    with server.client(keys["scorekeeper"][0]) as client:
        playing = client.call("GET", f"leagues/{slug}/games/?status=playing")["results"][0]
        game = client.call("POST", f"games/{playing['id']}/hands/", {"maker": 1, "tricks": 3})
        assert (playing["scores"], game["scores"]) == ([2, 0], [2, 1])
    quick_key, quick_game = keys["game"]
    with server.client(quick_key) as client:
        assert client.call("PATCH", f"games/{quick_game}/", {"final": [10, 5]})["scores"] == [10, 5]


@each_release
def test_its_export_imports_whole(release, db, run_background):
    club = Club()
    assert upload(club, (release / "export.json").read_bytes()).json()["problems"] == []
    run_background()
    assert_same_figures(release, club.organiser, club.slug)


@each_release
def test_no_client_of_its_api_is_broken(release):
    found = breaks(kept(release, "openapi.json"), json.loads(json.dumps(document())))
    assert sorted(found) == sorted(ONLY_IN_NEW_KINDS_OF_GAME)


LEAGUES, STANDINGS = "/api/v1/leagues/", "/api/v1/leagues/{slug}/standings/"


def shape(api, content):
    name = content["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return api["components"]["schemas"][name]


def sent(api):
    return shape(api, api["paths"][LEAGUES]["post"]["requestBody"])


def got(api):
    return shape(api, api["paths"][STANDINGS]["get"]["responses"]["200"])


CHANGES = {
    "POST /api/v1/leagues/ is gone": lambda api: api["paths"][LEAGUES].pop("post"),
    "needs another key": lambda api: api["paths"][STANDINGS]["get"]["security"].remove({}),
    "parameters.from is gone": lambda api: api["paths"][STANDINGS]["get"]["parameters"].pop(0),
    "201 is gone": lambda api: api["paths"][LEAGUES]["post"]["responses"].pop("201"),
    "body.time_zone is gone": lambda api: sent(api)["properties"].pop("time_zone"),
    "body.time_zone is now required": lambda api: sent(api)["required"].append("time_zone"),
    "body.name takes less": lambda api: sent(api)["properties"]["name"].update(maxLength=3),
    "visibility takes less": lambda api: sent(api)["properties"]["visibility"]["enum"].pop(),
    "200.rows is gone": lambda api: got(api)["properties"].pop("rows"),
    "200.rows may be missing": lambda api: got(api)["required"].remove("rows"),
    "200.rows may be null": lambda api: got(api)["properties"]["rows"].update(nullable=True),
    "up_to_date has another type": lambda api: got(api)["properties"]["up_to_date"].update(
        type="string"
    ),
}


@pytest.mark.parametrize("fault", CHANGES)
def test_the_check_finds_each_kind_of_break(fault):
    old, new = kept(RELEASES[0], "openapi.json"), kept(RELEASES[0], "openapi.json")
    CHANGES[fault](new)
    [found] = breaks(old, new)
    assert found.endswith(fault)


def test_the_check_lets_the_api_grow():
    new = copy.deepcopy(old := kept(RELEASES[0], "openapi.json"))
    new["paths"]["/api/v1/trophies/"] = new["paths"][LEAGUES]
    sent(new)["properties"]["motto"] = got(new)["properties"]["streak"] = {"type": "string"}
    sent(new)["properties"]["visibility"]["enum"].append("secret")
    got(new)["required"].append("streak")
    assert breaks(old, new) == []
