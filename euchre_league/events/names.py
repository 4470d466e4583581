"""Names at a night: pasted lists, the room they need, and the question that a known one raises."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from euchre_league.base.text import alphabetical, match_form
from euchre_league.events.hall import Hall
from euchre_league.events.models import Attendee
from euchre_league.leagues.models import Player
from euchre_league.leagues.roster import Who, find_players, roster_of

LONGEST_SHORT_NAME = 8
_BULLET = re.compile(r"^\s*(\d{1,3}\s*[.):\t]|[-–•*·]\s|•)\s*")


def pasted_names(text: str) -> list[str]:
    """A name a line, with any numbering dropped. One lone line may list several."""
    lines = [line for line in text.splitlines() if match_form(line)]
    if len(lines) == 1:
        lines = re.split(r"[,;\t]", _BULLET.sub("", lines[0]))
    names = (" ".join(_BULLET.sub("", line).split()).strip(",; ") for line in lines)
    return [name for name in names if match_form(name)]


def are_long(people: Collection[Attendee]) -> bool:
    """Whether the board and the chart need wide columns, as they do for names with surnames."""
    return 4 * sum(len(each.name) > LONGEST_SHORT_NAME for each in people) > len(people)


@dataclass(frozen=True)
class Question:
    """Is the name at this place in the list the same person as the one already there?"""

    index: int
    name: str
    # None where the name is new to the league, and came earlier in the same list.
    player: Player | None
    # Checked in already, or earlier in the list, so quite likely someone else.
    already_in: bool


def questions_about(hall: Hall, wanted: Sequence[Who], alike: bool = False) -> list[Question]:
    """With `alike`, a new name that differs from a player's only by its accents is asked about."""
    known = find_players(hall.night.league, wanted)
    roster = roster_of(hall.night.league) if alike else []
    by_letters = {unaccented(each.name): each for each in roster}
    seen: set[Who] = {each.person.pk for each in hall.present if each.person}
    questions = []
    for index, who in enumerate(wanted):
        player = known.get(who) or by_letters.get(unaccented(str(who)))
        mark = player.pk if player else match_form(str(who))
        if isinstance(who, str) and (player or mark in seen):
            questions.append(Question(index, who, player, mark in seen))
        seen.add(mark)
    return questions


def unaccented(name: str) -> str:
    """So that "emile" finds Émile."""
    return alphabetical(match_form(name))[0]
