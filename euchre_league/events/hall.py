"""A night's people, rounds and games, read with a few queries at any size."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import invalid, not_found
from euchre_league.base.text import alphabetical
from euchre_league.events.entries import Entry, entry_of
from euchre_league.events.models import Attendee, Night, Round, Seating, Table
from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.leagues.roster import after_merges


@dataclass(frozen=True)
class SeatedTable:
    round: int
    number: int
    people: list[Attendee]
    started: bool
    # None until the round starts, or if undoing an import took the game away.
    row: Table | None
    needs_confirming: bool
    rules: scoring.Rules

    @cached_property
    def sides(self) -> list[list[Attendee]]:
        return [self.people[side :: self.rules.sides] for side in range(self.rules.sides)]

    @property
    def game(self) -> Game | None:
        return self.row.game if self.row and not self.row.game.deleted_at else None

    @cached_property
    def has_result(self) -> bool:
        return bool(self.game and has_result(self.game))

    @cached_property
    def scores(self) -> list[int] | None:
        """The game's final scores. None until it has a result, or if the score is forgotten."""
        return self.game.scores if self.game and self.has_result else None

    @cached_property
    def points(self) -> tuple[int, ...] | None:
        """What each side adds to its night. Where low wins, that is how far it came down."""
        return self.rules.points_of(tuple(self.scores)) if self.scores else None

    @property
    def named_winners(self) -> list[Attendee]:
        """The winning side, where the scores are forgotten or show another."""
        winner = self.game.winner if self.game and self.has_result else None
        if winner is None or (
            self.points and sum(each >= self.points[winner] for each in self.points) == 1
        ):
            return []
        return self.sides[winner]

    @property
    def lines(self) -> list[tuple[list[Attendee], int | None]]:
        return [
            (side, self.scores[at] if self.scores else None) for at, side in enumerate(self.sides)
        ]

    @property
    def confirmed(self) -> bool:
        return bool(self.row and self.has_result and self.row.confirms(self.row.game))

    @property
    def confirmer(self) -> Attendee | None:
        number = self.row.confirmed_by if self.row and self.confirmed else None
        return next((each for each in self.people if each.number == number), None)

    @property
    def status(self) -> str:
        if not self.started:
            return "planned"
        if self.game and self.game.status == Status.PLAYING:
            return "playing"
        if not self.has_result:
            return "void"
        return "unconfirmed" if self.needs_confirming and not self.confirmed else "finished"

    @property
    def is_open(self) -> bool:
        """Whether the round still lacks this table's score, as it does for a void game."""
        return self.status not in ("planned", "finished")

    @property
    def mark(self) -> str:
        """A digest of who sits here, by which a form says whom its user saw."""
        return _digest([each.person and each.person.pk for each in self.people])


@dataclass(frozen=True)
class SeatedRound:
    row: Round
    tables: list[SeatedTable]
    byes: list[Attendee]
    started: bool

    @property
    def number(self) -> int:
        return self.row.number

    @property
    def open_tables(self) -> list[SeatedTable]:
        return [table for table in self.tables if table.is_open]

    @property
    def tables_to_confirm(self) -> list[SeatedTable]:
        return [table for table in self.open_tables if table.has_result]

    @property
    def tables_with_no_result(self) -> list[SeatedTable]:
        return [table for table in self.open_tables if not table.has_result]

    @property
    def people(self) -> list[Attendee]:
        return by_name([*(each for table in self.tables for each in table.people), *self.byes])

    @property
    def mark(self) -> str:
        return mark_of(self.row.seating)

    def table(self, number: int) -> SeatedTable:
        if not 1 <= number <= len(self.tables):
            raise not_found()
        return self.tables[number - 1]

    def places(self) -> Iterator["Place"]:
        for table in self.tables:
            for seat, who in enumerate(table.people):
                yield Place(self.number, who, table, seat)
        for who in self.byes:
            yield Place(self.number, who)


@dataclass(frozen=True)
class Place:
    """Where one attendee is in one round. With no table, it is a bye."""

    round: int
    who: Attendee
    table: SeatedTable | None = None
    seat: int | None = None

    @property
    def side(self) -> int:
        return self.table.rules.side_of(self.seat or 0) if self.table else 0

    @property
    def letter(self) -> str:
        return ascii_uppercase[self.side]

    @property
    def partner(self) -> Attendee | None:
        own = self.table.sides[self.side] if self.table else []
        return next((each for each in own if each is not self.who), None)

    @property
    def opponents(self) -> list[Attendee]:
        people = self.table.people if self.table else []
        return [each for each in people if each is not self.who and each is not self.partner]

    @property
    def points(self) -> int | None:
        return self.table.points[self.side] if self.table and self.table.points else None


