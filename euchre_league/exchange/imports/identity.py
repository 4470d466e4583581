"""Which stored game each row of a file is.

A row is one game, and a game is one row of a file at most. They are paired by the best evidence
first: the game's id; the very words of an earlier file; the same day, sides and score; and last, a
row that differs a little from a game whose own row is gone from the sheet. A pair that agrees is
a repeat, one that differs is a correction, and a row with no pair is a new game.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import timedelta
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Count

from euchre_league.exchange.archive.format import mark_of, milliseconds
from euchre_league.exchange.imports import waiting_hands
from euchre_league.exchange.imports.entries import ANYONE, UNKNOWN, Entry, Row, Stored, entries
from euchre_league.exchange.imports.hands import first_differing_hand
from euchre_league.exchange.imports.history import EarlierFile, UndatedRows, earlier_files
from euchre_league.exchange.models import Import, ImportedGame, Stage
from euchre_league.exchange.parts import FileGame
from euchre_league.games.models import Action, Change, Game, Status

REPEAT, CORRECTION, UPDATE = "repeat", "correction", "update"
# How far a sheet's time may be from that of the same game scored live.
LIVE_SLACK = timedelta(hours=1)
_MOST_TRIED = 50
_NO_EDIT = (Action.STARTED, Action.RECEIVED)

Keys = Callable[[Entry], Iterable[Hashable]]
Test = Callable[[Row, Stored], bool]
# From the smallest difference up: a score, a name, and both.
_DIFFERENCES: tuple[Keys, ...] = (
    lambda entry: [entry.teams()],
    lambda entry: entry.but_one_player(scored=True),
    lambda entry: entry.but_one_player(scored=False),
)


class Match(NamedTuple):
    """A row's game. An UPDATE continues a game that is still open here."""

    kind: str
    game: int
    version: int
    edited: bool  # Someone changed the game here, so the file may be the one that is behind.
    by_id: bool
    hand: int | None = None  # The number of the first hand that differs, if the result doesn't.


def match(made: Import, games: Callable[[], Iterable[FileGame]]) -> dict[int, Match]:
    """The match of each row that the league already has, by the row's index."""
    if not made.league.games.exists():
        return {}
    matcher = _Matcher(made, *entries(made.league, made.day, games()))
    matcher.pair_by_id()
    matcher.pair_equals()
    matcher.pair_mended()
    matcher.compare_hands(games())
    matcher.compare_waiting_hands(games())
    return dict(sorted(matcher.matches.items()))


