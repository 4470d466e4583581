"""One backup a day, and the thinning of old ones. Their folder is the only record of them."""

import re
import shutil
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from euchre_league.server.backups.files import back_up
from euchre_league.server.lock import locked

NAME = re.compile(r"euchre-daily-(?P<day>\d{4}-\d\d-\d\d)-(?P<site>[0-9a-f]{6})\.zip")
# How many days, weeks and months keep their last backup. Only those that have one are counted,
# so that a laptop which was off all summer loses none by being switched on.
KEPT: list[tuple[int, Callable[[date], Hashable]]] = [
    (7, lambda day: day),
    (4, lambda day: day.isocalendar()[:2]),
    (4, lambda day: (day.year, day.month)),
]


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    size: int


@dataclass(frozen=True)
class Status:
    """The last daily backup, and why the latest try failed, if it did."""

    is_on: bool
    last: Backup | None
    failure: str

    @property
    def is_well(self) -> bool:
        return not self.failure


def status() -> Status:
    last, failure = None, ""
    with suppress(OSError):  # The folder may be on a disk that is unplugged.
        if made := daily_files():
            found = (path := made[max(made)]).stat()
            last = Backup(path, datetime.fromtimestamp(found.st_mtime, UTC), found.st_size)
    if settings.DAILY_BACKUPS:
        with suppress(FileNotFoundError):
            failure = _failure_file().read_text("utf-8", "replace") or "The disk is full."
    return Status(settings.DAILY_BACKUPS, last, failure)


def daily_files() -> dict[date, Path]:
    """This site's daily backups by day, without any that a wrong clock dated in the future."""
    found = {}
    for path in settings.BACKUP_DIR.glob("euchre-daily-*.zip"):
        with suppress(ValueError):
            if (name := NAME.fullmatch(path.name)) and name["site"] == _site():
                found[date.fromisoformat(name["day"])] = path
    return {day: path for day, path in found.items() if day <= _today()}


def is_due() -> bool:
    return _today() not in daily_files() or _failure_file().exists()


def make_todays() -> Path:
    """Make today's backup unless another process has, and then thin the old ones."""
    folder: Path = settings.BACKUP_DIR
    # Any other folder may be where a disk is mounted, and making it would hide that it is not.
    if folder.is_relative_to(settings.DATA_DIR):
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
    (lock := folder / ".euchre-daily.lock").touch(mode=0o600)
    with locked(lock):
        file = folder / f"euchre-daily-{_today()}-{_site()}.zip"
        if not file.exists():
            _make(file)
        made = daily_files()
        for day in made.keys() - days_to_keep(made):
            made[day].unlink()
        _failure_file().unlink(missing_ok=True)
    return file


def days_to_keep(days: Collection[date]) -> set[date]:
    kept: set[date] = set()
    for count, period_of in KEPT:
        last_of_each = {period_of(day): day for day in sorted(days)}
        kept.update(list(last_of_each.values())[-count:])
    return kept


def note_failure(cause: str) -> None:
    with suppress(OSError):  # On a full disk the file stays empty, which still tells.
        _failure_file().write_text(cause, "utf-8")


def _make(file: Path) -> None:
    drafts = file.parent / ".euchre-daily-unfinished"
    shutil.rmtree(drafts, ignore_errors=True)  # What a killed process left.
    drafts.mkdir(mode=0o700)
    try:
        back_up(drafts / file.name)
        (drafts / file.name).replace(file)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def _site() -> str:
    """A mark of the secret, so that no other server's backups are thinned or taken for ours."""
    return salted_hmac("euchre_league.backups", "", algorithm="sha256").hexdigest()[:6]


def _today() -> date:
    return timezone.now().date()


def _failure_file() -> Path:
    return Path(settings.DATA_DIR, "backup-failure")
