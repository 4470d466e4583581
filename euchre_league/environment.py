"""Settings read from environment variables. A malformed one is refused in one line.

An address is never repeated in a refusal, since it may hold a password.
"""

import ipaddress
import os
import secrets
import tempfile
from dataclasses import dataclass
from email import policy
from email.errors import MessageError, ObsoleteHeaderDefect
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
import platformdirs

SOURCE_DIR = Path(__file__).resolve().parent.parent
SHORTEST_SECRET = 50
SWITCH = {"on": True, "true": True, "yes": True, "1": True}
SWITCH |= {"off": False, "false": False, "no": False, "0": False}

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


class SettingError(Exception):
    """Not ImproperlyConfigured, which manage.py swallows and then reports as something else."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def choice(name: str, choices: tuple[str, ...], default: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise SettingError(f"{name} must be {' or '.join(choices)}, not {text(name)!r}.")
    return value


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in SWITCH:
        raise SettingError(f"{name} must be on or off, not {text(name)!r}.")
    return SWITCH.get(value, default)


def networks(name: str) -> list[Network]:
    try:
        return [ipaddress.ip_network(word, strict=False) for word in words(name)]
    except ValueError:
        raise SettingError(
            f"{name} must list IP addresses or networks, such as 127.0.0.1 or 10.0.0.0/8, "
            f"not {text(name)!r}."
        ) from None


def _address(
    name: str, schemes: tuple[str, ...], example: str, needs_host: bool = True
) -> SplitResult | None:
    if not text(name):
        return None
    refusal = SettingError(f"{name} must be an address such as {example}")
    try:
        parts = urlsplit(text(name))
        if parts.port == 0:  # Reading the port also checks it.
            raise refusal
    except ValueError:
        raise refusal from None
    if parts.scheme not in schemes or (needs_host and not parts.hostname) or " " in parts.netloc:
        raise refusal
    return parts


def origin(name: str) -> str:
    """A site's address as a browser sends it in Origin, or "" when unset."""
    parts = _address(name, ("https", "http"), "https://euchre.example.org")
    if parts is None:
        return ""
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise SettingError(f"{name} must be only a scheme and a host, with no path or user.")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"


def redis_url(name: str) -> str:
    parts = _address(name, ("redis", "rediss"), "redis://localhost:6379/0")
    if parts and parts.path.strip("/") and not parts.path.strip("/").isdecimal():
        raise SettingError(f"{name} must end in a database number, as in redis://localhost:6379/0")
    return text(name)


def postgresql(name: str) -> dict[str, Any] | None:
    example = "postgresql://user:password@localhost/euchre"
    parts = _address(name, ("postgres", "postgresql"), example, needs_host=False)
    if parts is None:
        return None
    if not parts.path.strip("/"):
        raise SettingError(f"{name} must end in the database's name, as in {example}")
    return dict(dj_database_url.parse(text(name)))


@dataclass(frozen=True)
class MailServer:
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""
    scheme: str = "smtp"


def mail_server(name: str) -> MailServer:
    ports = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
    parts = _address(name, tuple(ports), "smtp+tls://user:password@mail.example.org")
    if parts is None:
        return MailServer()
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise SettingError(f"{name} must end at its port. Percent-encode a password's / # or ?.")
    if not (user + password).isascii():
        raise SettingError(f"{name} must have no accents in its user or password: SMTP takes none.")
    if bool(user) != bool(password):
        raise SettingError(f"{name} must have both a user and a password, or neither.")
    if not _is_host(parts.hostname or ""):
        raise SettingError(f"{name} must name a host, such as mail.example.org.")
    port = parts.port or ports[parts.scheme]
    return MailServer(parts.hostname or "", port, user, password, parts.scheme)


def mail_address(name: str, default: str) -> str:
    value = text(name) or default
    if not _is_one_mailbox(value):
        raise SettingError(
            f'{name} must be an email address, as a@example.org or "Name" <a@example.org>, '
            f"with no accent before its @, not {value!r}."
        )
    return value


def _is_one_mailbox(value: str) -> bool:
    try:
        header = policy.default.header_factory("From", value)
        [mailbox] = header.addresses
    except (MessageError, ValueError, IndexError, AttributeError):  # Its parser raises all four.
        return False
    # A full stop in a name, as in "St. Anne's", is an obsolete form that is still sent.
    sound = all(isinstance(each, ObsoleteHeaderDefect) for each in header.defects)
    plain = header.groups[0].display_name is None and value.isprintable()
    return sound and plain and mailbox.username.isascii() and _is_host(mailbox.domain)


def _is_host(name: str) -> bool:
    try:
        return bool(name.encode("idna"))
    except UnicodeError:
        return False


def folder(name: str) -> Path | None:
    return Path(text(name)).expanduser().absolute() if text(name) else None


def data_dir() -> Path:
    """The folder for the database and the secret, made if it is missing."""
    if chosen := folder("EUCHRE_DATA_DIR"):
        place = chosen
    elif (SOURCE_DIR / "manage.py").exists() and (SOURCE_DIR / "run").exists():
        place = SOURCE_DIR / "data"
    else:
        place = platformdirs.user_data_path("euchre-league", appauthor=False)
    try:
        place.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SettingError(f"EUCHRE_DATA_DIR: can't use {place}: {error.strerror}.") from None
    return place


def is_there(file: Path) -> bool:
    try:
        return file.exists()
    except OSError as error:
        raise SettingError(f"EUCHRE_DATA_DIR: can't use {file}: {error.strerror}.") from None


def secret(name: str, file: Path) -> str:
    """The secret that signs keys: the variable's, or else the file's, made on the first start."""
    source, value = name, text(name)
    if not value:
        try:
            if not file.exists():
                _make_secret(file)
            source, value = str(file), file.read_text("utf-8-sig", errors="replace").strip()
        except OSError as error:
            raise SettingError(f"EUCHRE_DATA_DIR: can't use {file}: {error.strerror}.") from None
    if len(value) < SHORTEST_SECRET:
        raise SettingError(f"{source} must hold a secret of {SHORTEST_SECRET} characters or more.")
    return value


def _make_secret(file: Path) -> None:
    handle, name = tempfile.mkstemp(dir=file.parent)  # Only its owner can read it.
    draft = Path(name)
    try:
        with os.fdopen(handle, "w") as stream:
            stream.write(secrets.token_urlsafe(64) + "\n")
            stream.flush()
            os.fsync(handle)
        # A link appears whole and never replaces, so processes that start together share a secret.
        os.link(draft, file)
    except OSError:
        if not draft.stat().st_size:
            raise
        if not file.exists():  # A memory stick's file system has no links.
            draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
