"""Backing up a running server, and restoring it."""

import json
import re
import shlex
import sqlite3
import subprocess
import zipfile
from contextlib import closing

import pytest

from tests.releases import stored
from tests.support.deploy import install_as_euchre
from tests.support.processes import ROOT, program, wait_for
from tests.support.server import RUN, Server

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
    # Another test may have given the shared server a host's link, which gets a line of its own.
    said = elsewhere.manage("restore", backup).stdout.splitlines()
    assert [line for line in said if "host_link" not in line] == [f"Restored {backup}."]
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


def test_a_daily_backup_is_made_unasked_and_once_and_it_restores(
    start_server, postgres, backup, league, tmp_path
):
    folder = tmp_path / "other-disk"
    env = {"EUCHRE_DAILY_BACKUPS": "on", "EUCHRE_BACKUP_DIR": folder}
    server = start_server(*(["--processes", 2] if postgres else []), start=False, env=env)
    server.manage("restore", backup)

    def health():
        with server.client() as client:
            return client.get("/health/")

    server.start()
    wait_for(lambda: "The latest backup failed" in health().text, "the failure")
    assert health().status_code == 503
    assert str(folder) not in health().text
    assert f"The daily backup failed: Can't write in {folder}" in server.log

    server.stop()
    (folder / ".euchre-daily-unfinished").mkdir(parents=True)
    (folder / ".euchre-daily-unfinished/torn").touch()
    server.start()
    wait_for(lambda: health().ok and "Last backup: " in health().text, "the backup")
    [daily] = set(folder.iterdir()) - {folder / ".euchre-daily.lock"}
    made = daily.stat()
    assert made.st_mode & 0o777 == 0o600
    record(server, league)
    assert str(daily) in server.manage("daily_backup").stdout
    assert daily.stat().st_mtime_ns == made.st_mtime_ns
    assert refusal(server, "restore", daily, "--overwrite").endswith("Stop it, then restore.")

    server.stop()
    assert refusal(server, "restore", daily).endswith("To replace it, add --overwrite.")
    server.manage("restore", daily, "--overwrite")
    assert list(server.data_dir.glob("backups/before-restore-*/*"))
    assert_plays_on(server, league)


def blocks_of_the_manual(heading):
    section = (ROOT / "docs/backups.md").read_text().partition(f"## {heading}")[2]
    return re.findall(r"```sh\n(.*?)```", section.partition("\n## ")[0], re.S)


@pytest.fixture
def run(tmp_path, tmp_path_factory):
    """Runs a block of the manual on a server's data, and gives its exit status."""
    tools = tmp_path_factory.mktemp("tools")
    (tools / "euchre-league").write_text(f'#!/bin/sh\nexec {shlex.join(RUN)} "$@"\n')
    (tools / "euchre-league").chmod(0o700)

    def run(script, on):
        names = ("EUCHRE_DATA_DIR", "DATABASE_URL", "EUCHRE_VENV")
        install_as_euchre(tools, "".join(f"{name}={on.env.get(name, '')}\n" for name in names))
        env = on.env | {"PATH": f"{tools}:{on.env['PATH']}"}
        script = script.replace("./run", "euchre-league")
        script = f'before=$(umask)\n{script.strip()} && [ "$(umask)" = "$before" ]'
        return subprocess.run(["sh", "-c", script], env=env, cwd=tmp_path, umask=0o22).returncode

    return run


def contents_of(file):
    """An SQLite database's indexes, last ids and rows, with JSON parsed: PostgreSQL reorders it."""

    def cells(row):
        for name, value in dict(row).items():
            is_json = isinstance(value, str) and value.startswith(("{", "["))
            yield name, json.loads(value) if is_json else value

    with closing(sqlite3.connect(file)) as db:
        indexes = db.execute("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE%INDEX%'")
        found = {"indexes": sorted(indexes)}
        ids = "SELECT * FROM sqlite_sequence WHERE seq > 0 AND name != 'django_migrations'"
        found["last ids"] = sorted(db.execute(ids))
        tables = set(stored.tables_of(db)) - {"sqlite_sequence", "django_migrations"}
        db.row_factory = sqlite3.Row
        for table in tables:
            rows = [dict(cells(row)) for row in db.execute(f"SELECT * FROM {table}")]
            found[table] = sorted(json.dumps(row, sort_keys=True, default=repr) for row in rows)
    return found


@pytest.mark.postgres
def test_sqlite_moves_to_postgresql_and_back_as_the_manual_says(
    start_server, run, tmp_path, tmp_path_factory
):
    back_up, restore = blocks_of_the_manual("From SQLite to PostgreSQL")
    laptop = Server(tmp_path_factory.mktemp("laptop"))
    stored.as_backup(ROOT / "tests/releases/0.3.0", laptop)
    laptop.sql("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'leagues_player'")
    public = start_server(start=False)
    assert run(back_up, laptop) == run(restore, public) == 0

    public.manage("backup", again := tmp_path / "again.zip")
    with zipfile.ZipFile(again) as archive:
        returned = contents_of(archive.extract("euchre.sqlite3", tmp_path))
    assert returned == contents_of(laptop.data_dir / "euchre.sqlite3")
    assert returned["games_game"]

    [(slug,)] = laptop.sql("SELECT slug FROM leagues_league")
    [(key,)] = laptop.sql("SELECT id FROM leagues_key WHERE role = 'organiser'")
    with public.start().client(stored.token_of(key)) as client:
        assert client.call("POST", f"leagues/{slug}/players/", {"name": "Newcomer"})["id"] == "501"
    assert public.standings({"slug": slug, "organiser_key": stored.token_of(key)})


@pytest.mark.postgres
def test_postgresqls_own_tools_work_as_the_manual_says(server, league, start_server, run, tmp_path):
    program("pg_dump", "postgresql-client")
    dump, _by_hand, restore = blocks_of_the_manual("With PostgreSQL's own tools")
    assert run(dump, server) == 0
    assert {each.stat().st_mode & 0o777 for each in tmp_path.iterdir()} == {0o600}
    elsewhere = start_server(start=False, empty=True)
    assert run(restore, elsewhere) == 0
    assert (elsewhere.data_dir / "secret").stat().st_mode & 0o777 == 0o600
    assert_plays_on(elsewhere, league)
    assert run(restore, elsewhere) != 0
    assert elsewhere.standings(league)[0]["wins"] == 2
