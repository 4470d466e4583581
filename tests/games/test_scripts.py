"""The table's bundled scripts."""

import shutil
import subprocess
from functools import partial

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


def test_the_linters_refuse_what_safari_15_lacks(tmp_path):
    node, script = program("node", "nodejs"), tmp_path / "new.js"
    script.write_text("document.forms[0].requestSubmit();\nnavigator.storage?.persist?.();\n")
    run = partial(subprocess.run, cwd=ROOT, capture_output=True, text=True)
    checked = run([node, "tools/browsers.js", script])
    assert checked.returncode == 1
    assert checked.stderr.endswith("new.js:1: requestSubmit is not in safari 15, safari_ios 15\n")
    eslint = [node, "node_modules/eslint/bin/eslint.js", "--stdin", "--stdin-filename"]
    assert "'has'" in run([*eslint, f"{SCRIPTS}/new.css"], input="p:has(b) { top: 0 }").stdout
