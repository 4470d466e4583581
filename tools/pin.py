"""Pin requirements.txt and requirements-dev.txt from pyproject.toml.

--upgrade    also move the pins forward
--check      change nothing, and fail if they are not what pinning would give
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADER = "# Made from pyproject.toml by tools/pin.py.\n"
COMPILE = (
    "pip compile pyproject.toml -q --universal --python-version 3.11 --no-header --no-annotate"
)


def resolve(file: Path, options: list[str]) -> str:
    """uv keeps the versions that its output file already has, where they still fit."""
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(shutil.copy(file, scratch))
        command = [sys.executable, "-m", "uv", *COMPILE.split(), *options, "-o", str(draft)]
        subprocess.run(command, cwd=ROOT, check=True)
        return HEADER + draft.read_text()


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--upgrade"], ["--check"]):
        sys.exit(__doc__)
    upgrade = arguments if arguments == ["--upgrade"] else []
    for name, options in {
        "requirements.txt": [],
        "requirements-dev.txt": ["--group", "dev", "--constraint", "requirements.txt"],
    }.items():
        file = ROOT / name
        pinned = resolve(file, options + upgrade)
        if arguments != ["--check"]:
            file.write_text(pinned, newline="\n")
        elif pinned != file.read_text():
            sys.exit(f"{name} is not pinned from pyproject.toml. Run: python tools/pin.py")


if __name__ == "__main__":
    main(sys.argv[1:])
