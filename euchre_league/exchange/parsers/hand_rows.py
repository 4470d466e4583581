"""A row a hand: the game, its players, who called and how it went."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from euchre_league.exchange.parsers import cells, running_totals
from euchre_league.exchange.parsers.drafts import seated, start_draft, substitutes_in
from euchre_league.exchange.parsers.hand_groups import Rows, gather
from euchre_league.exchange.parsers.outcomes import read_deal, report_respelling
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import Deal, Draft, ParseResult, RowError
from euchre_league.exchange.parsers.roles import POINTS, SCORES
from euchre_league.exchange.parsers.table_sizes import Seating
from scoring.hands import Points


def drafts(records: Iterable[Record], reading: ParseResult) -> Iterator[Draft]:
    games = gather(records, reading)
    running = running_totals.is_running(_tally(game) for game in games)
    for game in games:
        try:
            if game.fault and not game.seating:
                raise game.fault
            draft = start_draft(game.rows[0][0], _settled_players(game, reading), reading)
            draft.substitutes = substitutes_in(game.rows[0][0]["substitutions"], len(draft.players))
        except RowError as error:
            reading.problems.append(error.at(game.rows[0][0].place))
            continue
        if game.rows[0][1]:
            seated(game.rows[0][0], reading)  # Reports a team that is too large, once a game.
        points = _points(game, draft, running)
        draft.deals = [
            read_deal(record, draft, each, reading)
            for (record, _), each in zip(game.rows, points, strict=True)
        ]
        yield _seated_by_the_deal(draft)


def _tally(game: Rows, roles: Sequence[str] = SCORES) -> list[Points | None]:
    sides = (game.seating or Seating()).sides
    return [_numbers(record, roles[:sides]) for record, _ in game.rows]


def _settled_players(game: Rows, reading: ParseResult) -> Seating:
    """The seating that most of a game's rows give. Other spellings are reported."""
    named = [(record, seating) for record, seating in game.rows if seating]
    spellings = Counter(tuple(map(cells.fold, seating.players)) for _, seating in named)
    if len(spellings) < 2:
        return game.seating or Seating()
    usual = spellings.most_common(1)[0][0]
    settled = next(each for _, each in named if tuple(map(cells.fold, each.players)) == usual)
    for record, (players, *_) in named:
        folded = set(map(cells.fold, players))
        missing = [name for name in settled.players if cells.fold(name) not in folded]
        strange = [name for name in players if cells.fold(name) not in usual]
        for written, meant in zip(strange, missing, strict=False):
            report_respelling(reading, record, written, meant)
    return settled


def _numbers(record: Record, roles: Sequence[str]) -> Points | None:
    if record["scores"] and roles[0] in SCORES:
        line = cells.score_line(record["scores"])
        return record.by_side(line) if line and len(line) == len(roles) else None
    texts = [record[role] for role in roles]
    values = tuple(
        v for text in texts if (v := cells.number((text.strip("-–") and text) or "0")) is not None
    )
    return values if any(texts) and len(values) == len(roles) else None


def _points(game: Rows, draft: Draft, running: bool) -> list[Points | None]:
    """Each hand's points, if the sheet has them. Sets the final score, if it has that."""
    scores = _tally(game)
    given = {each for each in scores if each}
    if len(given) == 1 and len(scores) > 2 and not draft.id:
        draft.final = given.pop()
        return _tally(game, POINTS)
    if running:
        draft.final = scores[-1]
    if game.rows[0][0].has("points1"):
        return _tally(game, POINTS)
    return running_totals.gains(scores, draft.start) if running else scores


def _seated_by_the_deal(draft: Draft) -> Draft:
    """Mirrors the seats if the deal goes the other way round than the columns suggest."""
    dealers = [d.hand.dealer for d in draft.deals if d.hand and d.hand.dealer is not None]
    seats = len(draft.players)
    steps = Counter((after - before) % seats for before, after in pairwise(dealers))
    # With more sides, the mirror image would also change the order of the sides.
    if draft.sides == 2 and not draft.id and steps[seats - 1] > steps[1]:
        draft.players = tuple(draft.players[-seat] for seat in range(seats))
        draft.deals = [_mirrored(deal, seats) for deal in draft.deals]
    return draft


def _mirrored(deal: Deal, count: int) -> Deal:
    if deal.hand is None:
        return deal
    seats = {
        role: -seat % count
        for role in ("dealer", "maker", "offender", "lone_defender", "partner")
        if (seat := getattr(deal.hand, role)) is not None
    }
    return deal._replace(hand=deal.hand._replace(**seats))
