"""Parses a cell's text as a number, a name, a team or a yes."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, zip_longest

from euchre_league.base.text import LONGEST_NAME, match_form
from euchre_league.exchange.parsers.results import RowError
from scoring.phrases import gettext_noop

_MINUSES = str.maketrans(dict.fromkeys("−–—‐‑‒", "-"))
_NUMBER = re.compile(r"'?([+-]?) ?([0-9]{1,4})(?:[.,]0*)?(?: ?(?:pts?|points?)\.?)?", re.I)
_ACCOUNTANTS_MINUS = re.compile(r"\(([0-9]{1,4})(?:[.,]0*)?\)|([0-9]{1,4})(?:[.,]0*)?-")
_SCIENTIFIC = re.compile(r"[+-]?[0-9](\.[0-9]{1,20})?e\+?0?[0-3]", re.I)
_SCORE_JOINT = re.compile(r"(?<=[0-9]) ?(?:[-:/,]|to|à|a) ?(?=-?[0-9])")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# The surest joint comes first, so that "Ana & R/T" keeps its slash.
_JOINTS = [
    re.compile(joint, re.I)
    for joint in (" & ", " and | et ", r" \+ ", " / ", "&", "/", r"\+", "\n", ";", ",", " [-–] ")
]
_NO = {"", "0", "n", "no", "non", "false", "faux", "f", "none", "na", "n a"}
_BYES = {"bye", "byes", "bye week", "exempt", "exempte", "conge"}
_BYE = re.compile(r"\W*(\w+(?: week)?)[\W\d]*")
_ERROR = re.compile(r"#(N/[AD]\b|[A-Z/0]{3,8}[!?])|\bErr:[0-9]{3}|^\W*(N/A|TB[AD])\W*$", re.I)
_VISITORS = (
    r"(guest|sub|subst?itute?|visitor|spare|ghost|fill ?in|stand ?in|invitee?|remplacante?"
    r"|visiteur|visiteuse)s?"
)
_VISITOR = re.compile(rf"((an?|une?) )?{_VISITORS}\b|.* (s {_VISITORS}|sub|invitee?)( [0-9]+)?$")
_VERDICT = re.compile(r"(?:(?P<won>w|won|win|v|g)|l|lost|loss|d|p)[ ,:]+(?P<scores>[0-9].*)", re.I)
_WORD = re.compile(r"[0-9]+|[^\W\d_]+")
_ASIDE = re.compile(r"\(([^()]*)\)")

VERSUS = re.compile(r" (?:vs?\.?|versus|contre) ", re.I)
SAMPLE_ROWS = 40

cached = lru_cache(maxsize=65536)


@cached
def words(text: str) -> str:
    """Lower-case words and numbers with no accents or punctuation, for matching a vocabulary."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in parts if not unicodedata.combining(each))
    return " ".join(_WORD.findall(text.casefold()))


@cached
def number(text: str) -> int | None:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_MINUSES).split())
    if found := _NUMBER.fullmatch(text):
        return int(found[1] + found[2])
    if _SCIENTIFIC.fullmatch(text):
        return int(float(text)) if float(text).is_integer() else None
    found = _ACCOUNTANTS_MINUS.fullmatch(text)
    return -int(found[1] or found[2]) if found else None


def score(text: str) -> int:
    value = number(text)
    if value is not None:
        return value
    if not text:
        raise RowError("no_score", gettext_noop("A score is missing."))
    raise RowError(
        "bad_number", gettext_noop("“%(text)s” is not a whole number."), text=brief(text)
    )


@cached
def score_line(text: str) -> tuple[int, ...] | None:
    """The scores in "10-7" or "32 to −4". In "L 10-7", the side that lost comes first."""
    if (found := _VERDICT.fullmatch(text[:40])) and (scores := score_line(found["scores"])):
        return tuple(sorted(scores, reverse=bool(found["won"])))
    parts = _SCORE_JOINT.split(" ".join(text[:40].translate(_MINUSES).split()))
    scores = tuple(each for part in parts if (each := number(part)) is not None)
    return scores if len(scores) == len(parts) and len(scores) > 1 else None


def is_score(text: str) -> bool:
    """Whether a cell is a score such as "10-7", and not a pair of seats such as "1/3"."""
    return max(score_line(text) or (0,)) > 4


@cached
def is_no(text: str) -> bool:
    return words(text) in ("no", "non", "false", "faux")


@cached
def yes(text: str) -> bool:
    """Whether a box is ticked. People tick with anything."""
    said = words(text)
    return (said not in _NO and number(text) != 0) if said else text.strip("-–—.☐ ") != ""


