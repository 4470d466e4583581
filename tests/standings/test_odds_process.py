import subprocess
import sys

import pytest

from tests.support.processes import ROOT, wait_for


def running_in_group(group):
    """The command lines of a process group's live processes."""
    listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pgid=,stat=,args="], text=True)
    rows = [line.split(maxsplit=2) for line in listing.splitlines()]
    return [args for pgid, state, args in rows if int(pgid) == group and "Z" not in state]


@pytest.mark.sqlite
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_odds_process_ends_with_the_server(start_server, ending):
    server = start_server()
    with server.client() as client:
        game = client.call("POST", "games/", {"players": ["Ana", "Bo", "Cy", "Di"]})
        wait_for(lambda: client.call("GET", f"games/{game['id']}/odds/")["odds"], "the odds")
    child = server.web.child
    assert any("spawn_main" in command for command in running_in_group(child.pid))
    getattr(child, ending)()  # Only the first process gets the signal.
    wait_for(lambda: not running_in_group(child.pid), "every process to end")
    if ending == "terminate":
        assert "Warning" not in server.log
        assert "Killing worker" not in server.log


def test_counting_hands_and_asking_for_odds_do_not_import_numpy():
    code = "import sys, scoring.odds.worker, scoring.ratings; sys.exit('numpy' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code], cwd=ROOT) == 0
