"""Titles of rounds and matches, and scores and a table's rules as text."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from euchre_league.base.figures import number
from euchre_league.teams.models import Competition
from euchre_league.teams.table_rules import METRICS
from scoring.seating import layouts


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


def loser_of(match_title: str) -> str:
    return _("Loser: %(match)s") % {"match": match_title}


def part_title(part: str) -> str:
    """Return the name of a part of a double knock-out."""
    return {
        layouts.WINNERS: _("Winners' side"),
        layouts.LOSERS: _("Losers' side"),
        layouts.FINAL: pgettext("match", "Final"),
        layouts.SECOND_FINAL: _("Second final"),
    }[part]


def table_rules(competition: Competition) -> str:
    """Say what results are worth, and what orders the table."""
    said = [_("League points: %(win)s for a match won, and %(tie)s for a tie.")]
    if competition.points["game"]:
        said.append(_("Each game won adds %(game)s."))
    said.append(_("Teams are ranked by %(order)s."))
    order = _(", then ").join(str(METRICS[name]) for name in competition.ranked_by)
    return " ".join(said) % {**competition.points, "order": order}


def score_text(scores: tuple[int, int] | None) -> str:
    if scores is None:
        return _("no score")
    return ("–" if min(scores) >= 0 else " – ").join(map(number, scores))