class _Matcher:
    def __init__(self, made: Import, rows: list[Row], games: list[Stored]) -> None:
        self.rows, self.games = rows, {game.number: game for game in games}
        self.matches: dict[int, Match] = {}
        self.taken: set[int] = set()
        self.files = list(earlier_files(made.league.imports.filter(stage=Stage.DONE)))
        self.marks: dict[int, set[str]] = defaultdict(set)
        # How often people have changed each game. A merge or a new time zone is no such change.
        changes = Change.objects.filter(league=made.league).exclude(action__in=_NO_EDIT)
        self.edits = Counter(dict(changes.values_list("game").annotate(Count("pk"))))
        self.edits.subtract(pk for file in self.files for pk in file.corrected)
        for file in self.files:
            for mark, pk in file.rows:
                self.marks[pk] = {mark} if pk in file.corrected else self.marks[pk] | {mark}
        self.day_of = made.league.day_of
        added = ImportedGame.objects.filter(owner__league=made.league)
        self.imported = set(added.values_list("game", flat=True))
        self.day_given = bool(made.choices.get("day"))
        self.undated = [row for row in rows if not row.dated]
        self.dated = [row for row in rows if row.dated or self.day_given]
        self.continued = self._games_in(self._continued_files(made))

    def pair_by_id(self) -> None:
        """A copied row repeats its id, so the row that still agrees comes first."""
        if rows := [row for row in self.rows if row.as_of is not None]:
            for game in self.games.values():
                self.marks[game.number].add(mark_of(game.uuid))
            for test in (_same_result, _any):
                self._pair(rows, self.games.values(), self._marks_of, test, kind=None)

    def pair_equals(self) -> None:
        games = sorted(self.games.values(), key=lambda game: game.deleted)
        finished = [game for game in games if game.status == Status.FINISHED]
        self._pair([row for row in self.rows if row.dated], games, self._marks_of, _any)
        self._pair(self.undated, self.continued, self._marks_of, _any)
        self._pair(self.undated, self.continued, _results, _same_hands)
        self._pair(self.dated, finished, self._by_day(_results), self._same_game)
        # A row with no day at all is today's only if that game was scored live.
        live = [game for game in finished if game.number not in self.imported]
        self._pair(self.undated, live, self._by_day(_results), self._same_game)
        # A row with only a winner is also a game that has that winner and a score.
        dated, undated = ([r for r in rows if not r.scored] for rows in (self.dated, self.undated))
        self._pair(dated, finished, self._by_day(_outcomes), self._same_game)
        self._pair(undated, self.continued, _outcomes, _any)
        self._pair(undated, live, self._by_day(_outcomes), self._same_game)

    def pair_mended(self) -> None:
        """A row that has an id of its own is another game, however near."""
        self.dated = [row for row in self.dated if row.as_of is None]
        related = [file for file in self.files if any(pk in self.taken for _, pk in file.rows)]
        gone = self._unpaired(self._games_in(related))
        live = self._unpaired(
            game for game in self.games.values() if game.number not in self.imported
        )
        for keys in _DIFFERENCES[:2]:
            self._pair(self.dated, gone, self._by_day(keys), _same_time, CORRECTION)
            self._pair(self.undated, self._unpaired(self.continued), keys, _any, CORRECTION)
            self._pair(self.dated, live, _by_minute(keys), _any, CORRECTION)
        self._pair_whole_days()
        self._pair_redated(related)
        self._pair(self.dated, gone, self._by_day(_DIFFERENCES[2]), _same_time, CORRECTION)
        self._pair(self.undated, self._unpaired(self.continued), _DIFFERENCES[2], _any, CORRECTION)

    def compare_hands(self, games: Iterable[FileGame]) -> None:
        """Make a correction of each repeat that tells a hand otherwise than its game does."""
        for row, given in zip(self.rows, games, strict=True):
            match = self.matches.get(row.number)
            if not match or not row.makers or row.deleted:
                continue
            game = self.games[match.game]
            is_behind = match.kind == REPEAT and _is_behind(row, game, match.edited)
            if is_behind or game.deleted or {row.status, game.status} != {Status.FINISHED}:
                continue
            is_same = match.kind == REPEAT or row.result() == game.result()
            if is_same and (number := first_differing_hand(given.body, row, game)):
                self.matches[row.number] = match._replace(kind=CORRECTION, hand=number)

    def compare_waiting_hands(self, games: Iterable[FileGame]) -> None:
        """A phone's file is applied unasked, unless that would undo a change that it never saw."""
        for index, row in enumerate(games):
            match = self.matches.get(index)
            if not (match and match.by_id and "hand_ids" in row.more):
                continue
            game = Game.objects.select_related("league").get(pk=match.game)
            if game.deleted_at or waiting_hands.is_in(game, row):
                kind = REPEAT
            else:
                kind = UPDATE if waiting_hands.continues(row, game) else CORRECTION
            self.matches[index] = match._replace(kind=kind, edited=True)

    def _pair_whole_days(self) -> None:
        """Pair rows with a file that shares no game, if they mend all its games of one day."""
        before = set(self.matches)
        for keys in _DIFFERENCES[:2]:
            games = self._unpaired(self._games_in(self.files))
            self._pair(self.dated, games, self._by_day(keys), _same_time, CORRECTION)
        whole = set()
        for file in self.files if len(self.matches) > len(before) else ():
            games = self._games_in([file])
            unpaired = {game.day for game in self._unpaired(games)}
            whole |= {game.number for game in games if game.day not in unpaired}
        for index in set(self.matches) - before:
            if self.matches[index].game not in whole:
                self.taken.remove(self.matches.pop(index).game)

    def _pair_redated(self, files: list[EarlierFile]) -> None:
        """Pair a result under another date, if this file has all else that the earlier one had."""
        unpaired = {row.result() for row in self.dated if row.number not in self.matches}
        for file in reversed(files):
            gone = self._unpaired(self._games_in([file]))
            if 2 * len(gone) < len(file.rows) and all(game.result() in unpaired for game in gone):
                rows = [row for row in self.dated if row.dated]
                self._pair(rows, gone, _results, _any, CORRECTION)

    def _pair(
        self,
        rows: Iterable[Row],
        games: Iterable[Stored],
        keys: Keys,
        test: Test,
        kind: str | None = REPEAT,
    ) -> None:
        """Give each free row the first free game that shares a key with it and passes the test."""
        rows = [row for row in rows if row.number not in self.matches]
        queues: dict[Hashable, deque[Stored]] = defaultdict(deque)
        for game in games if rows else ():
            for key in () if game.number in self.taken else keys(game):
                queues[key].append(game)
        for row in rows if queues else ():
            fits = (filter(partial(test, row), self._free(queues.get(key))) for key in keys(row))
            firsts = [game for each in fits for game in islice(each, 1)]
            if found := min(firsts, key=attrgetter("deleted", "number"), default=None):
                edited = self.edits[found.number] > 0
                how = kind or _compare(row, found, edited)
                self.matches[row.number] = Match(how, found.number, found.version, edited, not kind)
                self.taken.add(found.number)

    def _free(self, queue: deque[Stored] | None) -> Iterator[Stored]:
        while queue and queue[0].number in self.taken:
            queue.popleft()
        return (game for game in islice(queue or (), _MOST_TRIED) if game.number not in self.taken)

    def _continued_files(self, made: Import) -> Iterator[EarlierFile]:
        """The earlier files of which the undated rows are another version."""
        marks = UndatedRows([row.mark for row in self.undated])
        results = UndatedRows([row.result() for row in self.undated])
        for file in self.files if self.undated else ():
            how = file.complete, not self.day_given or file.day == made.day
            now = [game.result() for game in self._games_in([file])]
            if marks.continue_from([mark for mark, _ in file.rows], *how) or (
                results.continue_from(now, True, how[1])
            ):
                yield file

    def _games_in(self, files: Iterable[EarlierFile]) -> list[Stored]:
        ids = dict.fromkeys(pk for file in files for _, pk in file.rows)
        return [self.games[pk] for pk in ids if pk in self.games]

    def _unpaired(self, games: Iterable[Stored]) -> list[Stored]:
        """The games that are finished, not deleted, and not yet paired with a row."""
        free = (game for game in games if game.number not in self.taken)
        return [game for game in free if game.status == Status.FINISHED and not game.deleted]

    def _marks_of(self, entry: Entry) -> Iterable[Hashable]:
        return [entry.mark] if isinstance(entry, Row) else self.marks[entry.number]

    def _by_day(self, keys: Keys) -> Keys:
        """A timed entry near midnight is also found under the next day."""

        def dated(entry: Entry) -> Iterator[Hashable]:
            days = {entry.day: None, self.day_of(entry.moment + LIVE_SLACK): None}
            return ((day, key) for key in keys(entry) for day in days)

        return dated

    def _same_game(self, row: Row, game: Stored) -> bool:
        if row.status != Status.FINISHED or (row.as_of is not None and UNKNOWN in row.players):
            return False
        if game.number in self.imported:
            return _same_time(row, game) and _same_hands(row, game)
        if game.deleted:
            return row.moment == game.moment
        return _same_time(row, game, LIVE_SLACK) and _same_hands(row, game)


