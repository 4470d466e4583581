"""One row of a sheet of hands, as a hand: who called, and the words for how it went."""

import re
from typing import Any

from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.drafts import side_named
from euchre_league.exchange.parsers.names import alike
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import Deal, Draft, ParseResult
from euchre_league.exchange.parsers.roles import POINTS, SCORES, TRICKS
from euchre_league.exchange.parsers.table_sizes import USUAL
from scoring import Hand
from scoring.hands import ADJUSTMENT, EUCHRED, MADE, MARCH, PASSED, PENALTY, REDEAL, Points
from scoring.phrases import gettext_noop


def _patterns(spellings: dict[str, str]) -> dict[str, re.Pattern[str]]:
    return {meaning: re.compile(rf"\b(?:{words})\b") for meaning, words in spellings.items()}


# In each table the first that matches decides.
_KINDS = _patterns(
    {
        REDEAL: r"misdeal\w*|redeal\w*|maldonne|redonn\w*|dealt again|ace no face|farmer|fermier",
        PASSED: r"pass|passed|passe[es]*|thrown in|nobody|personne",
        PENALTY: r"penalty|penalite|reneg\w*|renonce",
        ADJUSTMENT: r"adjust\w*|ajust\w*",
    }
)
_REASONS = _patterns({"ace_no_face": "ace|as", "farmer": "farmer|fermier", "misdeal": r"\w+"})
_RESULTS = _patterns(
    {
        EUCHRED: r"euch\w*|set|down|lost|fail\w*|chute\w*|rate[e]?|perdu\w*|not made|no|non|n|e",
        MARCH: r"march\w*|sweep|swept|slam|all|vole|capot|tous",
        MADE: r"made|make|point|won|win|ok|yes|y|oui|fait\w*|reussi\w*|gagne\w*",
    }
)
_ALONE = re.compile(r"\b(?:alone|lone|loner|solo|seule?|moon|pepper)\b")
_TRUMPS = _patterns(
    {
        "low": "low|bas|basse",
        "no_trump": "no trump|notrump|nt|sans atout|sans|sa|high",
        "clubs": "clubs?|trefles?|c",
        "diamonds": "diamonds?|carreaux?|d",
        "hearts": "hearts?|coeurs?|cœurs?|h",
        "spades": "spades?|piques?|s",
    }
)
_PIPS = str.maketrans({"♣": " c", "♦": " d", "♥": " h", "♠": " s"})
_FIGURES = {*POINTS, *SCORES, "total"}
_COUNT = re.compile(r"\b([0-9]{1,2})\b(?! (?:pts?|points?))")


def read_deal(record: Record, draft: Draft, points: Points | None, reading: ParseResult) -> Deal:
    said: dict[str, Any] = {"points": points}
    for role in ("dealer", "offender", "lone_defender", "called_partner"):
        if record[role]:
            said[role.removeprefix("called_")] = _seat(record, role, draft, reading)
    caller = record.layout.roster.player(record["caller"])
    nobody = "" if cells.fold(caller) in _seats(draft) else caller
    told = f"{record['kind']} {record['result']} {nobody} {record['bid']}"
    kind = _meaning("kind", told)
    by_side = _tricks_by_side(record, draft.sides)
    if kind is None and not (record["caller"] or by_side) and points and not any(points):
        kind = PASSED
    if kind in (PASSED, REDEAL):
        reason = _meaning("reason", told) if kind == REDEAL else None
        return Deal(record.place.row, Hand(kind, said.get("dealer"), reason=reason))
    if kind == ADJUSTMENT:
        return Deal(record.place.row, Hand(kind, points=points, note=record["note"] or None))
    side = side_named(nobody, record, draft) if nobody else None
    said["maker"] = _seat(record, "caller", draft, reading) if side is None else side
    said |= _call(record, reading) | ({"kind": kind} if kind else _outcome(record, reading))
    _report_unread(record, said, reading)
    hand = _with_own_points(Hand(**said, tricks_by_side=by_side), record, draft.sides)
    return Deal(record.place.row, hand, side is not None and draft.sides < len(draft.players))


def _tricks_by_side(record: Record, sides: int) -> tuple[int | None, ...] | None:
    """Each side's tricks, with None for one that dropped out."""
    counts = tuple(_count(record[role]) for role in TRICKS[:sides]) if record.has("tricks1") else ()
    return counts if any(counts) else None


def _seats(draft: Draft) -> dict[str, int]:
    """The seat of each folded name, those of substitutes included."""
    seats = {cells.fold(name): seat for seat, name in enumerate(draft.players)}
    for each in draft.substitutes:
        seats |= dict.fromkeys(map(cells.fold, (each.player, each.starter)), each.seat)
    return seats


