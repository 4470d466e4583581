"""An export's games. Each goes through the rules, and a faulty one costs only itself."""

from collections.abc import Callable, Iterator
from functools import partial
from uuid import UUID

import scoring
from euchre_league.base.exceptions import Problem
from euchre_league.exchange import parts
from euchre_league.exchange.archive import format, parse
from euchre_league.exchange.archive.validate import (
    DAMAGE,
    Json,
    Outline,
    moment,
    outline_of,
    require,
    typed,
)
from euchre_league.exchange.parsers import limits, results, sandbox
from euchre_league.exchange.parsers.results import ParseResult, Place, UnreadableError
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import EVENING_GAMES, Status
from euchre_league.games.services.seats import check_seats, check_substitutes
from scoring.phrases import gettext_noop, score_line
from scoring.substitutions import played_most

Export = tuple[Outline, list[bytes], ParseResult]


def read_export(data: bytes, seconds: int, meanwhile: Callable[[], None]) -> Export:
    """The export's frame, its games in packed batches, and its problems."""
    if parse.unpacked_size(data) <= sandbox.SMALL:
        return _read_here(data)
    return sandbox.run(partial(_read_here, data), seconds, meanwhile, with_django=True)


def _read_here(data: bytes) -> Export:
    frame, reading = outline_of(data), ParseResult()
    return frame, parts.pack_games(_games_in(data, frame, reading)), reading


def _games_in(data: bytes, frame: Outline, reading: ParseResult) -> Iterator[FileGame]:
    """A problem's row is the game's place in the list."""
    seen: set[str] = set()
    listed = (value for name, value in parse.members(data) if name == "games")
    for number, given in enumerate(listed, 1):
        place, names = Place("", number), list[str]()
        try:
            body = dict(typed(given, dict))
            seats = [frame.players[each]["root"] for each in typed(body.pop("players"), list)]
            names = [frame.players[each]["name"] for each in seats]
            stated = body.pop("scores", None)
            game = _game(body, frame, seats, names, place)
            require(game.mark not in seen)
        except scoring.RuleError as error:
            names += ["?"] * 100  # The sentence may name a seat that the file left out.
            reading.problems.append(results.Problem(place, error.code, error.phrase, names, True))
        except Problem as problem:
            reading.leave_out(place, problem.code, "%(fault)s", fault=problem.detail)
        except DAMAGE:
            said = gettext_noop("This game's id, date, players or status can't be read.")
            reading.leave_out(place, "damaged", said)
        else:
            if game.scores and stated not in (None, game.scores):
                said = gettext_noop(
                    "The file's scores are not its hands'. It is kept at %(right)s."
                )
                reading.report(place, "wrong_total", said, right=score_line(tuple(game.scores)))
            seen.add(game.mark)
            yield game
        if len(reading.problems) > limits.MOST_FAULTS_IN_EXPORT:
            said = gettext_noop("More than %(most)s games of this export are damaged.")
            raise UnreadableError("damaged", said, most=limits.MOST_FAULTS_IN_EXPORT)


def _game(body: Json, frame: Outline, seats: list[str], names: list[str], place: Place) -> FileGame:
    """Checks one game, and leaves in `body` only what `scoring.read_game` takes."""
    uuid, played_at = UUID(body.pop("id")), moment(body.pop("played_at"))
    deleted_at = body.pop("deleted_at", None)
    merged = typed(body.pop("merged_players", []), list)
    require(all(frame.players[each]["merged_into"] is not None for each in merged))
    earlier = typed(body.pop("earlier_games", []), list)
    more = {
        "id": str(uuid),
        "seats": seats,
        "place": place,
        "as_of": frame.as_of,
        "abandoned": Status(body.pop("status", Status.FINISHED)) == Status.ABANDONED,
        "unconfirmed": typed(body.pop("unconfirmed", False), bool),
        "day_only": typed(body.pop("day_only"), bool) if "day_only" in body else None,
        "counts": typed(body.pop("counts", True), bool),
        "deleted_at": None if deleted_at is None else moment(deleted_at),
        "merged": sorted(set(merged)),
        "rematch": str(UUID(body.pop("rematch"))) if "rematch" in body else None,
        "earlier_games": [str(UUID(each)) for each in earlier[-EVENING_GAMES:]],
    }
    substitutes = [frame.players[each]["root"] for each in typed(body.pop("substitutes", []), list)]
    body["rules"] = frame.default_rules[body["variant"]] | body.get("rules", {})
    said = scoring.read_game(body)
    check_seats(said.rules, names)
    check_substitutes(said, [frame.players[each]["name"] for each in substitutes])
    sheet = scoring.replay(said)
    if substitutes:
        # A player has one seat in a game.
        taken = {
            *enumerate(seats),
            *zip((s.seat for s in said.substitutions), substitutes, strict=True),
        }
        require(len(taken) == len({id_ for _, id_ in taken}))
        more |= {"substitute_ids": substitutes, "credited": played_most(said, seats, substitutes)}
    ended = Status.FINISHED if sheet.results else Status.PLAYING
    more["status"] = (Status.ABANDONED if more["abandoned"] else ended).value
    scores = list(sheet.scores) if sheet.has_score else None
    return FileGame(names, played_at, body, scores, format.mark_of(uuid), more)
