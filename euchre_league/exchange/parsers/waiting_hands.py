"""The file in which a phone saves the games that it could not send. `queue/file.js` writes it."""

import json
import re
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

import scoring
from euchre_league.exchange.parsers import cells, limits
from euchre_league.exchange.parsers.results import (
    ParseResult,
    Place,
    Problem,
    RowError,
    UnreadableError,
)
from scoring.phrases import gettext_noop

Json = dict[str, Any]

SHAPE = "waiting_hands"
VERSION = 1
MOST_BYTES = limits.MEGABYTE
_FORMAT = re.compile(rb'"format"\s*:\s*"euchre-league-waiting-hands"')
_DAMAGE = (AttributeError, LookupError, OverflowError, TypeError, ValueError)
_TERMS = ("variant", "rules", "first_dealer", "no_ties", "final", "lone_marches", "unchecked")
_STOPS = ("call-time", "abandon", "resume")
# What the server adds to a hand when it shows one.
_SHOWN = ("id", "number", "scores", "players")


class WaitingGame(NamedTuple):
    """A game as its phone showed it. The server had `saved` of its hands at `seen_at`."""

    place: Place
    id: UUID
    league: str | None
    played_at: datetime
    seen_at: datetime | None
    players: list[str]
    substitutes: list[str]
    body: Json
    hand_ids: list[UUID]
    saved: int
    abandoned: bool


def is_waiting_hands(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{") and bool(_FORMAT.search(data))


def parse_waiting_hands(data: bytes) -> tuple[list[WaitingGame], ParseResult]:
    """The games in the order of play. A faulty one costs only itself."""
    reading, games = ParseResult(SHAPE), dict[UUID, WaitingGame]()
    for number, given in enumerate(_listed(data), 1):
        place, names = Place("", number), ["?"] * 100
        try:
            names = [cells.name(each["name"]) for each in given["game"]["players"]]
            game = _game(given, names, place)
            games[game.id] = game
        except scoring.RuleError as error:
            names += ["?"] * 100  # The sentence may name a seat that the file left out.
            reading.problems.append(Problem(place, error.code, error.phrase, names, True))
        except RowError as error:
            reading.problems.append(error.at(place))
        except _DAMAGE:
            said = gettext_noop("This game's id, date, players or status can't be read.")
            reading.leave_out(place, "damaged", said)
    reading.note(
        gettext_noop(
            "These are the hands that a phone could not send. "
            "If it sends them later, none is counted twice."
        )
    )
    return sorted(games.values(), key=lambda game: game.played_at), reading


def _listed(data: bytes) -> list[Any]:
    if len(data) > MOST_BYTES:
        said = gettext_noop("A phone's file of waiting hands is never larger than 1 MB.")
        raise UnreadableError("too_large", said)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        document = {}
    if document.get("version") != VERSION or not isinstance(document.get("games"), list):
        said = gettext_noop("This file of waiting hands is damaged. Save it on the phone again.")
        raise UnreadableError("damaged", said)
    if not document["games"]:
        raise UnreadableError("no_games", gettext_noop("This file holds no games."))
    return list(document["games"])


def _game(given: Json, names: list[str], place: Place) -> WaitingGame:
    game, lines = given["game"], given["lines"]
    stopped = "abandon" if game["status"] == "abandoned" else game["time_called"] and "call-time"
    stopped = [stopped, *(verb for verb in given["verbs"] if verb in _STOPS)][-1]
    coming = game.get("substitutions") or []
    body = {name: game.get(name) for name in _TERMS} | {
        "start": game["start"] if any(game["start"]) else None,
        "hands": [_as_entered(line["hand"], game["first_dealer"]) for line in lines] or None,
        "time_called": stopped == "call-time",
        "substitutions": [{"seat": e["seat"], "from_hand": e["from_hand"]} for e in coming] or None,
    }
    body = {name: value for name, value in body.items() if value is not None and value is not False}
    said = scoring.read_game(body)
    scoring.replay(said)
    substitutes = [cells.name(each["player"]["name"]) for each in coming]
    cells.check_players(tuple(names))
    hand_ids = [UUID(line["id"]) for line in lines]
    if len(names) != said.rules.seats or len(set(hand_ids)) < len(lines) or not all(substitutes):
        raise ValueError("not what a phone writes")
    return WaitingGame(
        place,
        UUID(game["id"]),
        game.get("league"),
        _moment(game["played_at"]),
        _moment(game["updated_at"]) if game.get("updated_at") else None,
        names,
        substitutes,
        body,
        hand_ids,
        sum(not line.get("waiting") for line in lines),
        stopped == "abandon",
    )


def _as_entered(shown: Json, first_dealer: int | None) -> Json:
    """A hand without what was worked out for it, so that a later correction can change that."""
    hand = {name: value for name, value in shown.items() if name not in _SHOWN}
    if first_dealer is not None and not hand.get("dealer_override"):
        hand.pop("dealer", None)
    read = scoring.read_hand(hand)
    if read.has_outcome or read.kind not in (scoring.hands.PLAYED, scoring.hands.ADJUSTMENT):
        hand.pop("points", None)
    return hand


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or not 2000 < moment.year < 3000:
        raise ValueError(text)
    return moment
