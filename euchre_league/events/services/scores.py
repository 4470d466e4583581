"""Scores handed in on paper, calling time, and confirming a score."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.models import Night, Table, outcome_of
from euchre_league.events.services.clock import set_clock
from euchre_league.events.services.confirmations import mark_unconfirmed
from euchre_league.events.services.games import create_games
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.games.models import Game, Status
from euchre_league.games.results import has_result
from euchre_league.games.services import Edit, batches, restore_game
from euchre_league.games.services.changes import Plan, reread
from euchre_league.leagues.access import Actor


@dataclass(frozen=True)
class PaperScore:
    table: int
    # With no `winner` either, None takes back a score that was typed for the wrong table.
    final: Sequence[int] | None = None
    # None keeps those that the game has.
    lone_marches: Sequence[int] | None = None
    time_called: bool = False
    winner: int | None = None
    # The game's version when the organiser last looked.
    seen: int | None = None
    # Confirms that hands recorded on a phone give way to this score.
    replace_hands: bool = False
    # Keeps a final score that the rules can't reach.
    unchecked: bool = False

    @property
    def is_result(self) -> bool:
        return self.final is not None or self.winner is not None


def enter_scores(night: Night, number: int, scores: Sequence[PaperScore], actor: Actor) -> Night:
    """Store typed scores, all or none. A refusal's `problems` lists every table at fault.

    A score for a table whose game was deleted brings that game back, or makes a new one.
    """

    def work(locked: LockedNight) -> None:
        _replace_removed_games(locked, number, scores, actor)
        seated, games = _locked_round(locked, number)
        plans, problems, typed = [], [], []
        for score in scores:
            try:
                if score.table in typed:
                    raise invalid("table", _("This table is listed twice."))
                typed.append(score.table)
                if score.table not in games and 1 <= score.table <= len(seated.tables):
                    _check_nobody_removed(seated.table(score.table))
                if plan := _plan(games.get(score.table), score, seated.row.time_called):
                    plans.append(plan)
            except Problem as problem:
                problems.append((score.table, problem))
        if problems:
            raise _refusal(problems)
        batches.store_plans(night.league_id, plans, actor)
        results = {score.table for score in scores if score.is_result}
        changed = {plan.game.pk: plan.game for plan in plans}
        stored = [table.row for table in seated.tables if table.row]
        rows = [row for row in stored if row.number in results or row.game_id in changed]
        for row in rows:
            game = changed.get(row.game_id, games[row.number])
            row.confirmed_scores = outcome_of(game) if row.number in results else None
            row.confirmed_by = None
        Table.objects.bulk_update(rows, ["confirmed_scores", "confirmed_by"])
        for table in results:
            if games[table].deleted_at:
                restore_game(reread(games[table]), Edit(actor))
        mark_unconfirmed(locked.night, seated.row.tables.all())

    return change(night, work)


def call_time(night: Night, number: int, actor: Actor, *, stage: str | None = None) -> Night:
    """End a round's games as they stand. Tables with no hands may then hand in a short score."""

    def work(locked: LockedNight) -> None:
        locked.check_stage(stage)
        seated, games = _locked_round(locked, number)
        playing = [g for g in games.values() if g.status == Status.PLAYING and g.hands]
        plans = [batches.plan_time_called(game) for game in playing if not game.deleted_at]
        batches.store_plans(night.league_id, plans, actor)
        mark_unconfirmed(locked.night, seated.row.tables.all())
        seated.row.time_called = True
        seated.row.save()
        if number == locked.night.current_round:
            set_clock(locked.night, None)

    return change(night, work)


