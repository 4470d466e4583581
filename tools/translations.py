"""Run Django's makemessages and compilemessages with this project's options.

--check    change nothing, and fail if the catalogue or its compiled file is out of date
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("api", "euchre_league", "scoring", "templates")
CATALOGUE = "euchre_league/locale/fr/LC_MESSAGES/django.po"
COMMANDS = (
    "makemessages --locale fr --no-location --no-obsolete --no-wrap",
    "compilemessages --locale fr",
)


def update(root: Path, copy: Path) -> None:
    """Update the catalogue in a copy of the sources, where no other project's files lie about."""
    for name in SOURCES:
        if (root / name).exists():
            shutil.copytree(
                root / name, copy / name, ignore=shutil.ignore_patterns("*.pyc", "*.mo")
            )
    for command in COMMANDS:
        arguments = [*command.split(), "--settings=euchre_league.settings", "--verbosity=0"]
        subprocess.run([sys.executable, "-m", "django", *arguments], cwd=copy, check=True)


def messages(root: Path) -> set[tuple[object, ...]]:
    """The catalogue's messages, and those of its compiled file, with their French."""
    path = root / CATALOGUE
    files = {"po": polib.pofile(str(path)), "mo": polib.mofile(str(path.with_suffix(".mo")))}
    return {
        (kind, each.msgctxt, each.msgid, each.msgstr, *each.msgstr_plural.values())
        for kind, file in files.items()
        for each in file
    }


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--check"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        update(ROOT, copy := Path(scratch))
        if not arguments:
            shutil.copytree(
                (copy / CATALOGUE).parent, (ROOT / CATALOGUE).parent, dirs_exist_ok=True
            )
        elif stale := sorted({str(each[2]) for each in messages(ROOT) ^ messages(copy)}):
            sys.exit("\n".join([*stale, "Out of date. Run: python tools/translations.py"]))


if __name__ == "__main__":
    main(sys.argv[1:])
