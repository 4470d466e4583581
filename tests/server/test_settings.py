import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.mail import EmailMessage

from euchre_league import environment as env
from tests.support.processes import ROOT
from tests.support.server import RUN, environment

MALFORMED = [
    ("DATABASE_URL", "mysql://ana:hunter2@localhost/euchre", "must be an address such as"),
    ("DATABASE_URL", "postgresql://ana:hunter2@localhost", "must end in the database's name"),
    ("DATABASE_URL", "postgresql://ana:hunter2/x@localhost/euchre", "must be an address such as"),
    ("REDIS_URL", "localhost:6379", "must be an address such as"),
    ("REDIS_URL", "redis://:hunter2@localhost/euchre", "must end in a database number"),
    ("EUCHRE_PUBLIC_URL", "euchre.example.org", "must be an address such as"),
    ("EUCHRE_PUBLIC_URL", "https://example.org/euchre", "must be only a scheme and a host"),
    ("EUCHRE_TRUSTED_PROXIES", "nginx", "must list IP addresses"),
    ("EUCHRE_SIGNUP", "maybe", "must be open or closed"),
    ("EUCHRE_RATE_LIMITS", "of", "must be on or off"),
    ("EUCHRE_SECRET", "hunter2", "must hold a secret of 50 characters"),
    ("EUCHRE_MAIL_URL", "smtp://ana:hunter2@localhost", "needs EUCHRE_PUBLIC_URL"),
    ("EUCHRE_MAIL_URL", "smtp://ana:hunter2é@localhost", "must have no accents"),
    ("EUCHRE_MAIL_URL", "smtp://an%C3%A9:hunter2@localhost", "must have no accents"),
    ("EUCHRE_MAIL_URL", "smtp://ana:12/hunter2@localhost", "must end at its port"),
    ("EUCHRE_MAIL_URL", "smtp://:hunter2@localhost", "must have both"),
    ("EUCHRE_MAIL_URL", "smtp://ana:hunter2@mail..test", "must name a host"),
    *(
        ("EUCHRE_MAIL_FROM", sender, "must be an email address")
        for sender in [
            *("Ana", "ana@", "@club.test", "hélène@club.test", "a@club..test", "a@b@club.test"),
            *("Club, Inc <a@club.test>", "a@club.test, b@club.test", "Club <a@club.test"),
            *("Club\n<a@club.test>", "Club: a@club.test;", "Club a@club.test"),
        ]
    ),
    ("EUCHRE_DATA_DIR", str(ROOT / "run"), "can't use"),
]


def load_settings():
    exec((ROOT / "euchre_league/settings.py").read_text(), settings := {})
    return settings


@pytest.mark.parametrize(("name", "value", "reason"), MALFORMED)
def test_a_malformed_setting_is_named_and_its_password_is_not(monkeypatch, name, value, reason):
    monkeypatch.setenv(name, value)
    with pytest.raises(env.SettingError, match=f"^{name}:? {reason}[^\n]*$") as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("command", [RUN, [sys.executable, ROOT / "manage.py", "check"]])
def test_a_malformed_setting_stops_the_start_in_one_line(tmp_path, command):
    settings = environment(tmp_path, EUCHRE_DEBUG="perhaps")
    done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stdout + done.stderr == "EUCHRE_DEBUG must be on or off, not 'perhaps'.\n"


@pytest.mark.parametrize(
    "sender", ["St. Anne's <a@club.test>", '"Hélène, Inc" <a@club.test>', "Hélène <a@été.test>"]
)
def test_a_sender_that_is_let_through_can_be_sent(monkeypatch, sender):
    monkeypatch.setenv("EUCHRE_MAIL_FROM", sender)
    message = EmailMessage(from_email=load_settings()["DEFAULT_FROM_EMAIL"]).message()
    assert b"<a@" in message.as_bytes()


def test_a_public_address_is_read_as_a_browser_writes_it(monkeypatch):
    monkeypatch.setenv("EUCHRE_PUBLIC_URL", " https://Euchre.Example.org:443/ ")
    settings = load_settings()
    assert settings["CSRF_TRUSTED_ORIGINS"] == ["https://euchre.example.org"]
    assert settings["SESSION_COOKIE_SECURE"] and not settings["DEBUG"]


def test_processes_that_start_together_share_one_secret(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        secrets = set(pool.map(env.secret, ["UNSET"] * 8, [tmp_path / "secret"] * 8))
    assert secrets == {(tmp_path / "secret").read_text().strip()}
    assert [file.name for file in tmp_path.iterdir()] == ["secret"]


def test_a_secret_that_an_editor_saved_again_is_the_same_secret(tmp_path):
    secret = env.secret("UNSET", tmp_path / "secret")
    (tmp_path / "secret").write_text(f"{secret}\r\n\r\n", "utf-8-sig")
    assert env.secret("UNSET", tmp_path / "secret") == secret