class Hall:
    """A night with its attendees, rounds and tables, each read when first used."""

    def __init__(self, night: Night) -> None:
        self.night = night

    @cached_property
    def attendees(self) -> dict[int, Attendee]:
        rows = self.night.attendees.select_related("player__merged_into", "plays_for__merged_into")
        return {each.number: each for each in rows.order_by("number")}

    @cached_property
    def rows(self) -> list[Round]:
        return list(self.night.rounds.order_by("number"))

    @cached_property
    def tables(self) -> list[Table]:
        rows = Table.objects.filter(round__night=self.night).select_related("game")
        return list(rows.order_by("round", "number"))

    @property
    def present(self) -> list[Attendee]:
        return [each for each in self.attendees.values() if each.is_here]

    @property
    def shown_rows(self) -> list[Round]:
        """The rounds to show, which leaves out those never played once the night has ended."""
        return self.rows[: self.night.current_round] if self.night.finished else self.rows

    @cached_property
    def rounds(self) -> list[SeatedRound]:
        return self._seated(self.shown_rows, self.tables)

    @property
    def played(self) -> list[SeatedRound]:
        return self.rounds[: self.night.current_round]

    @property
    def unsettled(self) -> list[SeatedRound]:
        """Rounds that are missing a score, which can be so even after the end."""
        return [each for each in self.played if each.open_tables]

    @property
    def tables_to_note(self) -> list[SeatedTable]:
        """The tables whose score is unchecked or forgotten."""
        ended = (table for each in self.played for table in each.tables if table.has_result)
        return [t for t in ended if t.scores is None or (t.game and t.game.unchecked)]

    @property
    def undone_swaps(self) -> list[int]:
        """The rounds to come in which a reseating undid the organiser's swap."""
        to_come = self.shown_rows[self.night.current_round :]
        dropped = [] if self.night.finished else self.night.dropped_swaps
        return sorted({*dropped, *(row.number for row in to_come if row.swap_undone)})

    @cached_property
    def stage(self) -> str:
        """A digest of how far the night has got. A round that is started again has another."""
        night = self.night
        tables = Table.objects.filter(round__night=night, round__number=night.current_round)
        first_game = tables.order_by("number").values_list("game__uuid", flat=True).first()
        return _digest((night.current_round, night.finished, first_game))

    @property
    def is_final(self) -> bool:
        return self.night.finished and not self.unsettled and not self.missing_totals

    @property
    def showing(self) -> SeatedRound | None:
        """The round whose seats people need: the one in play, or the next once that is over."""
        if self.has_totals:
            return None
        at = max(self.night.current_round - 1, 0)
        if self.played and not self.played[-1].open_tables and at + 1 < len(self.rounds):
            at += 1
        return self.rounds[at] if self.rounds else None

    @cached_property
    def places(self) -> dict[int, list[Place]]:
        """Each player's places, by the player's id. Two merged attendees are one player."""
        found: dict[int, list[Place]] = {}
        for place in (place for each in self.rounds for place in each.places()):
            if place.who.person:
                found.setdefault(place.who.person.pk, []).append(place)
        return found

    @cached_property
    def by_player(self) -> dict[int, Attendee]:
        ordered = sorted(self.attendees.values(), key=lambda each: each.present)
        return {each.person.pk: each for each in ordered if each.person}

    @cached_property
    def entries(self) -> dict[int, Entry]:
        """What is noted about each player, by their id."""
        rows: dict[int, list[Attendee]] = {}
        for each in self.attendees.values():
            if each.person:
                rows.setdefault(each.person.pk, []).append(each)
        return {player_id: entry_of(own) for player_id, own in rows.items()}

    @cached_property
    def stand_ins(self) -> dict[int, Attendee]:
        """The attendees who play for someone, by the absent member's id."""
        rows = [each for each in self.attendees.values() if each.person]
        return {after_merges(each.plays_for).pk: each for each in rows if each.plays_for}

    @property
    def paid_count(self) -> int:
        return sum(each.paid for each in self.entries.values())

    @property
    def has_totals(self) -> bool:
        return any(each.total is not None for each in self.attendees.values())

    @property
    def missing_totals(self) -> list[Attendee]:
        """On a night of typed totals, those who are checked in and have none."""
        people = self.people if self.has_totals else []
        return [who for who in people if who.present and self.entries[who.person_id].total is None]

    @property
    def has_scores(self) -> bool:
        """Whether any game has a hand or a result."""
        return any(each.game.hands or has_result(each.game) for each in self.tables)

    def took_part(self, who: Attendee) -> bool:
        """Whether an attendee has a total, or a place in a round that has started."""
        played = self.rows[: self.night.current_round]
        return who.total is not None or any(who.number in row.seating.players for row in played)

    @property
    def people(self) -> list[Attendee]:
        """Everyone who checked in, by name."""
        return by_name(self.by_player.values())

    def attendee(self, player_id: int, field: str = "player") -> Attendee:
        if player_id not in self.by_player:
            raise invalid(field, _("That player has not checked in."), "not_checked_in")
        return self.by_player[player_id]

    def next_place(self, player_id: int) -> Place | None:
        """Where a player should be now. Whoever has finished this round's game wants the next."""
        if self.night.finished or (showing := self.showing) is None:
            return None
        to_come = (each for each in self.places.get(player_id, []) if each.round >= showing.number)
        return next((each for each in to_come if not (each.table and each.table.has_result)), None)

    def live_round(self, number: int) -> SeatedRound:
        """One round with its games as they are now, down to the last hand."""
        if not 1 <= number <= len(self.shown_rows):
            raise not_found()
        row = self.rows[number - 1]
        return self._seated([row], Table.objects.filter(round=row).select_related("game"))[0]

    def _seated(self, rows: Iterable[Round], tables: Iterable[Table]) -> list[SeatedRound]:
        stored = {(table.round_id, table.number): table for table in tables}
        return [
            SeatedRound(
                row,
                [
                    SeatedTable(
                        row.number,
                        number,
                        [self.attendees[each] for each in seats],
                        row.number <= self.night.current_round,
                        stored.get((row.pk, number)),
                        self.night.confirm_scores,
                        self.night.rules_at(len(seats)),
                    )
                    for number, seats in enumerate(row.seats, 1)
                ],
                [self.attendees[each] for each in row.byes],
                row.number <= self.night.current_round,
            )
            for row in rows
        ]


def by_name(people: Iterable[Attendee]) -> list[Attendee]:
    return sorted(people, key=lambda each: alphabetical(each.name))


def mark_of(seating: Seating) -> str:
    """Return a digest of a seating, by which a request says which seats it saw."""
    return _digest((seating.tables, seating.byes))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]
