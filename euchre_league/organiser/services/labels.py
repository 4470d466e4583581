"""Finding a player's names inside other things' names, such as a key called "Ana's phone"."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet

from euchre_league.base.text import LONGEST_NAME, match_form
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.organiser.finding import names_of
from euchre_league.teams.models import Team


class Label(NamedTuple):
    row: QuerySet[Any]
    before: str
    after: str


def labels_naming(league: League, player: Player, instead: str) -> Iterator[Label]:
    """Whole words only, and not within another player's name: Ana is not in "Ana B's phone"."""
    own = names_of(player)
    matches = {match_form(name) for name in own}
    others = PlayerName.objects.filter(league=league).exclude(match__in=matches)
    longer = [each.name for each in others if any(match in each.match for match in matches)]
    names = sorted([*own, *longer], key=len, reverse=True)
    choices = "|".join(re.sub("['’]", "['’]", re.escape(name)) for name in names)
    pattern = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])", re.IGNORECASE)
    spared = {match_form(name) for name in longer}

    def swap(found: re.Match[str]) -> str:
        return found[0] if match_form(found[0]) in spared else instead

    for rows in _named_things(league) if own else ():
        for pk, before in rows.exclude(name="").values_list("pk", "name"):
            if (after := pattern.sub(swap, before)) != before:
                yield Label(rows.model.objects.filter(pk=pk), before, after[:LONGEST_NAME])


def _named_things(league: League) -> list[QuerySet[Any]]:
    return [
        League.objects.filter(pk=league.pk),
        league.seasons.all(),
        league.keys.all(),
        league.nights.all(),
        league.competitions.all(),
        Team.objects.filter(competition__league=league),
    ]
