"""Who sat where, from the score cards of a table of three or four, where votes can mend a slip."""

from collections import Counter
from itertools import combinations, groupby

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.card_tables import Card, Table
from euchre_league.exchange.parsers.outcomes import report_respelling
from euchre_league.exchange.parsers.results import ParseResult, RowError
from euchre_league.exchange.parsers.table_sizes import Seating, usual_sides
from scoring.phrases import gettext_noop


def seat(table: Table, reading: ParseResult) -> tuple[Seating, list[Card | None]]:
    """The players in seat order, and the card of each. Most of the cards outvote a slip."""
    for card in table:
        cells.check_no_bye([*card.names, card.record["table"]])
    votes: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for card in table:
        votes.update(dict.fromkeys(filter(None, card.folded), 2))
        votes[card.folded[0]] += bool(card.folded[0])  # People spell their own names best.
        spelling = dict(zip(card.folded, card.names, strict=True)) | spelling
    seats = 4 if len(table) == 4 or any(card.partnered for card in table) else 3
    names = [name for name, count in votes.most_common(seats) if count]
    if len(names) < seats:
        raise RowError("bad_players", gettext_noop("The other rows of this table are missing."))
    owners = _owners(table, names)
    names.sort(key=lambda name: owners[name].record.place if name in owners else ("\uffff", 0))
    if seats == 4:
        ours = _partnership(names, owners)
        theirs = [name for name in names if name not in ours]
        names = [ours[0], theirs[0], ours[1], theirs[1]]
    for owner, card in owners.items():
        _report_slips(card, owner, names, spelling, reading)
    seating = Seating(tuple(spelling[name] for name in names), usual_sides(seats))
    return seating, [owners.get(name) for name in names]


def _owners(table: Table, names: list[str]) -> dict[str, Card]:
    owners = {card.folded[0]: card for card in table if card.folded[0] in names}
    for card in table:
        if owners.get(card.folded[0]) is not card:
            free = [name for name in names if name not in owners and name not in card.folded[1:]]
            if len(free) != 1:
                raise RowError(
                    "bad_players", gettext_noop("The rows of this table disagree on who played.")
                )
            owners[free[0]] = card
    return owners


def _partnership(names: list[str], owners: dict[str, Card]) -> list[str]:
    """The first player and their partner: as named, or by a team's label, or by equal points."""
    votes: Counter[frozenset[str]] = Counter()
    for owner, card in owners.items():
        votes[frozenset((owner, *card.folded[1:2]))] += 4 * card.partnered
        votes[frozenset(card.folded[2:])] += 2 * card.partnered
    for (one, a), (other, b) in combinations(owners.items(), 2):
        labelled = bool(a.record["side"]) and cells.fold(a.record["side"]) == cells.fold(
            b.record["side"]
        )
        level = a.points == b.points and a.record["total"] == b.record["total"]
        votes[frozenset((one, other))] += 4 * labelled + level

    def support(partner: str) -> int:
        ours = frozenset((names[0], partner))
        return votes[ours] + votes[frozenset(names) - ours]

    ranked = [list(tied) for _, tied in groupby(sorted(names[1:], key=support), support)]
    if len(ranked[-1]) > 1:
        raise RowError("bad_players", gettext_noop("The rows don't show who played with whom."))
    return [names[0], ranked[-1][0]]


def _report_slips(
    card: Card, owner: str, names: list[str], spelling: dict[str, str], reading: ParseResult
) -> None:
    at = names.index(owner)
    ours = [owner, names[(at + 2) % 4]] if card.partnered and len(names) == 4 else [owner]
    said = card.folded[len(ours) :]
    theirs = [name for name in names if name not in ours]
    unnamed = iter([name for name in theirs if name not in said])
    meant = ours + [name if name in theirs else next(unnamed, name) for name in said]
    for written, folded, right in zip(card.names, card.folded, meant, strict=True):
        if folded == right:
            continue
        if folded == owner:
            reading.report(
                card.record.place,
                "name_settled",
                gettext_noop(
                    "%(name)s is listed as their own opponent or partner. "
                    "The other rows of this table show that %(other)s is meant."
                ),
                name=written,
                other=spelling[right],
            )
        else:
            report_respelling(reading, card.record, written, spelling[right])