def _seat(record: Record, role: str, draft: Draft, reading: ParseResult) -> int | None:
    text, seats = record.layout.roster.player(record[role]), _seats(draft)
    if cells.is_visitor(text) and not draft.id and cells.fold(f"{text} 2") in seats:
        said = gettext_noop("Two players at this table are “%(text)s”. Number them to say which.")
        reading.report(record.place, "unknown_player", said, text=cells.brief(text))
        return None
    if cells.fold(text) in seats:
        return seats[cells.fold(text)]
    if not cells.yes(text):
        return None
    near = [seat for name, seat in seats.items() if alike(cells.fold(text), name)]
    if len(near) == 1:
        report_respelling(reading, record, text, draft.players[near[0]])
        return near[0]
    reading.report(
        record.place,
        "unknown_player",
        gettext_noop("“%(text)s” is not at this table."),
        text=cells.brief(text),
    )
    return None


def _report_unread(record: Record, said: dict[str, Any], reading: ParseResult) -> None:
    if cells.yes(record["trump"]) and not said["trump"]:
        template = gettext_noop(
            "“%(text)s” is not a trump suit. The hand is kept without its trump."
        )
        reading.report(record.place, "bad_trump", template, text=cells.brief(record["trump"]))
    figures = _FIGURES.intersection(record.places)
    unread = sorted(role for role in figures if cells.number(record[role]) is None)
    unread += ["tricks"] if _count(record["tricks"]) is None else []
    unread += [] if said["bid"] or said["trump"] or said.get("alone") or said["call"] else ["bid"]
    for text in filter(cells.yes, (record[role] for role in unread)):
        template = gettext_noop("“%(text)s” is not a whole number.")
        reading.report(record.place, "bad_number", template, text=cells.brief(text))


def report_respelling(reading: ParseResult, record: Record, written: str, meant: str) -> None:
    reading.report(
        record.place,
        "name_settled",
        gettext_noop("“%(text)s” is read as %(name)s, going by the other rows of this table."),
        text=cells.brief(written),
        name=meant,
    )


def _call(record: Record, reading: ParseResult) -> dict[str, Any]:
    """What the maker undertook. A bid may be the name of one of the league's special calls."""
    listed = reading.choices.usual_rules.get("special_calls") or ()
    bid_as = (
        each["name"] for each in listed if cells.fold(each["name"]) == cells.fold(record["bid"])
    )
    said: dict[str, Any] = {"call": record["call"] or next(bid_as, None)}
    if cells.yes(record["conceded"]):
        said["conceded"] = True
    if _ALONE.search(cells.words(f"{record['result']} {record['bid']}")):
        said["alone"] = True
    elif record.has("alone") and (record["alone"] or record["result"] or record["tricks"]):
        said["alone"] = cells.yes(record["alone"])
    if cells.yes(record["stuck"]):
        said["stuck"] = True
    said["trump"] = _meaning("trump", record["trump"] or record["bid"])
    said["bid"] = _count(record["bid"])
    return said | {"alone": None, "bid": None} if said["call"] else said


def _outcome(record: Record, reading: ParseResult) -> dict[str, Any]:
    text = record["result"]
    result, tricks = _meaning("result", text), _count(record["tricks"])
    if result is None and _ALONE.search(cells.words(text)) and _count(text) is None:
        result = MARCH  # "Loner", as an outcome, is one that came off.
    if tricks is None and (result is None or record["bid"]):
        tricks = _count(text)
    if result == MADE and tricks == USUAL.tricks and not record["bid"]:
        result = MARCH
    if text and result is None and tricks is None:
        reading.report(
            record.place,
            "bad_outcome",
            gettext_noop("“%(text)s” is not an outcome: write made, march, euchred or the tricks."),
            text=cells.brief(text),
        )
    return {"result": result, "tricks": tricks}


def _with_own_points(hand: Hand, record: Record, sides: int) -> Hand:
    """One column of points holds what the hand was worth, to whichever side took it."""
    worth = cells.number(record["total"])
    if worth is None or hand.points or hand.maker is None or hand.bid or sides > 2:
        return hand
    lost = (
        worth < 0
        or hand.result == EUCHRED
        or (hand.tricks is not None and 2 * hand.tricks < USUAL.tricks)
    )
    points = (abs(worth), 0) if hand.maker % 2 == lost else (0, abs(worth))
    if not worth:
        return hand if hand.has_outcome else hand._replace(result=EUCHRED)
    alone = True if hand.alone is None and worth > 2 and not lost else hand.alone
    result = MARCH if hand.result == MADE and worth > 1 else hand.result
    return hand._replace(points=points, alone=alone, result=result)


@cells.cached
def _meaning(of: str, text: str) -> str | None:
    table = {"kind": _KINDS, "reason": _REASONS, "result": _RESULTS, "trump": _TRUMPS}[of]
    said = cells.words(text.translate(_PIPS))
    return next((meaning for meaning, pattern in table.items() if pattern.search(said)), None)


@cells.cached
def _count(text: str) -> int | None:
    if (value := cells.number(text)) is not None:
        return value
    found = _COUNT.search(cells.words(text))
    return int(found[1]) if found else None
