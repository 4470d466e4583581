"""What a released version stored is listed, and a restore makes its readers start again."""

import pytest

from tests.releases import stored
from tests.support.copies import Copy
from tests.support.processes import ROOT


@pytest.mark.sqlite
def test_a_released_league_is_copied_whole_and_its_cursor_expires_at_a_restore(
    start_server, tmp_path
):
    server = start_server(start=False, empty=True)
    stored.as_data_folder(ROOT / "tests/releases/0.3.0", server)
    [(slug,)] = server.sql("SELECT slug FROM leagues_league")
    [(key,)] = server.sql("SELECT id FROM leagues_key WHERE role = 'organiser'")
    copy = Copy(server.start().client(stored.token_of(key)), slug)
    held, whole = copy.follow(), copy.league()
    [unlisted] = held.keys() - whole.keys()  # A forgotten player's duplicate is in no other list.
    assert held[unlisted][0]["forgotten"]
    assert held == whole | {unlisted: held[unlisted]}
    assert {kind for kind, _id in copy.held} >= {"game", "season", "night", "competition"}

    server.manage("backup", backup := tmp_path / "backup.zip")
    server.stop()
    server.manage("restore", backup, "--overwrite")
    again = Copy(server.start().client(stored.token_of(key)), slug)
    assert again.follow() == copy.held
    refused = again.api.get(f"{copy.path}changes/?since={copy.cursor}")
    assert (refused.status_code, refused.json()["code"]) == (410, "cursor_expired")
