"""Parses typed or pasted lists of players and of teams. Every such list is read here."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import LONGEST_NAME, clean_name
from euchre_league.leagues.models import League, PlayerName
from euchre_league.leagues.near_misses import spelling

LONGEST_LIST = 50_000  # characters

# Messaging apps put these invisible marks around their own numbering.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
_BULLET = r"[-–—•*·◦▪●○‣>☐☑✓✔✅]\ufe0f?|\[[ xX]?\]"
_NUMBER = r"[#(]?\d{1,3}(?: ?[.):]+(?!\d)| ?\t| ?[-–—] )|#\d{1,3} |\(?[a-z]\) "
_MARKER = re.compile(rf"^\s*(?:(?:{_BULLET})\s*)?(?:{_NUMBER})?\s*")
_BARE_NUMBER = re.compile(r"^\d{1,3}[ -]")
_NUMBER_IN_LINE = re.compile(r" \d{1,3}[.)] ")
_DASH = re.compile(r" [-=] ?|[-=] |[–—]")
_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)")
_AND = re.compile(r"[&+/]|\s(?:and|et)\s", re.IGNORECASE)
_SPACED_AND = re.compile(r"\s(?:[&+/]|and|et)\s", re.IGNORECASE)
# The comma of "Bob Smith, Jr." is part of the name. "JR" in capitals may be a player.
_SUFFIX = r"(?:[JjSs]n?r|[JS]N?R\.|II|III|IV|[Ff]ils|[Pp]ère|Esq|Ph\.?D|M\.D)\.?"
_COMMA = re.compile(rf"[;\t]|,(?! ?{_SUFFIX}(?: ?[,;\t&+/]| and | et | ?$))")


@dataclass(frozen=True)
class TeamLine:
    """A team as listed: its name, which may be empty, then its pair and any substitutes."""

    name: str
    players: list[str]


def read_names(text: str, league: League, field: str = "names") -> list[str]:
    """Returns the cleaned names in a list, without numbering, bullets or teams' names.

    Commas part the names of a list that has one line. Among several lines, "Roy, Ana" is a name.
    """
    lines = _lines(text)
    known = _known_spellings(league)
    names = []
    for line in lines:
        team = _team_in(line)
        if len(line) <= LONGEST_NAME and spelling(line) in known:
            names.append(line)
        elif team.name and "\t" not in line and len(team.players) > 1:
            names += team.players
        elif len(lines) == 1 or _SPACED_AND.search(line):
            names += _split(line, _COMMA, _SPACED_AND)
        else:
            names.append(line)
    return [clean_name(name, field) for name in names]


def read_teams(text: str, field: str = "teams") -> list[TeamLine]:
    """Returns one team for each line. A line that names no pair, or is ambiguous, is refused."""
    teams = []
    for line in _lines(text):
        team, quoted = _team_in(line), {"line": line[:LONGEST_NAME]}
        if len(team.players) < 2:
            raise invalid(field, _("“%(line)s” doesn't name two players.") % quoted)
        # "Aces, Ana & Cy" and "Ana, Cy & Sam" look alike.
        if not team.name and len(parts := _split(line, _AND)) > 1 and _COMMA.search(parts[0]):
            detail = _("“%(line)s” can be read in two ways. Write it like “Aces: Ana & Cy, Sam”.")
            raise invalid(field, detail % quoted)
        players = [clean_name(name, field) for name in team.players]
        teams.append(TeamLine(team.name and clean_name(team.name, field), players))
    return teams


def _lines(text: str) -> list[str]:
    """Returns the lines that hold something, without their numbers and bullets."""
    spaced = (re.sub(r"[^\S\t]+", " ", line) for line in _INVISIBLE.sub("", text).splitlines())
    lines = [re.sub(r"\s*\t\s*", "\t", line).strip() for line in spaced if line.strip()]
    if len(lines) == 1 and lines[0].startswith(("1.", "1)")):
        lines = _NUMBER_IN_LINE.split(lines[0])
    # "3 Amigos" is a name, unless every line starts with a number.
    numbered = len(lines) > 1 and all(line[0].isdigit() for line in lines)
    unmarked = (_without_marker(line, numbered).strip(",; \t") for line in lines)
    return [line for line in unmarked if line]


def _without_marker(line: str, numbered: bool) -> str:
    rest = _MARKER.sub("", line, count=1)
    return _BARE_NUMBER.sub("", line) if numbered and rest == line else rest


def _team_in(line: str) -> TeamLine:
    name, colon, listed = line.rpartition(":")
    if colon:
        return TeamLine(name.strip(), _players_in(listed))
    bracketed = _BRACKETED.fullmatch(line)
    if bracketed and len(players := _players_in(bracketed[2])) > 1:
        return TeamLine(bracketed[1].strip(), players)
    if dashes := list(_DASH.finditer(line)):
        before, after = line[: dashes[-1].start()].strip(), line[dashes[-1].end() :].strip()
        for name, listed in ((before, after), (after, before)):
            if len(players := _players_in(listed)) > 1:
                return TeamLine(name, players)
        parts = _split(line, _DASH)
        return TeamLine(parts.pop(0) if len(parts) > 2 else "", parts)
    # A spreadsheet's row that holds more than a pair starts with the team's name.
    name, _tab, listed = line.partition("\t")
    if len(players := _players_in(listed)) > 1:
        return TeamLine(name, players)
    return TeamLine("", _players_in(line))


def _players_in(listed: str) -> list[str]:
    return _split(listed, _COMMA, _AND)


def _split(text: str, *separators: re.Pattern[str]) -> list[str]:
    parts = [text]
    for separator in separators:
        parts = [piece for part in parts for piece in separator.split(part)]
    return [trimmed for part in parts if (trimmed := part.strip(",; \t"))]


def _known_spellings(league: League) -> set[str]:
    names = PlayerName.objects.filter(league=league).values_list("name", flat=True)
    return {spelling(name) for name in names}
