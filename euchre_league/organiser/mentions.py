"""Finds a player's names inside other text, such as "MayLee phone" or "may-lees-league"."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from django.utils.text import slugify

# A shorter spelling would be found at the start, or in the middle, of too many other words.
SHORTEST_WORD, SHORTEST_AT_START, SHORTEST_ANYWHERE = 2, 3, 5


class Letters(NamedTuple):
    """A text without case, accents, spaces or punctuation."""

    folded: str
    places: list[int]  # Where each folded letter is in the text.
    breaks: set[int]  # The offsets in `folded` at which a word starts or ends.


def spellings_of(names: Iterable[str]) -> set[str]:
    """Each name whole, as an address would spell it, and word by word."""
    found = set()
    for name in names:
        found.add(letters_of(name).folded)
        parts = (letters_of(part).folded for part in [slugify(name), *re.split(r"[\s-]", name)])
        found.update(part for part in parts if len(part) >= SHORTEST_WORD)
    return found - {""}


def with_names_replaced(text: str, spellings: set[str], instead: str) -> str:
    """The text with `instead` in place of all that may be one of the names."""
    letters = letters_of(text)
    named = {at for spelling in spellings for at in _offsets_of(spelling, letters)}
    pieces, copied = [], 0
    for at in sorted(named):
        if at - 1 not in named:
            pieces += [text[copied : letters.places[at]], instead]
        copied = letters.places[at] + 1
    return "".join([*pieces, text[copied:]])


def letters_of(text: str) -> Letters:
    folded, places, breaks = "", [], {0}
    for place, each in enumerate(text):
        if _starts_a_word(text[place - 1 : place], each):
            breaks.add(len(folded))
        for letter in unicodedata.normalize("NFKD", each.casefold()):
            if unicodedata.category(letter)[0] in "LNS":
                folded += letter
                places.append(place)
    return Letters(folded, places, breaks | {len(folded)})


def _starts_a_word(before: str, letter: str) -> bool:
    """Also true inside "MayLee" and "May2", and in scripts that use no spaces, such as Chinese."""
    both_cased = all(each.isupper() or each.islower() for each in (before, letter))
    return not both_cased or (before.islower() and letter.isupper())


def _offsets_of(spelling: str, letters: Letters) -> Iterable[int]:
    for found in re.finditer(f"(?={re.escape(spelling)})", letters.folded):
        start, end = found.start(), found.start() + len(spelling)
        whole_or_long = end in letters.breaks or len(spelling) >= SHORTEST_AT_START
        if len(spelling) >= SHORTEST_ANYWHERE or (start in letters.breaks and whole_or_long):
            yield from range(start, end)
