"""The games on every sheet that holds results."""

from collections.abc import Iterator

from euchre_league.exchange.reading import (
    game_rows,
    hand_rows,
    headings,
    inference,
    layout,
    score_cards,
)
from euchre_league.exchange.reading.checking import check
from euchre_league.exchange.reading.findings import (
    Choices,
    Draft,
    Grid,
    Question,
    Reading,
    UnreadableError,
)
from euchre_league.exchange.reading.layout import Layout
from euchre_league.exchange.reading.records import records
from euchre_league.exchange.reading.roles import CARDS, GAMES, HANDS, TEAMS
from scoring.phrases import Phrase, gettext_noop

_READERS = {GAMES: game_rows.drafts, HANDS: hand_rows.drafts, CARDS: score_cards.drafts}


def drafts(grids: list[Grid], choices: Choices, reading: Reading) -> Iterator[Draft]:
    reading.sheets = [grid.name for grid in grids if grid.name]
    if choices.sheet:
        grids = [grid for grid in grids if grid.name == choices.sheet]
    if not grids:
        raise UnreadableError(
            "invalid", gettext_noop("There is no sheet “%(name)s”."), name=choices.sheet
        )
    found = [(grid, layout.find(grid)) for grid in grids]
    main, usual = max(found, key=lambda each: (bool(each[1].shape), len(each[0].rows)))
    headed = bool(usual.shape) and not usual.from_content
    for grid, plan in found:
        if choices.columns and plan.headings == usual.headings:
            plan = plan.with_roles(choices.columns)
        elif plan.shape:
            plan = _paired(grid, plan, reading)
        if grid is main:
            reading.shape, reading.columns = plan.shape or "", layout.columns(grid, plan)
        # Beside sheets with a clear header, one that only resembles results is likely standings.
        if plan.shape and not (headed and plan.from_content):
            yield from _READERS[plan.shape](records(grid, plan, reading), reading)
        elif grid is main:
            reading.questions.append(_what_are_the_columns())
        else:
            reading.note(
                gettext_noop("No results were recognised on the sheet “%(name)s”."), name=grid.name
            )


def _what_are_the_columns() -> Question:
    asked = gettext_noop(
        "Say what each column is. A sheet needs the players, "
        "and either the scores or who called and how each hand went."
    )
    return Question("columns", Phrase(asked), required=True)


def _paired(grid: Grid, plan: Layout, reading: Reading) -> Layout:
    """Four players in a row may be two pairs, or sit clockwise. Hands can show which."""
    if plan.from_content:
        reading.note(gettext_noop("The columns were told apart by what they hold. Check them."))
    if not headings.pairs_are_assumed(plan.headings, plan.roles):
        return plan
    clockwise = plan.with_roles(["seat" if role in TEAMS else role for role in plan.roles])
    if headings.first_sits_with_third(plan.headings) or (
        plan.shape == HANDS and _faults(grid, clockwise) <= _faults(grid, plan)
    ):
        reading.note(gettext_noop("The first and third players are taken to be partners."))
        return clockwise
    reading.note(gettext_noop("The first two players are taken to be partners."))
    return plan


def _faults(grid: Grid, plan: Layout) -> int:
    trial = Reading()
    sample = grid._replace(rows=grid.rows[: plan.first + 500])
    tried = list(hand_rows.drafts(records(sample, plan, trial), trial))
    inference.settle(tried, Choices(), trial)
    for draft in tried:
        check(draft, False, trial)
    # Any run of outcomes makes a game of so many hands, but few runs end on a target.
    return 2 * len(trial.problems) + sum("hands" in (draft.options or {}) for draft in tried)
