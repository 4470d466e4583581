"""The pictures' font, and text made to fit it: Noto Sans, which has Latin, Greek and Cyrillic."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import fontpkg
from anyascii import anyascii
from django.utils.text import Truncator
from PIL import ImageFont

Font = ImageFont.FreeTypeFont
REGULAR, BOLD = 500, 750
# Long text is first narrowed and then made smaller, as (width in percent, share of its size).
SQUEEZES = [(100, 1), (88, 1), (80, 0.92), (75, 0.84), (70, 0.76), (66, 0.7)]
NO_CHARACTER = "\U0010ffff"
# Latin, Greek, Cyrillic and their symbols. The font's other scripts need a shaping library.
UNSHAPED = range(0x530), range(0x1D00, 0x2200), range(0x2212, 0x2213), range(0xA720, 0xA800)
MOST_ACCENTS = 2


@lru_cache(maxsize=64)
def font(size: int, weight: int = REGULAR, width: int = 100) -> Font:
    face = ImageFont.truetype(fontpkg.path("Noto Sans"), size)
    face.set_variation_by_axes([weight, width])
    return face


def fit(names: Sequence[str], room: float, size: int, weight: int) -> tuple[str, Font]:
    """Return the names as one text, and a font in which that is at most `room` pixels wide.

    As a last resort the longest names are cut, so that none pushes another out.
    """
    names = [drawable(name) for name in names]
    text, most = " & ".join(names), max(map(len, names))
    for width, share in SQUEEZES:
        face = font(round(size * share), weight, width)
        if face.getlength(text) <= room:
            return text, face
    while most > 1 and (length := face.getlength(text)) > room:
        most = min(most - 1, int(most * room / length) + 2)
        text = " & ".join(Truncator(name).chars(most, "…").replace(" …", "…") for name in names)
    return text, face


def drawable(text: str) -> str:
    """Return the text with no character that the font would draw as an empty box.

    Letters of other scripts are spelled in Latin ones. Emoji are left out, unless they are all
    that there is, and then their names stand for them.
    """
    kept, accents = [], 0
    for each in text:
        kind = unicodedata.category(each)[0]
        accents = accents + 1 if kind == "M" else 0
        if kind == "C" or accents > MOST_ACCENTS:  # A tall stack would run into the line above.
            continue
        if _has(each):
            kept.append(each)
        elif kind != "S":
            kept.append(anyascii(each))
    words = "".join(kept).split() or anyascii(text).replace(":", " ").replace("_", " ").split()
    return " ".join(words) or "?" * bool(text)


@lru_cache(maxsize=4096)
def _has(character: str) -> bool:
    in_range = any(ord(character) in each for each in UNSHAPED)
    return in_range and _pixels(character) != _pixels(NO_CHARACTER)


def _pixels(character: str) -> bytes:
    return bytes(font(24).getmask(character))
