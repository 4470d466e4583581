"""The games on every sheet that holds results."""

from collections.abc import Iterator

from euchre_league.exchange.parsers import (
    detection,
    game_rows,
    hand_rows,
    layout,
    questions,
    rosters,
    score_cards,
)
from euchre_league.exchange.parsers.layout import Layout
from euchre_league.exchange.parsers.records import records
from euchre_league.exchange.parsers.results import (
    Draft,
    Grid,
    ParseResult,
    Question,
    UnreadableError,
)
from euchre_league.exchange.parsers.roles import CARDS, GAMES, HANDS
from euchre_league.exchange.parsers.table_sizes import USUAL
from scoring.phrases import Phrase, gettext_noop

_READERS = {GAMES: game_rows.drafts, HANDS: hand_rows.drafts, CARDS: score_cards.drafts}


def drafts(grids: list[Grid], reading: ParseResult) -> Iterator[Draft]:
    choices = reading.choices
    reading.sheets = [grid.name for grid in grids if grid.name]
    found = [each for grid in grids for each in detection.sections(grid)]
    others = [grid for grid, plan in found if not plan.shape]
    found = [(grid, plan) for grid, plan in found if (choices.sheet or grid.name) == grid.name]
    if not found:
        raise UnreadableError(
            "invalid", gettext_noop("There is no sheet “%(name)s”."), name=choices.sheet
        )
    main, usual = max(found, key=_weight)
    roster = rosters.read(grid for grid in others if grid is not main)
    headed = bool(usual.shape) and not usual.from_content
    for grid, plan in found:
        plan = plan._replace(roster=roster)
        # Beside sheets with a clear header, one that only resembles results is likely standings.
        skipped = headed and (plan.from_content or plan.winners_only > usual.winners_only)
        if choices.columns and plan.headings == usual.headings:
            plan = plan.with_roles(choices.columns)
            plan = plan._replace(winners_only=not plan.shape and plan.names_winners())
        elif plan.shape and not skipped:
            if plan.from_content:
                reading.note(
                    gettext_noop("The columns were told apart by what they hold. Check them.")
                )
            plan = questions.with_scores(questions.with_partners(grid, plan, reading), reading)
        if grid is main:
            reading.shape, reading.columns = plan.shape or "", layout.columns(grid, plan)
        if plan.shape and not skipped:
            yield from _READERS[plan.shape](records(grid, plan, reading), reading)
        elif grid is not main:
            reading.note(
                gettext_noop("No results were recognised on the sheet “%(name)s”."), name=grid.name
            )
        elif grid.rows[plan.first :]:
            reading.questions.append(
                Question("columns", _what_is_missing(grid, plan), required=True)
            )


def _weight(section: tuple[Grid, Layout]) -> tuple[bool, bool, int]:
    grid, plan = section
    return bool(plan.shape), not plan.winners_only, len(grid.rows)


def _what_is_missing(grid: Grid, plan: Layout) -> Phrase:
    """The cause for which a sheet gives no games, and what the organiser can do."""
    kinds = plan.contents(grid)
    free = [kind for kind, role in zip(kinds, plan.roles, strict=True) if role not in layout.LABELS]
    names, numbers = free.count("name") + 2 * free.count("team"), free.count("number")
    asked = Phrase(
        gettext_noop(
            "Say what each column is. A sheet needs the players, "
            "and either the scores or who called and how each hand went."
        )
    )
    if "scores" in free or (numbers > 1 and names >= USUAL.seats) or not (names or numbers):
        return asked
    if numbers and names < USUAL.seats:
        cause = gettext_noop(
            "This sheet seems to hold totals. It names no opponents, so it gives no games."
        )
    elif numbers:
        cause = gettext_noop(
            "This sheet gives only one side's score, and a game needs each side's."
        )
    else:
        cause = gettext_noop(
            "This sheet names players but gives no scores, as a seating chart does."
        )
    return Phrase("%(first)s %(next)s", first=Phrase(cause), next=asked)
