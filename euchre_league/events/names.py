"""Helpers for attendees' names: column widths, and questions about known names."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from euchre_league.base.text import match_form
from euchre_league.events.hall import Hall
from euchre_league.events.models import Attendee
from euchre_league.leagues.models import Player
from euchre_league.leagues.near_misses import NearMiss, near_misses
from euchre_league.leagues.roster import Who, find_players

LONGEST_SHORT_NAME = 8


def are_long(people: Collection[Attendee]) -> bool:
    """Whether the board and the chart need wide columns, as they do for names with surnames."""
    return 4 * sum(len(each.name) > LONGEST_SHORT_NAME for each in people) > len(people)


@dataclass(frozen=True)
class Question:
    """A question at check-in: is the name at `index` a person who is already known?"""

    index: int
    name: str
    # None where the name is new to the league, and came earlier in the same list.
    player: Player | None
    # Checked in already, or earlier in the list, so quite likely someone else.
    already_in: bool
    # For a name that is new, those that it nearly matches. The first is `player`'s.
    near: Sequence[NearMiss] = ()

    def as_dict(self) -> dict[str, object]:
        asked = {"index": self.index, "name": self.name, "already_in": self.already_in}
        player = self.player and self.player.as_dict()
        return asked | {"player": player, "near": [each.name for each in self.near]}


def questions_about(
    state: Hall, wanted: Sequence[Who], alike: Collection[str] = ()
) -> list[Question]:
    """A question for each name that is known or repeated, and for each near miss among `alike`."""
    league = state.night.league
    known = find_players(league, wanted)
    misses = near_misses(league, list(alike)) if alike else {}
    seen: set[Who] = {each.person.pk for each in state.present if each.person}
    questions = []
    for index, who in enumerate(wanted):
        player = known.get(who)
        mark = player.pk if player else match_form(str(who))
        if isinstance(who, str) and (player or mark in seen):
            questions.append(Question(index, who, player, mark in seen))
        elif isinstance(who, str) and (near := misses.get(who)):
            first = near[0].player
            questions.append(Question(index, who, first, not first or first.pk in seen, near))
        seen.add(mark)
    return questions
