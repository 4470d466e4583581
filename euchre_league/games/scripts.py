"""A script's modules, joined into one file when it is first asked for.

Sent one by one, the table's thirty modules cost twice the bytes and many round trips. They stay
plain ES modules, which keep to what is read here: named and `* as` imports, exported functions
and constants, and no cycles.
"""

import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.urls import reverse

SOURCES = Path(__file__).resolve().parent / "static/games"
FOR_PAGES = {"table": "table/main.js", "waiting": "app/waiting.js"}
WORKER = "app/keeping.js"

_IMPORT = re.compile(
    r'^import (?:(?:\* as (\w+)|(\{(?:\s*\w+,)*\s*\w*\s*\})) from )?"(\.[\w./-]+)";$', re.M
)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.M)
_COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n|/\*\*(?:[^*]|\*(?!/))*\*/\n)?", re.M)


def release() -> str:
    """A hash of all static files."""
    return str(staticfiles_storage.manifest_hash)  # type: ignore[attr-defined]


def address_of(name: str) -> str:
    return reverse("games:script", args=[release(), name])


def joined(entry: str) -> str:
    return (join if settings.DEBUG else _joined_once)(SOURCES / entry)


def join(entry: Path) -> str:
    """Each module becomes a function that runs once, after those that it imports."""
    names: dict[Path, str] = {}
    parts = ['"use strict";']

    def add(path: Path) -> str:
        def bind(found: re.Match[str]) -> str:
            module, wanted = add((path.parent / found[3]).resolve()), found[1] or found[2]
            return f"const {wanted} = {module};" if wanted else ""

        if path not in names:
            code = _IMPORT.sub(bind, path.read_text("utf-8"))
            exported = ", ".join(found[2] for found in _EXPORT.finditer(code))
            code = _EXPORT.sub(r"\1", code)
            if unread := re.search(r"^(import|export) .*", code, re.M):
                raise ValueError(f"{path.name} can't be joined: {unread[0]}")
            names[path] = f"${len(names)}"
            code = _COMMENT_OR_INDENT.sub("", code)
            parts.append(f"const {names[path]} = (() => {{{code}return {{{exported}}};\n}})();")
        return names[path]

    add(entry)
    return "\n".join(parts)


_joined_once = cache(join)
