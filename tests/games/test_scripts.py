"""The table's bundled scripts."""

import shutil
import subprocess

from django.templatetags.static import static

from tests.support.processes import ROOT, program

SCRIPTS = "euchre_league/games/static/games"


def test_the_check_fails_once_a_source_has_changed(tmp_path):
    shutil.copytree(ROOT / SCRIPTS, tmp_path / SCRIPTS)
    command = [program("node", "nodejs"), ROOT / "tools/bundle.js", "--check"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0

    with (tmp_path / SCRIPTS / "table/replay.js").open("a") as module:
        module.write("console.log(1);\n")
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 1
    assert checked.stderr == f"{SCRIPTS}/bundles/table.js is stale. Run: npm run bundle\n"


def test_the_service_worker_is_checked_at_each_visit_and_names_this_release(client):
    answer = client.get("/service-worker.js")
    assert "no-cache" in answer["Cache-Control"]
    assert static("games/bundles/table.js") in answer.text
    assert client.get("/app/status/").json()["release"] in answer.text
