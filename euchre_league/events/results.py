"""A night's standings and prizes, worked out from its games or its typed totals."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

import scoring
from euchre_league.base.text import alphabetical
from euchre_league.events.entries import Entry, name_with_member
from euchre_league.events.hall import Hall, Place, SeatedRound
from euchre_league.events.models import ByeRule, Night
from euchre_league.events.snapshots import Snapshot, snapshot
from euchre_league.leagues.models import Player
from scoring import night_points, ranking
from scoring.stats.games import seat_records

EVENT_POINTS = "event_points"
# The league's rating is no tie-break here: it moves afterwards, and prizes must not.
TIE_BREAKS = {
    "wins": gettext_lazy("Wins"),
    "win_rate": gettext_lazy("Win rate"),
    "league_points": gettext_lazy("League points"),
    "points_for": gettext_lazy("Points scored"),
    "points_per_game": gettext_lazy("Points per game"),
    "point_difference": gettext_lazy("Point difference"),
    "head_to_head": gettext_lazy("Head-to-head"),
    "opponent_strength": gettext_lazy("Strength of opponents"),
    "lone_marches": gettext_lazy("Loners made"),
}


@dataclass
class Row:
    player: Player
    entry: Entry
    record: ranking.Record = field(default_factory=ranking.Record)
    # By round: what each finished game and each bye is worth.
    earned: dict[int, Fraction] = field(default_factory=dict)
    byes: dict[int, Fraction] = field(default_factory=dict)
    rounds_here: int = 0
    # By opponent's id: the games against them, and wins less losses in those.
    meetings: Counter[int] = field(default_factory=Counter)
    leads: Counter[int] = field(default_factory=Counter)
    rank: int = 0
    # The tie-break that puts it above the next rank, if it took one.
    tie_break: str | None = None
    by_round: list[tuple[Fraction | None, bool]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_with_member(self.player, self.entry.plays_for)

    @property
    def bye_points(self) -> Fraction:
        return sum(self.byes.values(), Fraction())

    @property
    def event_points(self) -> Fraction:
        noted = Fraction((self.entry.total or 0) + self.entry.adjustment)
        return sum(self.earned.values(), self.bye_points + noted)

    @property
    def round_points(self) -> list[Fraction | None]:
        return [points for points, _bye in self.by_round]

    @property
    def tie_break_label(self) -> str:
        return str(TIE_BREAKS.get(self.tie_break or "", ""))


@dataclass(frozen=True)
class Prize:
    """A prize, shared by players who are level."""

    kind: str
    players: list[Player]
    value: Fraction | int
    place: int | None = None
    # The players as they are shown, with whom they play for.
    names: str = ""

    @property
    def title(self) -> str:
        if self.place:
            return place_title(self.place)
        return _("Most loners made") if self.kind == "lone_marches" else _("Last place")


@dataclass(frozen=True)
class Results:
    """A night's standings and prizes, which are empty until a game ends or a total is typed."""

    finished: bool
    rows: list[Row]
    prizes: list[Prize]
    tie_breaks: list[str]

    @property
    def tie_break_labels(self) -> str:
        return ", ".join(str(TIE_BREAKS[name]) for name in self.tie_breaks)


def results_of(state: Snapshot) -> Results:
    return state.keep("standings", lambda: work_out_results(state))


def results_table(night: Night) -> tuple[list[str], list[list[object]]]:
    """Return the standings as a header and rows, for a spreadsheet."""
    state = snapshot(night)
    header = [_("Rank"), _("Player"), _("Points"), _("Games"), _("Wins"), _("Losses"), _("Ties")]
    header += [_("Points for"), _("Points against"), _("Lone marches"), _("Byes"), _("Bye points")]
    header += [_("Round %(round)s") % {"round": each.number} for each in state.played]
    rows = results_of(state).rows
    noted = any(row.entry.adjustment or row.entry.plays_for for row in rows)
    header += [_("Plays for"), _("Adjustment"), _("The reason")] if noted else []
    return header, [_cells(row)[: len(header)] for row in rows]


def _cells(row: Row) -> list[object]:
    entry = row.entry
    played: list[object] = [*row.record[:7], len(row.byes), plain(row.bye_points)]
    if entry.total is not None:  # A card's total tells nothing of its games and byes.
        played = [*[None] * 6, entry.lone_marches, None, None]
    return [
        *(row.rank, row.player.name, plain(row.event_points), *played),
        *(None if points is None else plain(points) for points, _bye in row.by_round),
        entry.plays_for and entry.plays_for.name,
        plain(entry.adjustment) or None,
        entry.adjustment_reason or None,
    ]


def place_title(place: int) -> str:
    named = {1: _("First place"), 2: _("Second place"), 3: _("Third place")}
    return named.get(place) or _("Place %(place)s") % {"place": place}


def plain(points: Fraction | Decimal | int) -> float:
    return int(points) if points == int(points) else round(float(points), 2)


def night_ranking(league_ranking: dict[str, Any]) -> dict[str, Any]:
    """The part of a league's ranking that breaks a night's ties, with the defaults filled in."""
    metrics = league_ranking.get("metrics", ranking.USUAL_METRICS)
    points = ranking.LeaguePoints(**league_ranking.get("points", {}))
    return {"metrics": [each for each in metrics if each in TIE_BREAKS], "points": points._asdict()}


