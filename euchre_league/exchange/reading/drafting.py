"""What every shape of sheet says about a game: who sat where, and under which rules."""

import json
import re
from collections.abc import Sequence, Sized
from typing import Any

from euchre_league.exchange.reading import cells
from euchre_league.exchange.reading.findings import Draft, RowError
from euchre_league.exchange.reading.records import Record
from euchre_league.exchange.reading.roles import STARTS, TEAMS
from scoring.phrases import gettext_noop

# The first word that a cell holds decides, so "double-deck bid" is not "bid".
_VARIANT_WORDS = {
    "bid_double": {"double", "deux", "two"},
    "bid": {"bid", "encheres", "enchere"},
    "three_handed": {"three", "3", "trois", "cutthroat"},
    "standard": {"standard", "regular", "classic", "classique", "normal", "euchre"},
}
_UNFINISHED = ("playing", "in progress", "en cours", "abandon", "cancel", "annul", "unfinished")
_JOINED = re.compile(r"\w (&|and|et) \w")
_TIME_CALLED = ("time", "temps")


def seated(record: Record) -> tuple[str, ...]:
    """The players in seat order, from a row that names both teams."""
    if record.has("seat"):
        texts = record.filled("seat")
        cells.check_no_bye(texts)
        return _in_one_cell(texts[0]) if len(texts) == 1 else _counted(texts)
    sides = [record.filled(role) for role in TEAMS]
    if sides[2]:
        return _counted([text for side in sides for text in side], (3,))
    return _paired(sides[0], sides[1])


def _paired(*sides: Sequence[str]) -> tuple[str, ...]:
    ours, theirs = (cells.team(side[0]) if len(side) == 1 else side for side in sides)
    if len(ours) == len(theirs) == 2:
        if all(map(_JOINED.search, (*ours, *theirs))):
            raise _wrong_count(8)
        return tuple(map(cells.name, (ours[0], theirs[0], ours[1], theirs[1])))
    cells.check_no_bye([*ours, *theirs])
    odd = theirs if len(ours) == 2 else ours
    if not odd:
        raise RowError("bad_players", gettext_noop("A team is missing."))
    raise RowError(
        "bad_players",
        gettext_noop("“%(text)s” is not two players. Write a team as “Ana & Cy”."),
        text=cells.brief(", ".join(odd)),
    )


def _in_one_cell(text: str) -> tuple[str, ...]:
    for joint in (" vs. ", " vs ", " v ", " contre "):
        ours, found, theirs = text.replace(joint.upper(), joint).partition(joint)
        if found:
            return _paired([ours], [theirs])
    return _counted(text.translate(str.maketrans(";/\n", ",,,")).split(","))


def _counted(texts: Sequence[str], counts: Sequence[int] = (3, 4)) -> tuple[str, ...]:
    if len(texts) not in counts:
        cells.check_no_bye(texts)
        raise _wrong_count(len(texts))
    return tuple(map(cells.name, texts))


def _wrong_count(count: int) -> RowError:
    said = gettext_noop("A game has three or four players, and this row names %(count)s.")
    return RowError("bad_players", said, count=count)


def sides_at(table: Sized) -> int:
    """Three play each for themselves, and four in pairs."""
    return 3 if len(table) == 3 else 2


def start_draft(record: Record, players: tuple[str, ...]) -> Draft:
    """A game with all that a row says of it, other than its scores."""
    cells.check_players(players)
    draft = Draft(record.place, players, record.when, record.titled)
    if status := cells.words(record["status"]):
        if status.startswith(_UNFINISHED):
            raise RowError(
                "unfinished",
                gettext_noop("This game is marked “%(text)s”."),
                text=cells.brief(record["status"]),
            )
        draft.time_called = any(word in status for word in _TIME_CALLED)
    if record["variant"]:
        said = set(cells.words(record["variant"]).split())
        draft.variant = next((name for name, any_ in _VARIANT_WORDS.items() if said & any_), None)
    draft.options = _options(record["rules"], record["target"], record["hand_limit"])
    if record["start1"] or record["start2"]:
        starts = STARTS[: sides_at(players)]
        draft.start = tuple(cells.score(record[role] or "0") for role in starts)
    return draft


@cells.remembered
def _options(rules: str, target: str, hands: str) -> dict[str, Any] | None:
    try:
        options = json.loads(rules) if rules.startswith("{") else {}
    except (ValueError, RecursionError):
        raise RowError("bad_rules", gettext_noop("The house rules are not valid JSON.")) from None
    length = {"target": target, "hands": hands}
    return options | {name: cells.score(text) for name, text in length.items() if text} or None
