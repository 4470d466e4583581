import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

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
    ("EUCHRE_MAIL_FROM", "Ana", "must be an email address"),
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
