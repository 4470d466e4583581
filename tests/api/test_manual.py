import re
import subprocess

from tests.support.processes import ROOT, program

PROMPTS = ("$ ", "> ")


def test_the_examples_in_the_manual_print_what_it_shows(server, tmp_path):
    program("curl", "curl")
    program("jq", "jq")
    blocks = re.findall(r"```console\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    lines = "".join(blocks).replace("http://127.0.0.1:8000", server.url).splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith(PROMPTS))
    shown = [line for line in lines if not line.startswith(PROMPTS)]
    command = ["bash", "-euo", "pipefail", "-c", f"export no_proxy=127.0.0.1\n{script}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert len(shown) > 5
    assert (done.stdout.splitlines(), done.returncode) == (shown, 0), done.stderr
