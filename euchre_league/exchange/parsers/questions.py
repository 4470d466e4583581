"""Settles who plays with whom and whose each score is, from the headings or by a question."""

from euchre_league.exchange.parsers import cells, hand_rows, inference, side_by_side, sides
from euchre_league.exchange.parsers.game_rows import ask_side
from euchre_league.exchange.parsers.layout import Layout
from euchre_league.exchange.parsers.records import records
from euchre_league.exchange.parsers.results import Grid, ParseResult
from euchre_league.exchange.parsers.roles import HANDS, PEOPLE, POINTS, SCORES, STARTS, TEAMS
from euchre_league.exchange.parsers.validate import check
from euchre_league.exchange.parsers.vocabulary import parse
from scoring.phrases import Phrase, all_of, gettext_noop


def with_partners(grid: Grid, layout: Layout, reading: ParseResult) -> Layout:
    """Players in a row may be in teams, or sit clockwise. Headings or hands may show which."""
    people = layout.parsed(*TEAMS)
    scores = list(layout.parsed(*SCORES, *POINTS).values())
    teams = [role for role in TEAMS if role in layout.roles]
    if len(people) <= len(teams) or len(people) % len(teams) or sides.split(people, scores):
        return layout
    turns = {index: teams[at % len(teams)] for at, index in enumerate(people)}
    readings = {
        "side_by_side": layout,
        "clockwise": layout.with_roles([turns.get(i, r) for i, r in enumerate(layout.roles)]),
    }
    if layout.shape == HANDS and "partners" not in reading.choices.answers:
        faults = {name: _faults(grid, each, reading) for name, each in readings.items()}
        if len(set(faults.values())) > 1:
            reading.note(gettext_noop("Who played with whom is worked out from the hands."))
            return readings[min(faults, key=faults.__getitem__)]
    names = [cells.brief("".join(texts[:1])) for texts in layout.samples(grid)]
    options = {
        name: Phrase(
            gettext_noop("%(first)s against %(second)s"),
            first=all_of([names[i] for i in each.parsed(TEAMS[0])]),
            second=all_of([all_of([names[i] for i in each.parsed(role)]) for role in teams[1:]]),
        )
        for name, each in readings.items()
    }
    asked = Phrase(gettext_noop("The headings don't show partners. Who played the first game?"))
    return readings[reading.ask("partners", asked, options)]


def _faults(grid: Grid, layout: Layout, reading: ParseResult) -> int:
    trial = ParseResult(choices=reading.choices)
    sample = grid._replace(rows=grid.rows[: layout.first + 500])
    tried = list(hand_rows.drafts(records(sample, with_scores(layout, trial), trial), trial))
    inference.settle(tried, trial)
    for draft in tried:
        check(draft, False, trial)
    # Any run of outcomes makes a game of so many hands, but few runs end as the league's do.
    return 2 * len(trial.problems) + len(trial.notes)


def with_scores(layout: Layout, reading: ParseResult) -> Layout:
    """Gives each score to the side that its heading names, or else in the teams' order."""
    roles, places, labels = list(layout.roles), layout.places(), layout.side_labels()
    order = sorted(range(len(labels)), key=lambda side: places.get(TEAMS[side], [side]))
    for family in (SCORES, POINTS, STARTS):
        for columns in zip(*(places[role] for role in family if role in places), strict=False):
            headings = [parse(side_by_side.without_game(layout.headings[i])) for i in columns]
            named = [sides.side_of(each, labels) for each in headings]
            if len(columns) != len(labels):
                continue
            if len(set(named) - {None}) < max(len(named) - named.count(None), 1):
                words = frozenset[str]().union(*(each.labels for each in headings))
                beside = set(PEOPLE).intersection(roles[columns[0] : columns[-1]])
                named = [None] * len(named)
                if (
                    headings[0].labels != headings[1].labels
                    and not beside
                    and "winner" not in words
                ):
                    named[0] = ask_side(layout.headings[columns[0]], layout, reading)
            free = (side for side in order if side not in named)
            for index, side in zip(columns, named, strict=True):
                roles[index] = family[next(free) if side is None else side]
    return layout._replace(roles=roles)
