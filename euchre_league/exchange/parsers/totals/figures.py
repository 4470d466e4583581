"""A cell of points, which may be a fraction or say that the player was away."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from euchre_league.exchange.parsers import cells

_FRACTION = re.compile(r"[+-]?[0-9]{1,4}(\.[0-9]+|,[0-9]{1,2})")
_AWAY = re.compile(
    r"|x+|a|ab|abs|absente?|away|out|off|dnp|did not play|n ?[ad]|ns|np|no show|sick|ill|malade"
    r"|missed|none|nil|null|nan|bye|conge|cancell?ed|annulee?|no game|holiday|vacation|snow"
)


@cells.cached
def figure(text: str) -> float | None:
    """The number in "54", "54.5" or "54*", to two decimals. In brackets it is negative."""
    text = text.rstrip("*† ")
    if (whole := cells.number(text)) is not None:
        return whole
    text = re.sub(" ?½", ".5", text.replace("−", "-"))
    return round(float(text.replace(",", ".")), 2) if _FRACTION.fullmatch(text) else None


@cells.cached
def is_away(text: str) -> bool:
    """Whether a cell is empty, a dash, "abs" or the like."""
    return bool(_AWAY.fullmatch(cells.words(text[:40])))


def total_of(figures: Iterable[float | None]) -> float:
    return round(sum(filter(None, figures)), 2)


def are_figures(texts: Sequence[str]) -> bool:
    """Whether most of a column's cells that say anything are numbers."""
    said = [text for text in texts if not is_away(text)]
    return 2 * sum(figure(text) is not None for text in said) >= len(said)


def may_be_running(rows: Iterable[Sequence[float | None]]) -> bool:
    """Whether each row's figures climb as a running total does."""
    listed = [said for row in rows if len(said := [n for n in row if n is not None]) > 1]
    climbs = all(before <= after for row in listed for before, after in pairwise(row))
    first, last = (sum(row[at] for row in listed) for at in (0, -1))
    return len(listed) > 1 and climbs and last >= 1.6 * first > 0
