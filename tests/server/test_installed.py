"""The product, installed away from the checkout. These tests need the package index."""

import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, program, wait_for
from tests.support.server import RUN

UV = [sys.executable, "-m", "uv", "--quiet"]
MARCH = {"maker": 0, "tricks": 5}
IMPORT_ALL = """
import importlib, pkgutil
for top in map(importlib.import_module, ("euchre_league", "api", "scoring")):
    for module in pkgutil.walk_packages(top.__path__, f"{top.__name__}."):
        if not module.name.endswith(("__main__", ".wsgi")):
            importlib.import_module(module.name)
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the checkout as it stands, committed or not."""
    git, copy = program("git", "git"), tmp_path_factory.mktemp("repository")
    for name in run(git, "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run(git, *step, cwd=copy)
    return copy


def install_wheel(repository, python, folder):
    run(*UV, "build", "--wheel", "--out-dir", folder, repository)
    [wheel] = folder.glob("*.whl")
    run(*UV, "pip", "install", "--python", python, "-c", ROOT / "requirements.txt", wheel)


def install_from_git(repository, python, folder):
    # pip takes ten times as long over the dependencies, and would still add any that were missing.
    run(*UV, "pip", "install", "--python", python, "-r", ROOT / "requirements.txt")
    run(sys.executable, "-m", "pip", "--python", python, "install", f"git+{repository.as_uri()}")


@pytest.mark.parametrize(
    "install", [install_wheel, pytest.param(install_from_git, marks=pytest.mark.sqlite)]
)
def test_the_installed_command_records_a_game(install, repository, tmp_path, start_server):
    """The tests' own environment has more packages, which would hide one that is not declared."""
    venv, home = tmp_path / "venv", tmp_path / "home"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    install(repository, venv / "bin/python", tmp_path)
    user = {"HOME": home, "EUCHRE_DATA_DIR": None, "XDG_DATA_HOME": None, "PYTHONPATH": None}
    server = start_server(command=[venv / "bin/euchre-league"], env=user, empty=True)

    league = server.make_league()
    client = server.client(league["scorekeeper_key"])
    body = {"variant": "standard", "players": ["Ana", "Bo", "Cy", "Di"], "first_dealer": 0}
    game = client.call("POST", f"leagues/{league['slug']}/games/", body)
    for _ in range(5):
        game = client.call("POST", f"games/{game['id']}/hands/", MARCH)
    assert (game["status"], game["scores"]) == ("finished", [10, 0])
    wins = {row["player"]["name"]: row["wins"] for row in server.standings(league)}
    assert wins == {"Ana": 1, "Bo": 0, "Cy": 1, "Di": 0}

    french = {"Accept-Language": "fr"}
    assert "Classement" in client.get(f"/l/{league['slug']}/", headers=french).text
    refusals = [
        client.post(f"games/{game['id']}/hands/", json=MARCH, headers=language).json()["detail"]
        for language in ({}, french)
    ]
    assert refusals[0] != refusals[1]
    assert "<h1>Aide</h1>" in client.get("/help/", headers=french).text
    assert client.get("/favicon.ico").headers["Content-Type"] == "image/png"
    kept = "secret" if server.postgres else "euchre.sqlite3"
    assert len(list(home.glob(f"**/euchre-league/{kept}"))) == 1

    server.python(IMPORT_ALL)
    wait_for(lambda: client.get("/health/").ok, "all to be well")
    assert client.get("schema/").ok
    workbook = client.get(f"leagues/{league['slug']}/tables/games.xlsx").content
    (tmp_path / "games.xlsx").write_bytes(workbook)
    done = server.manage("import_games", server.make_league()["slug"], tmp_path / "games.xlsx")
    assert "Added 1 games" in done.stdout
    assert server.manage("--version").stdout == run(*RUN, "--version", env=server.env)
