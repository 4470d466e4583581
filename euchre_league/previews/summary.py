"""A result in a few lines of text, for a picture, a link's description or an embedded table."""

from dataclasses import dataclass

from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

WIDTH, HEIGHT = 1200, 630
USUAL_LINES, MOST_LINES = 5, 10


@dataclass(frozen=True)
class Line:
    """A player, a team or a game's side. A side has a name for each of its players, and no rank."""

    names: tuple[str, ...]
    figure: str = ""
    rank: int | None = None
    first: bool = False

    @property
    def name(self) -> str:
        return " & ".join(self.names)


@dataclass(frozen=True)
class Summary:
    """Everything that a picture shows, so two equal summaries have the same picture."""

    title: str
    subtitle: str = ""
    lines: tuple[Line, ...] = ()
    # What the lines' figures are, such as "Wins", or how a game stands.
    caption: str = ""
    # Shown where there are no lines, or under those that are there.
    note: str = ""

    def shortened(self) -> "Summary":
        """The top of a table. Those who are level are shown together, or not at all."""
        ranked = [line for line in self.lines if line.rank] or list(self.lines)
        count = min(len(ranked), USUAL_LINES)
        if count and (last := ranked[count - 1].rank):
            above = sum((line.rank or 0) < last for line in ranked)
            level = sum(line.rank == last for line in ranked)
            count = above + level if above + level <= MOST_LINES else above or MOST_LINES
        note = self.note
        if more := len(self.lines) - count:
            note = ngettext("and %(count)s more", "and %(count)s more", more) % {"count": more}
        return Summary(self.title, self.subtitle, tuple(ranked[:count]), self.caption, note)

    def in_words(self) -> str:
        """The lines as one text: "1. Ana 61 · 2. Bo 58 · and 6 more"."""
        said = []
        for line in self.lines:
            mark = f"{line.rank}." if line.rank else "★" if line.first else ""
            said.append(f"{mark} {line.name} {line.figure}".strip())
        return joined(*said, self.note)


def joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def version_of(*state: object) -> str:
    """A short text that changes with the state, and tells nothing about it."""
    return salted_hmac("euchre_league.preview", repr(state), algorithm="sha256").hexdigest()[:12]