@cached
def name(text: str) -> str:
    text = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


@cached
def fold(text: str) -> str:
    return match_form(name(text))


@cached
def label(text: str) -> str:
    """The same text for "3" and "3.0", or for "Aces" and "ACES"."""
    value = number(text.lstrip("#"))
    return fold(text) if value is None else str(value)


@cached
def members(text: str) -> tuple[str, ...]:
    """The players in one cell, as in "Ana & Cy" or "Ed, Flo and Ivy"."""
    if len(text) <= 4 * LONGEST_NAME and not _ERROR.search(text):
        lines = "\n".join(filter(None, map(name, text.splitlines())))
        for joint in _JOINTS:
            parts = joint.split(lines)
            if len(parts) == 2 and "," in parts[0] and "," not in parts[1]:
                parts[:1] = filter(str.strip, parts[0].split(","))
            if len(parts) > 1 and all(map(name, parts)):
                return tuple(map(name, parts))
    return (name(text),) * (2 if is_visitor(text) and re.fullmatch(r"\w+s", words(text)) else 1)


def team(text: str) -> tuple[str, ...]:
    """The two players in one cell, or the cell itself if it doesn't hold two."""
    return members(text) if len(members(text)) == 2 else (name(text),)


@cached
def is_visitor(text: str) -> bool:
    """Whether a name is "Guest", "Sub 2", "Ana's guest", "Tom (sub)" or the like."""
    return any(_VISITOR.match(words(part)) for part in (text, *_ASIDE.findall(text)))


def with_visitors_apart(players: Sequence[str]) -> tuple[str, ...]:
    """The players, where a second "Guest" at the table is "Guest 2"."""
    apart = list(players)
    for seat, player in enumerate(players):
        if is_visitor(player) and fold(player) in map(fold, apart[:seat]):
            numbered = (f"{player} {n}" for n in count(2))
            apart[seat] = next(each for each in numbered if fold(each) not in map(fold, apart))
    return tuple(apart)


@cached
def is_bye(text: str) -> bool:
    found = _BYE.fullmatch(words(text[:30]))
    return bool(found and found[1] in _BYES)


def check_no_bye(players: Sequence[str]) -> None:
    if any(map(is_bye, players)):
        raise RowError("bye", gettext_noop("This table has a bye, so it is not a game."))


def check_cells(texts: Sequence[str]) -> None:
    """Refuses a bye, and a spreadsheet's error such as #N/A, in place of a player."""
    for text in filter(_is_no_player, texts):
        check_no_bye([text])
        said = gettext_noop("“%(text)s” is not a player: the spreadsheet has no name here.")
        raise RowError("bad_players", said, text=brief(text))


@cached
def _is_no_player(text: str) -> bool:
    return is_bye(text) or bool(_ERROR.search(text))


def check_players(players: Sequence[str]) -> None:
    check_cells(players)
    seen = set()
    for player in players:
        if not fold(player).strip("?-–— "):
            raise RowError("bad_players", gettext_noop("A player's name is missing."))
        if len(player) > LONGEST_NAME:
            raise RowError(
                "bad_players",
                gettext_noop("“%(text)s” is too long for a name: %(most)s characters at most."),
                text=brief(player),
                most=LONGEST_NAME,
            )
        if fold(player) in seen:
            raise RowError(
                "bad_players", gettext_noop("%(name)s has two seats at this table."), name=player
            )
        seen.add(fold(player))


def filled(texts: Sequence[str]) -> int:
    """How many different things a row says. A merged title says one."""
    return len({*texts, ""}) - 1


def columns(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """The filled cells of each column, in the first rows."""
    return [list(filter(None, each)) for each in zip_longest(*rows[:SAMPLE_ROWS], fillvalue="")]


def content(texts: Sequence[str]) -> str:
    """What most of a column's cells are, other than dashes."""
    tests: dict[str, Callable[[str], object]] = {
        "number": lambda text: number(text) is not None,
        "scores": score_line,
        "team": lambda text: len(members(text)) > 1,
        "name": lambda text: len(text) < 40 and any(map(str.isalpha, text)),
    }
    texts = [text for text in texts if words(text)]
    fitting = (k for k, test in tests.items() if 2 * sum(map(bool, map(test, texts))) > len(texts))
    return next(fitting, "")


def brief(text: str) -> str:
    """Enough of a cell to quote in a message."""
    shown = name(text[:200])
    return shown if len(shown) <= 40 else f"{shown[:39]}…"
