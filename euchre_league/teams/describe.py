"""Titles of rounds and matches, and scores as text."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from euchre_league.base.figures import number


def round_title(round_number: int) -> str:
    return pgettext("of a round robin", "Round %(round)s") % {"round": round_number}


def knockout_title(rounds_left: int) -> str:
    named = (pgettext("match", "Final"), _("Semi-finals"), _("Quarter-finals"))
    if rounds_left < len(named):
        return named[rounds_left]
    return _("Round of %(count)s") % {"count": 2 ** (rounds_left + 1)}


def knockout_match_title(rounds_left: int, place: int | None) -> str:
    """Return a knock-out match's title. `place` is None for a round's only match."""
    named = (pgettext("match", "Final"), _("Semi-final"), _("Quarter-final"))
    if rounds_left < len(named):
        return f"{named[rounds_left]} {place or ''}".strip()
    title = knockout_title(rounds_left)
    return _("%(round)s, match %(number)s") % {"round": title, "number": place} if place else title


def winner_of(match_title: str) -> str:
    return _("Winner: %(match)s") % {"match": match_title}


def score_text(scores: tuple[int, int] | None) -> str:
    if scores is None:
        return _("no score")
    return ("–" if min(scores) >= 0 else " – ").join(map(number, scores))
