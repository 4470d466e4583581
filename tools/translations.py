"""Keep the French catalogues: one for scoring, one for api, and one for each app.

update [APP]     bring catalogues in line with the source, and compile them
missing APP      print what has no French yet, as JSON
fill APP FILE    take French from JSON of that shape (- for standard input), and compile
check [APP]      fail on anything untranslated, fuzzy, obsolete, mismatched or stale
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
HEADER = "French for Euchre League. This translation is model-made."
METADATA = {
    "Project-Id-Version": "euchre-league",
    "Last-Translator": "model-made",
    "Language": "fr",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n > 1);",
}
# What makemessages adds to xgettext's own keywords.
KEYWORDS = (
    "gettext_noop gettext_lazy ngettext_lazy:1,2 pgettext:1c,2 npgettext:1c,2,3 "
    "pgettext_lazy:1c,2 npgettext_lazy:1c,2,3"
)
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-+#0-9.]*[sdfr]|%|\{[^{}]*\}|</?[a-z]\w*")


class Refused(Exception):
    """Something that the person running the command must put right."""


def folders(root: Path) -> dict[str, Path]:
    packages = [root / "scoring", root / "api", *sorted((root / "euchre_league").iterdir())]
    return {folder.name: folder for folder in packages if (folder / "__init__.py").exists()}


def po_path(folder: Path) -> Path:
    return folder / "locale/fr/LC_MESSAGES/django.po"


def key(entry: polib.POEntry) -> str:
    return f"[{entry.msgctxt}] {entry.msgid}" if entry.msgctxt else entry.msgid


def french(entry: polib.POEntry) -> list[str]:
    if entry.msgid_plural:
        return [entry.msgstr_plural.get(form, "") for form in (0, 1)]
    return [entry.msgstr]


def set_french(entry: polib.POEntry, forms: list[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]


def stored(folder: Path) -> polib.POFile:
    path = po_path(folder)
    return polib.pofile(str(path)) if path.exists() else polib.POFile()


def translated(folder: Path) -> dict[str, list[str]]:
    return {key(entry): french(entry) for entry in stored(folder).translated_entries()}


def extract(folder: Path) -> list[polib.POEntry]:
    """The strings in a folder's source, found as makemessages does, but leaving it untouched."""
    with tempfile.TemporaryDirectory() as scratch:
        sources = [str(path) for path in sorted(folder.rglob("*.py"))]
        for path in sorted(folder.glob("templates/**/*.*")):
            copy = Path(scratch, f"{len(sources)}-{path.name}.py")
            copy.write_text(templatize(path.read_text("utf-8"), origin=str(path)), "utf-8")
            sources.append(str(copy))
        options = ["-LPython", "--from-code=UTF-8", "--no-location", "-cTranslators", "-o-"]
        keywords = [f"--keyword={keyword}" for keyword in KEYWORDS.split()]
        done = subprocess.run(
            ["xgettext", *options, *keywords, *sources], capture_output=True, encoding="utf-8"
        )
    if done.returncode:
        raise Refused(done.stderr)
    found = polib.pofile(done.stdout.replace("charset=CHARSET", "charset=UTF-8"))
    return sorted(found, key=key)


def merged(folder: Path, root: Path) -> polib.POFile:
    """The catalogue that the source calls for, with the French known here or in any other."""
    known: dict[str, list[str]] = {}
    for source in [*folders(root).values(), folder]:
        known |= translated(source)
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header, catalogue.metadata = HEADER, dict(METADATA)
    for entry in extract(folder):
        forms = known.get(key(entry), [])
        if len(forms) == len(french(entry)):
            set_french(entry, forms)
        catalogue.append(entry)
    return catalogue


def save(folder: Path, catalogue: polib.POFile) -> None:
    path = po_path(folder)
    if catalogue or path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(catalogue), "utf-8", newline="\n")
        path.with_suffix(".mo").write_bytes(catalogue.to_binary())


def placeholders(text: str) -> tuple[set[str], list[str]]:
    """Named ones may move or repeat; those without a name must keep their order."""
    found = PLACEHOLDER.findall(text)
    return set(found), [mark for mark in found if re.fullmatch(r"%[^(%]+|\{\}", mark)]