def _any(row: Row, game: Stored) -> bool:
    return True


def _results(entry: Entry) -> list[Hashable]:
    return [entry.result()]


def _outcomes(entry: Entry) -> list[Hashable]:
    return [entry.outcome() if isinstance(entry, Stored) else entry.result()]


def _by_minute(keys: Keys) -> Keys:
    return lambda entry: ((entry.moment, key) for key in keys(entry))


def _same_result(row: Row, game: Stored) -> bool:
    return (row.moment, row.status, row.result()) == (game.moment, game.status, game.result())


def _same_time(row: Row, game: Stored, slack: timedelta = timedelta()) -> bool:
    if row.timed and game.timed:
        return abs(row.moment - game.moment) <= slack
    return row.day == game.day


def _same_hands(row: Row, game: Stored) -> bool:
    """True unless both have hands, and those show two games."""
    makers = _makers(game) if row.makers else []
    return not makers or (
        len(makers) == len(row.makers)
        and all(
            one is None or two is None or row.players[one] == game.players[two]
            for one, two in zip(row.makers, makers, strict=True)
        )
    )


def _makers(game: Stored) -> list[int | None]:
    hands = Game.objects.filter(pk=game.number).values_list("hands", flat=True).first()
    return [hand.get("maker") for hand in hands or ()]


def _is_behind(row: Row, game: Stored, edited: bool) -> bool:
    """Whether someone may have changed the game since the row was written."""
    return edited and milliseconds(game.updated_at) > (row.as_of or 0)


def _compare(row: Row, game: Stored, edited: bool) -> str:
    """Whether a row repeats, corrects or updates the game whose id it has."""
    if row.deleted or game.deleted:
        return REPEAT
    is_open = game.status == Status.PLAYING and not edited
    if is_open and (row.status != Status.PLAYING or len(row.makers) > len(_makers(game))):
        return UPDATE
    if _is_behind(row, game, edited) or row.status == Status.PLAYING:
        return REPEAT
    seats = zip(row.players, game.players, strict=False)
    same_players = all(one in (two, ANYONE) or two == UNKNOWN for one, two in seats)
    same = row.result() == game.result() or (same_players and list(row.scores) == list(game.scores))
    return REPEAT if same and (row.day, row.status) == (game.day, game.status) else CORRECTION
