"""A file's rows and a league's games, reduced to what tells one game from another."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

from euchre_league.exchange.parsers.fingerprints import for_no_score
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Seat, Status
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import League
from euchre_league.leagues.roster import find_players

# In place of a player's id. A name that the league doesn't know may be a forgotten player's.
# ANYONE is a player whom an export has forgotten.
VISITOR, UNKNOWN, ANYONE = 0, -1, -2


@dataclass(slots=True, eq=False)
class Entry:
    """A row or a stored game. `moment` is noon unless `timed`, when it is the game's own time."""

    number: int  # A row's index, or a game's id.
    day: date
    moment: datetime
    timed: bool
    players: Sequence[int]
    scores: Sequence[int]
    status: str
    deleted: bool

    def sides(self) -> list[tuple[int, ...]]:
        count = len(self.scores)
        return [tuple(sorted(self.players[side::count])) for side in range(count)]

    def teams(self) -> Hashable:
        return tuple(sorted(self.sides()))

    def result(self) -> Hashable:
        """Who played with whom for what score, whichever side is written first."""
        return tuple(sorted(zip(self.sides(), self.scores, strict=True)))

    def but_one_player(self, *, scored: bool) -> Iterator[Hashable]:
        """Keys that match any entry with one other player, or with other partners."""
        yield tuple(sorted(self.players)), scored and tuple(sorted(self.scores))
        sides = list(zip(self.sides(), (score * scored for score in self.scores), strict=True))
        for at, (players, score) in enumerate(sides):
            for seat in range(len(players)):
                rest = (players[:seat] + players[seat + 1 :], score)
                yield rest, tuple(sorted(sides[:at] + sides[at + 1 :]))


@dataclass(slots=True, eq=False)
class Row(Entry):
    mark: str
    dated: bool
    scored: bool
    makers: Sequence[int | None]
    as_of: int | None  # Set for a row that gives its game's id.


@dataclass(slots=True, eq=False)
class Stored(Entry):
    uuid: UUID
    version: int
    updated_at: datetime
    results: Sequence[str] | None

    def outcome(self) -> Hashable:
        """What `result` would be for a row that gives only this game's winner."""
        results = self.results or ()
        winner = results.index("win") if "win" in results else None
        return tuple(sorted(zip(self.sides(), for_no_score(winner, len(self.scores)), strict=True)))


def entries(league: League, day: date, games: Iterable[FileGame]) -> tuple[list[Row], list[Stored]]:
    """The file's rows, and all the league's games. `day` is that of the rows with no date."""
    rows, seated, visitors = [], [], set()
    for index, game in enumerate(games):
        rows.append(_row(league, day, index, game))
        seated.append(game.players)
        visitors.update(game.visitors)
    known = find_players(league, {name for names in seated for name in names})
    alike = dict.fromkeys(
        league.players.filter(forgotten=True).values_list("pk", flat=True), UNKNOWN
    )
    alike |= {known[name].pk: VISITOR for name in visitors if name in known}
    ids = {name: alike.get(player.pk, player.pk) for name, player in known.items()}
    ids |= dict.fromkeys(visitors, VISITOR)
    ids[""] = ANYONE
    for row, names in zip(rows, seated, strict=True):
        row.players = [ids.get(name, UNKNOWN) for name in names]
    # A time at which one player has several games is when their night began.
    busy = Counter((row.moment, each) for row in rows if row.timed for each in row.players)
    for row in rows:
        row.timed &= all(busy[row.moment, each] == 1 for each in row.players if each > VISITOR)
    return rows, list(_stored(league, alike))


def _row(league: League, day: date, index: int, game: FileGame) -> Row:
    moment, more = game.moment(league, day), game.more
    status = more.get("status", Status.FINISHED)
    return Row(
        *(
            index,
            *_when(league, moment),
            (),
            game.compared_scores,
            status,
            bool(more.get("deleted_at")),
        ),
        mark=game.mark,
        dated=bool(game.played),
        scored=game.scores is not None,
        makers=[hand.get("maker") for hand in game.body.get("hands", ())],
        as_of=more.get("as_of", 0) if "id" in more else None,
    )


def _stored(league: League, alike: dict[int, int]) -> Iterator[Stored]:
    seats = Seat.objects.filter(game__league=league, substitute=False).order_by("game", "number")
    players = {
        pk: [alike.get(player, player) for _, player in seated]
        for pk, seated in groupby(seats.values_list("game", "player").iterator(), itemgetter(0))
    }
    for game in with_players(league.games.filter(seats__substitute=True).distinct()):
        players[game.pk] = [alike.get(each.pk, each.pk) for each in game.credited_players]
    columns = ["pk", "played_at", "scores", "status", "deleted_at"]
    columns += ["uuid", "version", "updated_at", "results"]
    games: Iterable[Any] = league.games.order_by("played_at", "id").values_list(*columns).iterator()
    for pk, moment, scores, status, deleted_at, *rest in games:
        if pk in players:
            seated, results = players[pk], rest[-1]
            scores = scores or for_no_score(results.index("win"), len(results))
            yield Stored(
                pk, *_when(league, moment), seated, scores, status, bool(deleted_at), *rest
            )


def _when(league: League, moment: datetime) -> tuple[date, datetime, bool]:
    day, minute = league.day_of(moment), moment.replace(second=0, microsecond=0)
    return day, minute, minute != league.noon_of(day)