def work_out_results(state: Hall) -> Results:
    """Return a night's results. `results_of` caches them."""
    night = state.night
    chosen = night.ranking or night_ranking(night.league.ranking)
    tie_breaks = chosen["metrics"]
    if state.has_totals:
        rows, tie_breaks = _typed_rows(state), [t for t in tie_breaks if t == "lone_marches"]
    else:
        rows = _played_rows(state) if night.current_round else []
    if not rows:
        return Results(night.finished, [], [], tie_breaks)
    rows = _ranked(rows, tie_breaks, ranking.LeaguePoints(**chosen["points"]))
    return Results(night.finished, rows, _prizes(rows, night.top_places), tie_breaks)


def _typed_rows(state: Hall) -> list[Row]:
    return [
        Row(who.person, entry, ranking.Record(lone_marches=entry.lone_marches or 0))
        for player_id, who in state.by_player.items()
        if (entry := state.entries[player_id]).total is not None and who.person
    ]


def _played_rows(state: Hall) -> list[Row]:
    night = state.night
    scored_rounds = {each.number for each in state.played if _byes_score(night, each)}
    rows = [
        _row(night, who.person, state.entries[player_id], played, scored_rounds)
        for player_id, who in state.by_player.items()
        if (
            played := [p for p in state.places.get(player_id, []) if p.round <= night.current_round]
        )
        and who.person
    ]
    return rows if any(row.record.games for row in rows) else []


def _byes_score(night: Night, seated: SeatedRound) -> bool:
    """Whether a round's byes score: once all its scores are in, or any at the night's end."""
    if night.finished:
        return any(table.has_result for table in seated.tables)
    return not seated.open_tables


def _row(
    night: Night, player: Player, entry: Entry, places: list[Place], scored_rounds: set[int]
) -> Row:
    row = Row(player, entry, rounds_here=len(places))
    for place in places:
        _add_game(row, place, Fraction(night.factor))
    fixed = {ByeRule.FIXED.value: night.bye_points, ByeRule.NOTHING.value: 0}.get(night.bye_rule)
    worth = night_points.bye_worth(list(row.earned.values()), fixed, whole=night.round_byes)
    row.byes = {p.round: worth for p in places if p.table is None and p.round in scored_rounds}
    every = row.earned | row.byes
    row.by_round = [(every.get(at), at in row.byes) for at in range(1, night.current_round + 1)]
    return row


def _add_game(row: Row, place: Place, factor: Fraction) -> None:
    game = place.table.game if place.table else None
    if place.table is None or game is None or not place.table.has_result or game.results is None:
        return
    results, mine, three = game.results, game.results[place.side], len(place.table.people) == 3
    added = _records(game.said)[place.seat or 0]
    row.record = row.record.plus(added)
    if place.points is not None:
        row.earned[place.round] = place.points * (factor if three else Fraction(1))
    for seat, other in enumerate(place.table.people):
        if (side := place.table.rules.side_of(seat)) != place.side and other.person:
            theirs = results[side]
            row.meetings[other.person.pk] += 1
            row.leads[other.person.pk] += (theirs == "loss") - (mine == "loss")


@lru_cache(maxsize=4096)  # A night's results are worked out again whenever one game ends.
def _records(said: scoring.Game) -> list[ranking.Record]:
    """Return what a finished game adds to each seat's record."""
    return seat_records(said)


def _ranked(rows: list[Row], tie_breaks: list[str], points: ranking.LeaguePoints) -> list[Row]:
    by_id = {row.player.pk: row for row in sorted(rows, key=lambda r: alphabetical(r.player.name))}
    rates = {who: row.record.win_rate for who, row in by_id.items()}
    figures = {
        who: row.record.figures(points)
        | {EVENT_POINTS: float(row.event_points)}
        | {"lone_marches": row.record.lone_marches}
        | {ranking.OPPONENTS: ranking.opponent_strength(row.meetings, rates)}
        for who, row in by_id.items()
    }
    places = ranking.rank(figures, [EVENT_POINTS, *tie_breaks], lambda a, b: by_id[a].leads[b])
    for place in places:
        by_id[place.who].rank = place.rank
        by_id[place.who].tie_break = place.ahead_by if place.ahead_by in TIE_BREAKS else None
    return [by_id[place.who] for place in places]


def _prizes(rows: list[Row], top_places: int) -> list[Prize]:
    def prize(kind: str, won: list[Row], place: int | None = None) -> Prize:
        value = won[0].record.lone_marches if kind == "lone_marches" else won[0].event_points
        return Prize(
            kind, [row.player for row in won], value, place, ", ".join(row.name for row in won)
        )

    ranks = sorted({row.rank for row in rows if row.rank <= top_places})
    prizes = [prize("place", [row for row in rows if row.rank == rank], rank) for rank in ranks]
    if most := max(row.record.lone_marches for row in rows):
        prizes.append(prize("lone_marches", [r for r in rows if r.record.lone_marches == most]))
    able = stayed(rows)
    if able[-1].rank > 1:
        prizes.append(prize("last", [row for row in able if row.rank == able[-1].rank]))
    return prizes


def stayed(rows: list[Row]) -> list[Row]:
    """Those who can be last. Otherwise it would always be whoever came late or left early."""
    played = [row for row in rows if row.record.games or row.entry.total is not None]
    longest = max((row.rounds_here for row in played), default=0)
    return [row for row in played if row.rounds_here == longest]
