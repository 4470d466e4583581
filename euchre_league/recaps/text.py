"""A recap as plain text, for a chat or a feed."""

from collections.abc import Sequence

from django.utils.translation import ngettext

from euchre_league.recaps import words
from euchre_league.recaps.recap import Line, Recap, Section

PLACES = 3
MATCHES = 12


def top(lines: Sequence[Line], places: int) -> Sequence[Line]:
    """The lines down to a place, with all who share it. Matches have no places."""
    return [line for line in lines if line.rank and line.rank <= places] or lines[:MATCHES]


def as_text(recap: Recap) -> str:
    """The whole recap, short enough to read in a chat. The link is added by whoever sends it."""
    parts = [
        [recap.league.name, recap.title, recap.when],
        [recap.headline],
        *map(section_as_text, recap.results),
        [words.labelled(each.title, each.who, each.detail) for each in recap.mentions],
        *map(section_as_text, recap.tables),
    ]
    return "\n\n".join("\n".join(filter(None, part)) for part in parts if part)


def section_as_text(section: Section) -> list[str]:
    shown = top(section.lines, PLACES)
    lines = [section.title, *map(_line_as_text, shown)]
    if not shown[0].rank and (more := len(section.lines) - len(shown)):
        lines.append(and_more(more))
    return lines


def and_more(count: int) -> str:
    return ngettext("and %(count)s more", "and %(count)s more", count) % {"count": count}


def _line_as_text(line: Line) -> str:
    name = f"{line.rank}. {line.name}" if line.rank else line.name
    return ", ".join(
        filter(None, [name, line.figure, words.moved(line.movement) if line.movement else ""])
    )
