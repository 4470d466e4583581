"""Backing up a running server, and restoring it."""

import re
import sqlite3
import subprocess
import zipfile
from contextlib import closing

import pytest

from tests.support.deploy import install_as_euchre
from tests.support.processes import ROOT, program

GAME = {"players": ["Ana", "Bo", "Cy", "Di"], "final": [10, 4]}


@pytest.fixture(scope="module")
def league(server):
    league = server.make_league("Kept", visibility="private")
    record(server, league)
    return league


@pytest.fixture(scope="module")
def backup(server, league, tmp_path_factory):
    server.manage("backup", file := tmp_path_factory.mktemp("backups") / "euchre.zip")
    return file


def record(server, league):
    with server.client(league["scorekeeper_key"]) as client:
        client.call("POST", f"leagues/{league['slug']}/games/", GAME)


def assert_plays_on(server, league):
    record(server.start(), league)
    assert [row["wins"] for row in server.standings(league)] == [2, 2, 0, 0]


def refusal(server, *arguments):
    done = server.manage(*arguments, check=False)
    [line] = done.stderr.splitlines()
    assert done.returncode
    return line


@pytest.mark.sqlite
def test_a_running_servers_backup_is_private_and_its_keys_work_elsewhere(
    start_server, backup, league
):
    assert backup.stat().st_mode & 0o777 == 0o600
    assert list(backup.parent.iterdir()) == [backup]
    elsewhere = start_server(start=False)
    assert elsewhere.manage("restore", backup).stdout == f"Restored {backup}.\n"
    assert (elsewhere.data_dir / "secret").stat().st_mode & 0o777 == 0o600
    assert_plays_on(elsewhere, league)
    assert refusal(elsewhere, "restore", backup, "--overwrite").endswith("Stop it, then restore.")

    elsewhere.kill()  # Which leaves the second game in the write-ahead log.
    kept = f"SELECT id FROM leagues_league WHERE slug = '{league['slug']}'"
    games = f"SELECT count(*) FROM games_game WHERE league_id = ({kept})"
    elsewhere.env["EUCHRE_SECRET"] = "x" * 50
    done = elsewhere.manage("restore", backup, "--overwrite")
    assert "Unset it" in done.stderr
    assert elsewhere.sql(games) == [(1,)]
    [aside] = (elsewhere.data_dir / "backups").iterdir()
    assert str(aside) in done.stdout
    with closing(sqlite3.connect(aside / "euchre.sqlite3")) as old:
        assert old.execute(games).fetchall() == [(2,)]
    assert refusal(elsewhere, "restore", backup).endswith("To replace it, add --overwrite.")


@pytest.mark.sqlite
def test_a_faulty_backup_changes_nothing(start_server, backup, tmp_path):
    server, faulty = start_server(start=False), tmp_path / "faulty.zip"
    before = (server.data_dir / "euchre.sqlite3").read_bytes()
    faulty.write_bytes(backup.read_bytes()[:2000] + b"torn" + backup.read_bytes()[2004:])
    assert "is damaged, or is not a backup" in refusal(server, "restore", faulty, "--overwrite")

    with zipfile.ZipFile(backup) as sound, zipfile.ZipFile(faulty, "w") as later:
        with closing(sqlite3.connect(copy := sound.extract("euchre.sqlite3", tmp_path))) as db, db:
            db.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_later', '')")
        later.write(copy, "euchre.sqlite3")
        later.writestr("secret", sound.read("secret"))
    assert "A later version wrote" in refusal(server, "restore", faulty, "--overwrite")
    assert (server.data_dir / "euchre.sqlite3").read_bytes() == before


@pytest.mark.sqlite
def test_a_backup_replaces_only_a_backup_and_only_with_a_sound_one(start_server, backup, tmp_path):
    server, nightly = start_server(start=False), tmp_path / "nightly.zip"
    database = server.data_dir / "euchre.sqlite3"
    assert "is not a backup" in refusal(server, "backup", database)
    nightly.write_bytes(backup.read_bytes())
    server.manage("backup", nightly)
    assert (last := nightly.read_bytes()) != backup.read_bytes()
    database.write_bytes(
        database.read_bytes()[:8192] + b"\xff" * 8192 + database.read_bytes()[16384:]
    )
    assert "Can't copy" in refusal(server, "backup", nightly)
    assert (nightly.read_bytes(), list(tmp_path.iterdir())) == (last, [nightly])


@pytest.mark.postgres
def test_postgresql_is_backed_up_and_restored_as_the_manual_says(
    server, league, start_server, tmp_path, tmp_path_factory
):
    program("pg_dump", "postgresql-client")
    section = (ROOT / "docs/backups.md").read_text().partition("## PostgreSQL")[2]
    dump, _by_hand, restore = re.findall(r"```sh\n(.*?)```", section, re.S)
    tools = tmp_path_factory.mktemp("tools")

    def run(script, on):
        settings = [f"{name}={on.env[name]}\n" for name in ("EUCHRE_DATA_DIR", "DATABASE_URL")]
        install_as_euchre(tools, "".join(settings))
        env = {"PATH": f"{tools}:{on.env['PATH']}"}
        script = f'before=$(umask)\n{script.strip()} && [ "$(umask)" = "$before" ]'
        return subprocess.run(["sh", "-c", script], env=env, cwd=tmp_path, umask=0o22).returncode

    assert "use pg_dump" in refusal(server, "backup", tmp_path / "euchre.zip")
    assert run(dump, server) == 0
    assert {each.stat().st_mode & 0o777 for each in tmp_path.iterdir()} == {0o600}
    elsewhere = start_server(start=False, empty=True)
    assert run(restore, elsewhere) == 0
    assert (elsewhere.data_dir / "secret").stat().st_mode & 0o777 == 0o600
    assert_plays_on(elsewhere, league)
    assert run(restore, elsewhere) != 0
    assert elsewhere.standings(league)[0]["wins"] == 2
