"""The pages' modules, joined into one file."""

import subprocess

import pytest

from euchre_league.games import scripts
from tests.support.processes import program


def write(folder, **modules):
    for name, code in modules.items():
        (folder / f"{name}.js").write_text(code)
    return folder / "main.js"


def test_joined_modules_run_once_each_and_keep_their_own_names(tmp_path):
    entry = write(
        tmp_path,
        count="// Counts.\nlet n = 0;\n/**\n * One more.\n */\nexport const next = () => ++n;\n",
        first='import { next } from "./count.js";\nconst n = next();\n'
        "export function told() {\n  /** @type {string} */ const site = 'http://a';\n"
        "  return `${site} ${n}`;\n}\n",
        main='import {\n  next,\n} from "./count.js";\nimport * as first from "./first.js";\n'
        'import "./first.js";\nconst n = next();\nconsole.log(first.told(), n);\n',
    )
    code = scripts.join(entry)
    assert "Counts" not in code and "One more" not in code
    ran = subprocess.check_output([program("node", "nodejs")], input=code, text=True)
    assert ran == "http://a 1 2\n"


@pytest.mark.parametrize(
    "line", ["export let n = 0;", "export default 1;", 'import { a as b } from "./count.js";']
)
def test_what_would_not_work_when_joined_is_refused(tmp_path, line):
    with pytest.raises(ValueError, match=r"main\.js can't be joined"):
        scripts.join(write(tmp_path, main=f"{line}\n", count="export const a = 1;\n"))


def test_a_script_is_kept_for_good_and_an_old_address_gets_no_new_code(client):
    answer = client.get(scripts.address_of("table"))
    assert answer["Cache-Control"] == "public, max-age=31536000, immutable"
    assert answer["Content-Type"] == "text/javascript; charset=utf-8"
    assert client.get("/app/scripts/0123456789/table.js").status_code == 404
    assert client.get(scripts.address_of("other")).status_code == 404


def test_the_service_worker_is_checked_at_each_visit_and_names_this_release(client):
    answer = client.get("/service-worker.js")
    assert "no-cache" in answer["Cache-Control"]
    assert scripts.address_of("table") in answer.text
