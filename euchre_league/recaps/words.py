"""The phrases that recaps are made of."""

from collections.abc import Sequence
from datetime import date

from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base import figures
from euchre_league.base.dates import date_format
from euchre_league.standings.tables import marks


def together(names: Sequence[str]) -> str:
    """Every name, as in "Ana, Bo and Cy"."""
    return str(get_text_list(list(names), _("and")))


def labelled(label: str, names: str, detail: str = "") -> str:
    said = _("%(label)s: %(names)s") % {"label": label, "names": names} if names else label
    return f"{said} ({detail})" if detail else said


def long_day(day: date) -> str:
    said = _("%(weekday)s, %(day)s") % {"weekday": date_format(day, "l"), "day": date_format(day)}
    return capfirst(said)


def points(value: float) -> str:
    said = ngettext("%(points)s point", "%(points)s points", _as_count(value))
    return said % {"points": marks.points(value)}


def wins(won: int, games: int, ties: int = 0) -> str:
    said = ngettext("%(won)s win out of %(games)s", "%(won)s wins out of %(games)s", won)
    parts = [said % {"won": won, "games": games}]
    if ties:
        parts.append(ngettext("%(count)s tie", "%(count)s ties", ties) % {"count": ties})
    return ", ".join(parts)


def count_of_games(count: int) -> str:
    return ngettext("%(count)s game", "%(count)s games", count) % {"count": count}


def count_of_players(count: int) -> str:
    return ngettext("%(count)s player", "%(count)s players", count) % {"count": count}


def count_of_nights(count: int) -> str:
    return ngettext("%(count)s night", "%(count)s nights", count) % {"count": count}


def loners(count: int) -> str:
    return ngettext("%(count)s loner", "%(count)s loners", count) % {"count": count}


def moved(places: int) -> str:
    count = abs(places)
    if places > 0:
        return ngettext("up %(count)s place", "up %(count)s places", count) % {"count": count}
    return ngettext("down %(count)s place", "down %(count)s places", count) % {"count": count}


def figure(metric: str, value: float | None) -> str:
    """The figure that ranks a row, with its unit, so that it needs no column heading."""
    if value is None:
        return figures.UNKNOWN
    shown = marks.points(value)
    match metric:
        case "wins":
            return ngettext("%(wins)s win", "%(wins)s wins", _as_count(value)) % {"wins": shown}
        case "win_rate" | "opponent_strength":
            return figures.percent(value)
        case "point_difference" | "head_to_head":
            return figures.signed(value)
        case "lone_marches":
            return loners(int(value))
        case "nights":
            return count_of_nights(int(value))
        case "rating":
            return str(round(value))
    return points(value)


def _as_count(value: float) -> int:
    """The whole number that chooses a plural. A fraction takes the plural."""
    return abs(int(value)) if value == int(value) else 2
