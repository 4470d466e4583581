"""A host's usual mistakes are named, each with what to do about it."""

import subprocess

import pytest

from tests.support.server import RUN, environment

PUBLIC = "https://euchre.example.org"


def test_a_lost_secret_is_told_at_the_start_and_when_a_link_fails(start_server):
    server = start_server()
    league = server.make_league(visibility="private")
    assert "secret" not in server.log
    server.kill()
    secret = (server.data_dir / "secret").read_text()
    (server.data_dir / "secret").unlink()
    assert "a new secret was made" in server.manage("list_leagues").stderr

    client, path = server.start().client(league["organiser_key"]), f"leagues/{league['slug']}/"
    assert [client.get(path).status_code for _ in range(2)] == [404, 404]
    assert server.log.count("this is not the secret that they were made with") == 1
    assert league["organiser_key"][:16] not in server.log

    server.kill()
    (server.data_dir / "secret").write_text(secret)
    assert server.start().client(league["organiser_key"]).get(path).ok


@pytest.mark.sqlite
def test_a_request_under_another_name_is_told_the_right_one(start_server):
    server = start_server(env={"EUCHRE_PUBLIC_URL": PUBLIC, "EUCHRE_TRUSTED_PROXIES": "127.0.0.1"})
    headers = {"Host": "euchre.myclub.test", "X-Forwarded-Proto": "https"}
    answer = server.client().get("/", headers=headers, allow_redirects=False)
    assert (answer.status_code, f"answers only at {PUBLIC}." in answer.text) == (400, True)
    assert f"'euchre.myclub.test'. EUCHRE_PUBLIC_URL is '{PUBLIC}'." in server.log
    assert "Traceback" not in server.log and "ALLOWED_HOSTS" not in server.log


def test_the_deploy_check_finds_https_with_no_proxy(tmp_path):
    env = environment(tmp_path, EUCHRE_PUBLIC_URL=PUBLIC)
    done = subprocess.run([*RUN, "check", "--deploy"], env=env, capture_output=True, text=True)
    assert "until EUCHRE_TRUSTED_PROXIES names the proxy" in done.stderr


@pytest.mark.sqlite
def test_a_command_says_when_it_makes_a_new_database(start_server):
    server = start_server(start=False, empty=True)
    made = f"Making a new database, {server.data_dir / 'euchre.sqlite3'}\n"
    assert [server.manage("list_leagues").stderr for _ in range(2)] == [made, ""]


@pytest.mark.postgres
def test_a_database_that_is_not_utf8_is_refused_in_one_line(postgres, tmp_path):
    postgres.execute(
        "CREATE DATABASE ascii TEMPLATE template0 ENCODING SQL_ASCII LOCALE_PROVIDER libc"
    )
    env = environment(tmp_path, DATABASE_URL=postgres.url("ascii"))
    done = subprocess.run([*RUN, "list_leagues"], env=env, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode and "its encoding is SQL_ASCII" in line
