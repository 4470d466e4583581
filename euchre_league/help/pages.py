"""The Markdown files under docs/help/, as HTML."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from euchre_league.environment import SOURCE_DIR

CONTENTS = "README"


@dataclass(frozen=True)
class Page:
    title: str
    html: SafeString


@cache
def files(language: str) -> dict[str, Path]:
    """Each topic's file. A wheel carries them inside the package, and a checkout beside it."""
    folders = [Path(__file__).parent / "docs", SOURCE_DIR / "docs" / "help"]
    return {file.stem: file for folder in folders for file in (folder / language).glob("*.md")}


def address(topic: str, back: str) -> str:
    """A topic's address, with the page to go back to. With no topic, the list of them all."""
    listed = topic in ("", CONTENTS)
    path = reverse("help:contents") if listed else reverse("help:topic", args=[topic])
    # Left readable, so that the log still knows a secret in it, and hides it.
    return f"{path}?back={quote(back, safe='/?=')}" if back else path


def render(file: Path, back: str) -> Page:
    """A file's first heading and its HTML, where links to other files keep the way back."""
    from markdown_it import MarkdownIt  # Slow to import, and few requests need it.

    markdown = MarkdownIt("commonmark", {"html": False})
    tokens = markdown.parse(file.read_text(encoding="utf-8"))
    for token in tokens:
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs["href"] = address(str(child.attrs["href"]).removesuffix(".md"), back)
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Page(tokens[1].content, mark_safe(html))
