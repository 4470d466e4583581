"""A client that openapi-python-client generates from the OpenAPI document runs a league."""

import gzip
import io
import json
import re
import subprocess
import sys
from datetime import date
from importlib import import_module

import openpyxl
import pytest

from tests.support.making import FOUR
from tests.support.processes import wait_for
from tests.support.sheets import CLEAN

pytestmark = pytest.mark.sqlite


class Generated:
    """Calls the generated functions by their operations' ids, less `leagues_by_slug`."""

    def __init__(self, server, folder, document):
        self.package, self.url = folder.name, server.url
        self.operations = {
            each["operationId"]: (path, each)
            for path, methods in document["paths"].items()
            for each in methods.values()
        }
        assert {each.stem for each in folder.glob("api/*/[!_]*.py")} == {*self.operations}
        self.models, self.types = self.module("models"), self.module("types")
        self.client, self.ids = self.module("client").Client(self.url, **self.options), {}

    options = {"raise_on_unexpected_status": True, "httpx_args": {"trust_env": False}}

    def module(self, name):
        return import_module(f"{self.package}.{name}")

    def use_key(self, key):
        self.client = self.module("client").AuthenticatedClient(self.url, key, **self.options)

    def send(self, name, **arguments):
        """Any of the path's arguments that is left out comes from `ids`."""
        name = name if name in self.operations else name.replace("_", "_leagues_by_slug_", 1)
        path, operation = self.operations[name]
        given = {each: arguments.pop(each, self.ids.get(each)) for each in in_path(path)}
        function = self.module(f"api.{operation['tags'][0]}.{name}").sync_detailed
        return function(*given.values(), client=self.client, **arguments)

    def __call__(self, name, **arguments):
        answer = self.send(name, **arguments)
        assert answer.status_code in (200, 201), (name, answer.content)
        return answer.parsed


def in_path(path):
    return re.findall(r"\{(\w+)\}", path)


@pytest.fixture
def api(server, tmp_path, monkeypatch):
    document = server.client().call("GET", "schema/?format=json")
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "config.json").write_text('{"post_hooks": []}')  # They only tidy the code.
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path=openapi.json", "--config=config.json", "--meta=none", "--output-path=made"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    monkeypatch.syspath_prepend(tmp_path)
    return Generated(server, tmp_path / "made", document)


def test_a_generated_client_runs_a_league(api):
    league = api("post_leagues", body=api.models.NewLeagueRequest(name="Tuesday"))
    api.use_key(league.organiser_key)
    api.ids["slug"] = league.slug
    game = play_a_game(api)
    run_a_night(api)
    run_a_competition(api)
    file = api.types.File(io.BytesIO(CLEAN.encode()), "games.csv", "text/csv")
    made = api("post_imports", body=api.models.NewImportRequest(file=file))
    wait_for(lambda: len(api("get_games").results) == 6, "the import")
    wait_for(lambda: api("get_standings").up_to_date, "fresh standings")
    assert {row.player.name: row.games for row in api("get_standings").rows}["Ana"] == 3
    etag = api.send("get_standings").headers["ETag"]
    assert api.send("get_standings", if_none_match=etag).status_code == 304
    assert str(game.id) in [each.id for each in api("get_changes").results]
    download(api)
    read_everything(api, game, made)


def play_a_game(api):
    models = api.models
    game = api("post_leagues_by_slug_games", body=models.NewGameRequest(players=FOUR))
    wrong = models.HandRequest(maker=0, tricks=5, points=[4, 0])
    assert api.send("post_games_by_id_hands", id=game.id, body=wrong).parsed.code == "wrong_points"
    loner = models.HandRequest(maker=0, alone=True, tricks=5)
    for _hand in range(3):
        game = api("post_games_by_id_hands", id=game.id, body=loner)
    assert (game.scores, game.winner) == ([12, 0], 0)
    return game


def run_a_night(api):
    models, night = api.models, "post_nights_by_night"
    made = api("post_nights", body=models.NewNightRequest(name="Friday", round_count=1))
    api.ids |= {"night": made.id, "number": 1}
    api(f"{night}_players", body=models.CheckInRequest(players=FOUR, same_people=True))
    api(f"{night}_rounds_by_number_start")
    scores = models.PaperScoresRequest(scores=[models.PaperScoreRequest(table=1, final=[9, 5])])
    api(f"{night}_rounds_by_number_scores", body=scores)
    assert api(f"{night}_finish").status == "finished"


def run_a_competition(api):
    models = api.models
    teams = [models.TeamEntryRequest(players=FOUR[side::2]) for side in (0, 1)]
    made = api("post_competitions", body=models.NewCompetitionRequest(name="Cup", teams=teams))
    api.ids |= {"competition": made.id, "team": made.teams[0].id}
    api("post_competitions_by_competition_draw")
    api.ids["match"] = api("get_competitions_by_competition_matches").results[0].id
    score = models.SittingRequest(final=[10, 7])
    api("post_competitions_by_competition_matches_by_match_games", body=score)


def download(api):
    for name, more in [
        ("get_tables_by_table_by_kind", {"table": "standings"}),
        ("get_nights_by_night_results_by_kind", {}),
        ("get_competitions_by_competition_table_by_kind", {}),
    ]:
        assert "Ana" in api(name, kind="csv", **more).payload.read().decode()
        sheet = openpyxl.load_workbook(api(name, kind="xlsx", **more).payload).active
        assert "Ana" in str(list(sheet.values))
    plain = json.load(api("get_export").payload)
    packed = json.load(gzip.open(api("get_export", compressed=True).payload))  # noqa: SIM115
    assert len(plain["games"]) == 6
    assert packed["games"] == plain["games"]
    api.client = api.client.with_headers({"Accept": "application/octet-stream"})
    assert api.send("get_export").headers["Content-Type"] == "application/octet-stream"


def read_everything(api, game, made):
    """The client can parse the answer of every GET."""
    winter = api.models.LeagueSeasonRequest("Winter", date(2024, 1, 1), date(2024, 12, 31))
    players = [each.id for each in game.players]
    api.ids |= {"player": players[0], "other": players[1], "table": 1, "stage": "round_robin"}
    ids = {"games": game.id, "players": players[0], "imports": made.id}
    ids |= {"seasons": api("post_seasons", body=winter).id, "keys": api("get_keys").results[0].id}
    queries = {"rotations": {"players": 9}, "partnerships": {"players": ",".join(players)}}
    for name, (path, _operation) in api.operations.items():
        if name.startswith("get_") and "kind" not in in_path(path):
            owner = re.search(r"(\w+)/\{id\}", path)
            given = {"id": ids[owner[1]]} if owner else queries.get(path.split("/")[-2], {})
            assert api(name, **given) is not None, name