def placeholders_match(entry: polib.POEntry) -> bool:
    one, many = placeholders(entry.msgid), placeholders(entry.msgid_plural or entry.msgid)
    forms = [placeholders(form) for form in french(entry)]
    # The French singular also covers zero, so it may show a count that the English leaves out.
    return forms[0] in (one, many) and forms[-1] == many


def unbreakable(text: str) -> str:
    """French sets a space before : ; ? ! and inside « », where a line must not break."""
    return re.sub(r" (?=[:;?!»]|%%)|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def missing(folder: Path, root: Path) -> dict[str, str | list[str]]:
    entries = merged(folder, root).untranslated_entries()
    return {key(entry): ["", ""] if entry.msgid_plural else "" for entry in entries}


def fill(folder: Path, root: Path, answers: object) -> None:
    """Store all of the answers, or none."""
    if not isinstance(answers, dict):
        raise Refused("The file must hold one JSON object, from English to French.")
    catalogue = merged(folder, root)
    entries = {key(entry): entry for entry in catalogue}
    refused = []
    for name, answer in answers.items():
        forms = answer if isinstance(answer, list) else [answer]
        entry = entries.get(name)
        if entry is None:
            refused.append(f"not in the source: {name!r}")
        elif len(forms) != len(french(entry)) or not all(isinstance(f, str) for f in forms):
            refused.append(f"needs {'two forms' if entry.msgid_plural else 'a string'}: {name!r}")
        elif all(forms):
            set_french(entry, [unbreakable(form) for form in forms])
            if not placeholders_match(entry):
                refused.append(f"placeholders differ: {name!r}")
    if refused:
        raise Refused("\n".join([*refused, "Nothing was stored."]))
    save(folder, catalogue)


def faults(folder: Path, root: Path) -> Iterator[str]:
    catalogue = stored(folder)
    wanted = {(key(entry), entry.msgid_plural) for entry in extract(folder)}
    for name, _ in sorted(wanted - {(key(entry), entry.msgid_plural) for entry in catalogue}):
        yield f"untranslated: {name!r}"
    for entry in catalogue:
        if entry.obsolete or (key(entry), entry.msgid_plural) not in wanted:
            yield f"obsolete: {key(entry)!r}"
        elif entry.fuzzy:
            yield f"fuzzy: {key(entry)!r}"
        elif not all(french(entry)):
            yield f"untranslated: {key(entry)!r}"
        elif not placeholders_match(entry):
            yield f"placeholders differ: {key(entry)!r}"
    compiled = po_path(folder).with_suffix(".mo")
    if catalogue and not (compiled.exists() and compiled.read_bytes() == catalogue.to_binary()):
        yield "stale django.mo: run update"
    yield from disagreements(folder, root)


def disagreements(folder: Path, root: Path) -> Iterator[str]:
    """Django merges all catalogues, so of two translations one would silently win."""
    ours = translated(folder)
    for app, other in folders(root).items():
        for name, forms in translated(other).items():
            if ours.get(name, forms) != forms:
                yield f"differs from {app}, which has {' / '.join(forms)!r}: {name!r}"


def run(command: str, app: str | None, file: str | None, root: Path) -> list[str]:
    """Carry out a command, and return the faults that it found."""
    chosen = folders(root)
    if not shutil.which("xgettext"):
        raise Refused("This needs xgettext, from GNU gettext (apt install gettext).")
    if app is not None or command in ("missing", "fill"):
        if app not in chosen:
            raise Refused(f"Name one of: {', '.join(chosen)}.")
        chosen = {app: chosen[app]}
    found = []
    for name, folder in chosen.items():
        if command == "update":
            save(folder, merged(folder, root))
        elif command == "missing":
            print(json.dumps(missing(folder, root), ensure_ascii=False, indent=1))
        else:
            if command == "fill":
                text = Path(file).read_bytes() if file and file != "-" else sys.stdin.read()
                fill(folder, root, json.loads(text))
            found += [f"{name}: {fault}" for fault in faults(folder, root)]
    return found


def main(arguments: list[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=["update", "missing", "fill", "check"])
    parser.add_argument("app", nargs="?")
    parser.add_argument("file", nargs="?")
    given = parser.parse_args(arguments)
    try:
        found = run(given.command, given.app, given.file, root)
    except (Refused, OSError, ValueError) as error:
        found = [str(error)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
