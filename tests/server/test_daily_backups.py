"""Which daily backups are kept, and a backup to download. test_backups.py restores one."""

import shutil
import zipfile
from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from euchre_league.base.exceptions import Problem
from euchre_league.server.backups import daily, files


@pytest.fixture
def folder(settings, tmp_path, db):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups/daily"
    return settings.BACKUP_DIR


def test_a_server_that_runs_daily_keeps_what_the_manual_says():
    kept, ages, counts = set(), set(), set()
    for number in range(4 * 366):
        today = date(2026, 1, 1) + timedelta(number)
        kept = daily.days_to_keep(kept | {today})
        assert kept >= {today - timedelta(back) for back in range(min(number + 1, 7))}
        ages.add((today - min(kept)).days)
        counts.add(len(kept))
    assert (max(ages), max(counts)) == (92, 13)


def test_a_summer_off_thins_no_more_than_a_day_does():
    spring = {date(2026, 5, 26) - timedelta(weeks=back) for back in range(6)}
    assert daily.days_to_keep({*spring, date(2026, 10, 6)}) >= spring


def test_only_this_servers_daily_backups_are_thinned(folder):
    todays, today = daily.make_todays(), timezone.now().date()
    assert folder.stat().st_mode & 0o777 == 0o700

    def named(days_ago):
        return folder / todays.name.replace(str(today), str(today - timedelta(days_ago)))

    others = [folder / "euchre.zip", folder / "euchre-daily-2020-01-01-000000.zip", named(-9)]
    for file in [*others, *map(named, range(1, 200))]:
        file.touch()
    assert not daily.is_due()
    daily.make_todays()
    assert all(file.exists() for file in [*others, named(6)])
    assert len(daily.daily_files()) <= 13
    assert daily.status().last.path == todays
    with pytest.raises(CommandError, match="thinned as daily backups"):
        call_command("backup", named(300))


def test_a_backup_leaves_room_for_hands_and_a_failed_one_leaves_nothing(folder, monkeypatch):
    monkeypatch.setattr(files, "SPARE_BYTES", shutil.disk_usage(folder.parents[1]).total)
    with pytest.raises(CommandError, match="its disk needs"):
        daily.make_todays()
    assert [file.name for file in folder.iterdir()] == [".euchre-daily.lock"]
    assert daily.is_due()
    with pytest.raises(Problem, match="its disk needs"):
        files.fresh_backup()


def test_a_download_is_a_backup_that_leaves_no_file(folder, settings):
    with files.fresh_backup() as download, zipfile.ZipFile(download) as archive:
        assert archive.read("secret").decode().strip() == settings.SECRET_KEY
    assert list(settings.DATA_DIR.iterdir()) == []
