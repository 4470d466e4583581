"""`python -m tests.releases.write` keeps what this version writes, in a folder named for it.

Run it once for each release, and never change an earlier release's folder.
"""

import json
import os
import tomllib
from pathlib import Path

import django

HERE = Path(__file__).parent


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"  # A data folder of its own.
    django.setup()
    from tests.releases.sample import write_sample

    project = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text())["project"]
    folder = HERE / project["version"]
    files = write_sample()
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        text = content if isinstance(content, str) else json.dumps(content, sort_keys=True) + "\n"
        (folder / name).write_text(text, "utf-8", newline="\n")
    print(f"Wrote {', '.join(files)} in {folder}")


if __name__ == "__main__":
    main()
