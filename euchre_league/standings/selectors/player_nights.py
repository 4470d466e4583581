"""One player's finished nights."""

from typing import NamedTuple

from euchre_league.leagues.models import Player
from euchre_league.standings.nights import weeks_of
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.selectors.weeks import NIGHTS_A_PAGE, SheetNight, WeekNote, notes_on
from scoring.season import Card, Tally


class PlayerNights(NamedTuple):
    tally: Tally
    held: int
    best: float | None
    lone_marches: int | None


class NightLine(NamedTuple):
    night: SheetNight
    card: Card
    dropped: bool
    note: WeekNote | None


def player_nights(view: InView, player: Player) -> PlayerNights:
    view, who = view.ranked, player.pk
    tally = view.tally_of(who)
    known = who in view.totals or tally.more_lone_marches is not None
    lone_marches = view.lone_marches_of(who) if known else None
    return PlayerNights(
        tally, view.nights_held, tally.best[0] if tally.best else None, lone_marches
    )


def night_lines(view: InView, player: Player) -> list[NightLine]:
    """The player's part in the latest nights in view, as a member or a stand-in, latest first."""
    view, who = view.ranked, player.pk
    if not view.nights_held:
        return []
    rules, tally = view.ranking.season_rules, view.tally_of(who)
    weeks = [
        week._replace(cards=[card])
        for week in weeks_of(view.counted_nights().reverse()[:NIGHTS_A_PAGE])
        for card in week.cards
        if who in (card.player, card.stand_in)
    ]
    notes = {note.column: note for note in notes_on(view, weeks)}
    return [
        NightLine(
            SheetNight.of(week),
            card,
            card.player == who and tally.drops(rules.merit(week, card)),
            notes.get(at),
        )
        for at, week in enumerate(weeks)
        for card in week.cards
    ]
