"""Which of a file's games the league already has.

Each stored game answers for one game of the file at most, so two identical rows are two games.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from datetime import date, datetime, timedelta
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from euchre_league.exchange.importing.parts import Waiting
from euchre_league.exchange.models import ImportedGame, Stage
from euchre_league.exchange.reading.marks import result_of
from euchre_league.games.models import Game, Seat, Status
from euchre_league.leagues.models import League
from euchre_league.leagues.roster import find_players


class _Stored(NamedTuple):
    pk: int
    played_at: datetime
    players: list[str]


def find(league: League, day: date, games: Iterable[Waiting]) -> set[int]:
    """The index of each game that is a repeat. `day` is that of the games with no date."""
    if not league.games.exists():
        return set()
    slim = [
        game._replace(body={"makers": _makers(game.body.get("hands", ()))}, more=_id_of(game))
        for game in games
    ]
    matched = _by_mark(league, day, slim) | _by_id(league, slim)
    rest = {index: game for index, game in enumerate(slim) if index not in matched}
    return {*matched, *_by_result(league, day, rest, set(matched.values()))}


def _id_of(game: Waiting) -> Mapping[str, str]:
    return {"id": game.more["id"]} if game.more else game.more


def _by_id(league: League, games: list[Waiting]) -> dict[int, int]:
    """The games of the league's own export."""
    wanted = {game.more["id"]: index for index, game in enumerate(games) if game.more}
    stored = league.games.values_list("uuid", "pk").iterator() if wanted else ()
    return {wanted[str(uuid)]: pk for uuid, pk in stored if str(uuid) in wanted}


def _makers(hands: Iterable[dict[str, int]]) -> list[int | None]:
    return [hand.get("maker") for hand in hands]


def _by_mark(league: League, day: date, games: list[Waiting]) -> dict[int, int]:
    """Games that an earlier file gave in the same words, whatever has become of them since."""
    wanted = Counter(game.mark for game in games)
    undated = Counter(game.mark for game in games if not game.played)
    stored = defaultdict(list)
    for earlier in league.imports.filter(stage=Stage.DONE).only("day", "league"):
        marks = list(ImportedGame.objects.filter(owner=earlier).values_list("mark", "game"))
        # With no dates, a file that shares only the odd result is another night, not this file.
        shared = (Counter(mark for mark, _ in marks if mark in undated) & undated).total()
        same_file = earlier.day == day or 2 * shared > min(len(marks), undated.total())
        for mark, game_id in marks:
            if mark in wanted and (same_file or mark not in undated):
                stored[mark].append(game_id)
    return {i: stored[game.mark].pop() for i, game in enumerate(games) if stored.get(game.mark)}


def _by_result(
    league: League, day: date, games: dict[int, Waiting], taken: set[int]
) -> Iterator[int]:
    """Games with the same day, sides and score: scored live, or imported in other words."""
    known = find_players(league, {name for game in games.values() for name in game.players})
    seated = {
        index: (game.moment(league, day), [str(known[name].pk) for name in game.players])
        for index, game in games.items()
        if all(name in known for name in game.players)
    }
    moments = [moment for moment, _ in seated.values()]
    stored = _stored(league, min(moments), max(moments), taken) if moments else {}
    for index, (moment, players) in seated.items():
        game = games[index]
        alike = stored.get((league.day_of(moment), result_of(players, game.scores)), [])
        for at, other in enumerate(alike[:50]):
            if _same_time(league, game, moment, other) and _same_hands(game, players, other):
                del alike[at]
                yield index
                break


def _stored(
    league: League, first: datetime, last: datetime, taken: set[int]
) -> dict[Hashable, list[_Stored]]:
    margin = timedelta(days=2)
    games = league.games.filter(
        status=Status.FINISHED, deleted_at=None, played_at__range=(first - margin, last + margin)
    )
    seats = Seat.objects.filter(game__in=games).order_by("game", "number")
    rows = seats.values_list("game", "player").iterator()
    players = {pk: [str(each) for _, each in seated] for pk, seated in groupby(rows, itemgetter(0))}
    stored = defaultdict(list)
    for pk, played_at, scores in games.values_list("pk", "played_at", "scores").iterator():
        if pk in players and pk not in taken:
            key: Hashable = league.day_of(played_at), result_of(players[pk], scores)
            stored[key].append(_Stored(pk, played_at, players[pk]))
    return stored


def _same_time(league: League, game: Waiting, moment: datetime, other: _Stored) -> bool:
    if not game.has_time or other.played_at == league.noon_of(league.day_of(moment)):
        return True
    return abs(other.played_at - moment) < timedelta(minutes=1)


def _same_hands(game: Waiting, players: list[str], other: _Stored) -> bool:
    """True unless both have hands, and those show two games."""
    ours = game.body["makers"]
    hands = ours and Game.objects.filter(pk=other.pk).values_list("hands", flat=True).first()
    if not hands:
        return True
    return len(ours) == len(hands) and all(
        one is None or two is None or players[one] == other.players[two]
        for one, two in zip(ours, _makers(hands), strict=True)
    )
