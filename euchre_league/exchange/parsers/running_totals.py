"""Works out the points of each hand or game from running totals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from operator import sub

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import Draft, ParseResult
from euchre_league.exchange.parsers.roles import MOST_SIDES
from euchre_league.exchange.parsers.table_sizes import rules_at
from scoring import legal_outcomes, rules_for
from scoring.hands import Points
from scoring.phrases import Phrase, gettext_noop

Tally = Sequence[Points | None]


@cache
def _possible_points(sides: int) -> frozenset[Points]:
    """What a hand can score for so many sides, under the usual variants if any has that many."""
    rules = [
        each for seats in range(sides, MOST_SIDES + 1) for each in rules_at(seats, sides).values()
    ]
    rules = [each for each in rules if each.variant.guessable] or rules
    quiet = {"defenders_score": False}
    offering = [each for each in rules if quiet.keys() <= each.as_dict().keys()]
    rules += [rules_for(each.variant.name, each.changed() | quiet) for each in offering]
    return frozenset(facts.points for each in rules for facts in legal_outcomes(each).values())


def _count_possible(tally: Tally) -> int:
    return sum(points in _possible_points(len(points)) for points in tally if points)


def gains(tally: Tally, start: Points | None = None) -> list[Points | None]:
    """Each hand's points, from the score so far. Those on both sides of a gap are unknown."""
    before = start or next(((0,) * len(each) for each in tally if each), None)
    points: list[Points | None] = []
    for scores in tally:
        points.append(tuple(map(sub, scores, before)) if scores and before else None)
        before = scores
    return points


def is_running(tallies: Iterable[Tally]) -> bool:
    """Whether more hands make sense as running totals than as each hand's own points."""
    sample = list(islice(tallies, 200))
    return sum(map(_count_possible, map(gains, sample))) > sum(map(_count_possible, sample))


def without_running_totals(
    drafts: list[Draft], headed: bool, reading: ParseResult
) -> Iterator[Draft]:
    """The games, after a question if the teams' scores hardly ever fall from row to row.

    It takes fewer rows to raise it where the scores are `headed` as totals.
    """
    earlier = list(_earlier_scores(drafts))
    steps = [
        now - then
        for draft, before in zip(drafts, earlier, strict=True)
        for now, then in zip(draft.final or (), before, strict=True)
        if then is not None
    ]
    tops = [max(draft.final or (0,)) for draft in drafts]
    rising = len(steps) >= max(len(drafts), 1) and sum(s >= 0 for s in steps) >= 0.8 * len(steps)
    spread = rising and max(tops) - min(tops) > 4 and 2 * max(Counter(tops).values()) <= len(tops)
    answer = "finals"
    if rising and ((spread and len(steps) > 3) or (headed and len(set(tops)) == len(tops))):
        options = {
            "finals": Phrase(gettext_noop("Each row is one game's final score")),
            "games": Phrase(gettext_noop("Each row adds a game to the totals above")),
            "hands": Phrase(
                gettext_noop("Each row adds a hand, and a game's last row is its score")
            ),
        }
        asked = gettext_noop("These scores keep rising, as running totals do. What is each row?")
        answer = reading.ask("running", Phrase(asked), options)
    goes_on = [
        all(then is not None and then <= now for now, then in zip(d.final or (), b, strict=True))
        for d, b in zip(drafts, earlier, strict=True)
    ]
    for draft, before, continued in zip(drafts, earlier, [*goes_on[1:], False], strict=False):
        if answer == "games" and draft.final:  # A total that falls has started again.
            scores = zip(draft.final or (), before, strict=True)
            draft.final = tuple(now - then if then and then <= now else now for now, then in scores)
        if answer != "hands" or not continued:
            yield draft


def _earlier_scores(drafts: list[Draft]) -> Iterator[list[int | None]]:
    """For each game, the score that each of its teams had in its last row."""
    last: dict[frozenset[str], int] = {}
    for draft in drafts:
        final = draft.final or ()
        teams = [
            frozenset(map(cells.fold, draft.players[s :: len(final)])) for s in range(len(final))
        ]
        yield list(map(last.get, teams))
        last.update(zip(teams, final, strict=True))