def confirm_score(
    night: Night,
    number: int,
    table: int,
    scores: Sequence[int] | None,
    player_id: int | None,
    mark: str | None = None,
    winner: int | None = None,
) -> Night:
    """Confirm a table's score, as one of its players or, with no player, as the organiser.

    `scores`, `winner` and the table's `mark` are as they saw them.
    """

    def work(locked: LockedNight) -> None:
        seated = locked.live_round(number).table(table)
        if seated.row is None or not seated.has_result:
            raise Problem(409, "not_over", _("This game is not over yet."))
        if list(scores or ()) != (seated.scores or []) or winner not in (
            None,
            seated.row.game.winner,
        ):
            detail = _("The score has changed since you last saw it. Look again.")
            raise Problem(409, "stale", detail, field="scores", expected=seated.scores)
        if mark not in (None, seated.mark):
            detail = _("The seats have changed since you last saw them. Look again.")
            raise Problem(409, "stale", detail)
        people = {each.person.pk: each.number for each in seated.people if each.person}
        if player_id is not None and player_id not in people:
            raise invalid("player", _("That player is not at this table."), "not_at_table")
        if not seated.confirmed:
            seated.row.confirmed_scores = outcome_of(seated.row.game)
            seated.row.confirmed_by = people[player_id] if player_id else None
            seated.row.save()
            mark_unconfirmed(locked.night, Table.objects.filter(pk=seated.row.pk))

    return change(night, work)


def _replace_removed_games(
    locked: LockedNight, number: int, scores: Sequence[PaperScore], actor: Actor
) -> None:
    """Create a game for each scored table that lost its own when an import was undone."""
    seated, scored = locked.live_round(number), {each.table for each in scores if each.is_result}
    tables = [
        table.number
        for table in seated.tables
        if table.number in scored and table.row is None and all(who.person for who in table.people)
    ]
    if seated.started and tables:
        last = locked.live_round(number - 1) if number > 1 else None
        create_games(locked, seated.row, tables, last, actor)


def _check_nobody_removed(table: SeatedTable) -> None:
    if not all(who.person for who in table.people):
        detail = _("Undoing an import removed a player of this table, so it can't take a score.")
        raise invalid("table", detail, "no_such_table")


def _locked_round(locked: LockedNight, number: int) -> tuple[SeatedRound, dict[int, Game]]:
    """The round, and its games by table, deleted ones too."""
    seated = locked.live_round(number)
    if not seated.started:
        raise Problem(409, "not_started", _("This round has not started yet."))
    tables = {table.row.game_id: table.number for table in seated.tables if table.row}
    games = batches.locked(locked.night.league.games.filter(pk__in=tables))
    return seated, {tables[game.pk]: game for game in games}


def _plan(game: Game | None, score: PaperScore, time_was_called: bool) -> Plan | None:
    if game is None:
        raise invalid("table", _("This table has no game in this round."), "no_such_table")
    if game.deleted_at and not score.is_result:
        return None
    agrees = score.is_result and has_result(game)
    agrees &= score.final is None or list(score.final) == game.scores
    agrees &= score.winner in (None, game.winner)
    if game.hands and agrees and not (score.replace_hands or score.lone_marches):
        return None
    try:
        plan = batches.plan_final(game, _terms(score, score.time_called))
    except Problem:
        if not time_was_called or score.final is None:
            raise
        plan = batches.plan_final(game, _terms(score, True))
    if plan and game.hands and not score.replace_hands:
        detail = _("This table recorded its hands on a phone. A typed score would replace them.")
        raise Problem(409, "has_hands", detail, field="replace_hands")
    if plan and score.seen not in (None, game.version):
        detail = _("Someone else changed this score meanwhile. It is now %(scores)s.")
        detail %= {"scores": "–".join(map(str, game.scores or ()))}
        if game.status != Status.FINISHED or game.scores is None:
            detail = _("This table's game has changed meanwhile. Check it, then send this again.")
        raise Problem(409, "stale", detail, field="seen", expected=game.version)
    return plan


def _terms(score: PaperScore, time_called: bool) -> dict[str, object]:
    if not score.is_result:
        return {}
    terms: dict[str, object] = {"final": None if score.final is None else list(score.final)}
    terms |= {"time_called": time_called, "winner": score.winner, "unchecked": score.unchecked}
    return terms | {"lone_marches": list(score.lone_marches) if score.lone_marches else None}


def _refusal(problems: list[tuple[int, Problem]]) -> Problem:
    table, first = problems[0]
    detail = _("Table %(table)s: %(detail)s") % {"table": table, "detail": first.detail}
    listed = [{"table": at, "code": each.code, "detail": each.detail} for at, each in problems]
    return Problem(first.status, first.code, detail, **first.more, table=table, problems=listed)
