"""Sums up what a sheet of totals would add to a league."""

from collections import defaultdict
from typing import Any

from django.utils.translation import gettext as _

from euchre_league.exchange.imports.totals.identity import FileCard
from euchre_league.exchange.imports.totals.plan import make_plan
from euchre_league.exchange.models import Import
from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import Card, ParseResult
from euchre_league.leagues.roster import find_players

Json = dict[str, Any]

FIRST_NIGHTS, LEADERS = 50, 5
BYTES_A_NIGHT, BYTES_A_TOTAL = 2000, 300


def file_nights(reading: ParseResult, hidden: dict[str, str]) -> list[Any]:
    """Each night as JSON: its day and its cards. `hidden` renames forgotten players."""

    def plain(card: Card) -> FileCard:
        name, member = (hidden.get(each, each) for each in (card.player, card.plays_for))
        return FileCard(*card.place, name, card.points, card.lone_marches, member)

    return [[each.day and str(each.day), list(map(plain, each.cards))] for each in reading.nights]


def overview(made: Import, nights: list[Any]) -> Json:
    """The first of the nights to add to, their span of days, their leaders and new players."""
    plan = make_plan(made, nights)
    points: dict[str, float] = defaultdict(float)
    for card in (card for _day, cards in plan.added for card in cards):
        points[card.plays_for or card.name] += card.points
    names = dict.fromkeys(
        n for _day, own in nights for c in own for n in (c.name, c.plays_for) if n
    )
    known = find_players(made.league, names)
    ranked = [n for n in points if not (known[n].guest if n in known else cells.is_visitor(n))]
    leaders = sorted(ranked, key=lambda name: (-points[name], name))[:LEADERS]
    days = [str(day) for day, _cards in plan.added]
    return plan.summary | {
        # The task that stores the nights doesn't know the organiser's language.
        "night_name": _("Euchre night"),
        "new_players": [name for name in names if name not in known],
        "undated": sum(each.day is None and each.night is None for each in plan.nights),
        "nights": [
            {
                "day": str(day),
                "players": len(cards),
                "first": [
                    [c.name, c.points] for c in sorted(cards, key=lambda c: -c.points)[:LEADERS]
                ],
            }
            for day, cards in plan.added[:FIRST_NIGHTS]
        ],
        "days": [min(days), max(days)] if days else [],
        "leaders": [{"name": name, "points": round(points[name], 2)} for name in leaders],
        "size": BYTES_A_NIGHT * len(nights) + BYTES_A_TOTAL * sum(len(own) for _day, own in nights),
    }
