import re
from io import BytesIO
from zipfile import ZipFile

from euchre_league.server.backups import daily
from tests.support.organising import words


def test_a_downloaded_backup_holds_the_leagues_and_is_in_their_logs(server):
    league, host = server.make_league(), server.client()
    link = re.search(r"/host/open/\S+", server.manage("host_link").stdout)[0]
    assert league["slug"] in host.get(link).text
    form = {"which": "now", "csrfmiddlewaretoken": host.cookies["csrftoken"]}
    answer = host.post("/host/backup/", data=form)
    assert "attachment" in answer.headers["Content-Disposition"]
    assert "no-store" in answer.headers["Cache-Control"]
    assert league["slug"].encode() in ZipFile(BytesIO(answer.content)).read("euchre.sqlite3")
    log = server.client(league["organiser_key"]).call("GET", f"leagues/{league['slug']}/log/")
    assert log["results"][0]["text"].startswith("The host downloaded a backup")


def test_a_restore_does_not_bring_back_a_hosts_link_that_was_replaced(start_server, tmp_path):
    server = start_server()
    leaked = re.search(r"/host/open/\S+", server.manage("host_link").stdout)[0]
    server.manage("backup", backup := tmp_path / "backup.zip")
    server.stop()
    server.manage("host_link")
    assert "host_link prints a new one" in server.manage("restore", backup).stdout
    assert server.start().client().get(leaked).status_code == 404


def test_the_last_daily_backup_is_shown_and_downloaded(host, club, settings, tmp_path, monkeypatch):
    settings.BACKUP_DIR = tmp_path
    refused = host.post("/host/backup/", {"which": "daily"}, follow=True)
    assert "No daily backup can be read" in words(refused)
    assert club.log() == []
    monkeypatch.setattr(daily, "back_up", lambda file: file.write_bytes(b"today's"))
    daily.make_todays()
    assert "Last backup" in words(host.get("/host/"))
    assert host.post("/host/backup/", {"which": "daily"}).getvalue() == b"today's"
