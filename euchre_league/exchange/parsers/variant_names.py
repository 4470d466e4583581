"""Finds the variant that a cell or a title names, by the variants' own words."""

import gettext
from functools import cache
from importlib.resources import files

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import Title
from scoring import VARIANTS

# The sandbox has no Django, so the catalogue is read directly.
_FRENCH = gettext.translation("django", str(files("euchre_league") / "locale"), ["fr"])


def in_cell(text: str) -> str | None:
    return _named_in(text, tuple(VARIANTS))


@cells.cached
def _named_in(text: str, variants: tuple[str, ...]) -> str | None:
    """The variant with the most words, and then letters, of a name in this text."""
    said = f" {_bare(text)} "
    found = [
        (len(words.split()), len(words), name)
        for name in variants
        for words in _names_of(name)
        if f" {words} " in said
    ]
    return max(found)[-1] if found else None


def in_title(title: Title) -> str | None:
    """The variant of a title such as "Bid euchre night". A line without "euchre" names none."""
    lines = _lines_about_euchre(title.text, title.heading)
    return next(filter(None, map(in_cell, lines)), None)


@cells.cached
def _lines_about_euchre(*titles: str) -> list[str]:
    return [line for each in titles for line in each.split(" | ") if "euchre" in cells.words(line)]


@cache
def _names_of(name: str) -> set[str]:
    variant = VARIANTS[name]
    written = (name, variant.title, _FRENCH.gettext(variant.title), *variant.aliases)
    return set(filter(None, map(_bare, written)))


def _bare(text: str) -> str:
    return " ".join(word for word in cells.words(text).split() if word != "euchre")
