"""Starting a round, taking that back, and ending the night. Each is safe to send again.

A page passes the night's `stage` as it showed it, and is refused if the night has moved on.
"""

from datetime import datetime, timedelta

from django.db.models import F, Max
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import scoring
from euchre_league.base.exceptions import Problem, rules_in_words
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.models import Movement, Night, Round, Table, TakenBackGame
from euchre_league.events.results import night_ranking
from euchre_league.events.services.clock import set_clock
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.events.services.seats import draw
from euchre_league.games.models import Game, Status
from euchre_league.games.services import NewGame, batches, draft_game, store_games
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import raise_revision
from scoring import seating
from scoring.night_points import three_handed_rules


def start_round(
    night: Night, number: int, actor: Actor, *, anyway: bool = False, stage: str | None = None
) -> Night:
    """Start a round. With `anyway`, the last round's missing scores can be handed in later."""

    def work(locked: LockedNight) -> None:
        night = locked.night
        if 1 <= number <= night.current_round:
            return
        locked.check_stage(stage)
        _check_is_next(night, number)
        draw(locked)
        last = locked.live_round(number - 1) if number > 1 else None
        if last and night.movement == Movement.WINNERS_UP:
            _move_up(locked, last)
        if last and not anyway:
            _check_all_in([last])
        _open_games(locked, locked.rows[number - 1], _time_of(night, last), actor)
        night.current_round = number
        set_clock(night, night.round_minutes and night.round_minutes * 60, running=True)
        log.note(night.league, actor, "round_started", night=night.pk, round=number)

    return change(night, work)


def take_back_round(night: Night, number: int, actor: Actor, *, stage: str | None = None) -> Night:
    """Take back the latest round while nothing is recorded in it, and delete its games."""

    def work(locked: LockedNight) -> None:
        locked.check_open()
        night, row = locked.night, locked.live_round(number).row
        if number > night.current_round:
            return
        locked.check_stage(stage)
        rows = Game.objects.filter(night_table__round=row)
        games = batches.locked(rows)
        if number < night.current_round or any(g.hands or g.said.final for g in games):
            detail = _("Only the latest round can be taken back, and only while it has no score.")
            raise Problem(409, "round_played", detail)
        tables = dict(row.tables.values_list("game", "number"))
        TakenBackGame.objects.bulk_create(
            TakenBackGame(
                night=night,
                uuid=game.uuid,
                round=number,
                table=tables[game.pk],
                version=game.version,
            )
            for game in games
        )
        rows.delete()
        if any(game.revision for game in games):
            raise_revision(night.league_id, rebuild=True)
        row.time_called = False
        row.save()
        night.current_round -= 1
        set_clock(night, None)
        log.note(night.league, actor, "round_taken_back", night=night.pk, round=number)

    return change(night, work)


def finish_night(
    night: Night, actor: Actor, *, anyway: bool = False, stage: str | None = None
) -> Night:
    """End the night, even before its last round. Scores can still be corrected."""

    def work(locked: LockedNight) -> None:
        if locked.night.finished:
            return
        locked.check_stage(stage)
        if not locked.night.current_round:
            raise Problem(409, "not_started", _("No round has started yet."))
        if not anyway:
            _check_all_in(locked.played)
        locked.night.finished, locked.night.ranking = (
            True,
            night_ranking(locked.night.league.ranking),
        )
        # A hand that a table's key sends at this moment is then checked again, and refused.
        playing = Game.objects.filter(night_table__round__night=night, status=Status.PLAYING)
        playing.update(version=F("version") + 1)
        set_clock(locked.night, None)
        log.note(locked.night.league, actor, "night_finished", night=night.pk)

    return change(night, work)


def reopen_night(night: Night, actor: Actor, *, stage: str | None = None) -> Night:
    def work(locked: LockedNight) -> None:
        if locked.night.finished:
            locked.check_stage(stage)
            locked.night.finished, locked.night.ranking = False, None
            log.note(locked.night.league, actor, "night_reopened", night=night.pk)

    return change(night, work)


def _check_is_next(night: Night, number: int) -> None:
    if number > night.round_count:
        detail = _("The night's last round is round %(round)s. Add more in its settings.")
        raise Problem(409, "no_such_round", detail % {"round": night.round_count})
    if number != night.current_round + 1:
        detail = _("Round %(round)s comes next.") % {"round": night.current_round + 1}
        raise Problem(409, "conflict", detail, expected=night.current_round + 1)


def _check_all_in(rounds: list[SeatedRound]) -> None:
    for each in rounds:
        if numbers := [table.number for table in each.open_tables]:
            detail = ngettext(
                "Round %(round)s is still waiting for table %(tables)s.",
                "Round %(round)s is still waiting for tables %(tables)s.",
                len(numbers),
            )
            detail %= {"round": each.number, "tables": ", ".join(map(str, numbers))}
            raise Problem(409, "tables_open", detail, round=each.number, tables=numbers)


def _move_up(locked: LockedNight, last: SeatedRound) -> None:
    scores = list(map(_standing, last.tables))
    needs, played = locked.needs, [row.seating for row in locked.rows[: last.number]]
    with rules_in_words():
        seated = seating.move_up(
            played, scores, needs.present, pins=dict(needs.pins), three_handed=needs.three_handed
        )
    locked.plan((seated,))


def _standing(table: SeatedTable) -> list[int]:
    """Return 1 for each side that won and 0 for the rest. A void game counts as a tie."""
    if table.status == Status.PLAYING:
        return []
    # Where both sides go out on one hand, the lower score can win.
    results = table.game.results if table.scores and table.game else None
    return [int(each == "win") for each in results] if results else [0, 0]


def _time_of(night: Night, last: SeatedRound | None) -> datetime:
    """Return a time for a round's games that is on the night's day and after the last round's.

    A night that is played before its day has games of today, as none may end in the future.
    """
    now, noon = timezone.now(), night.league.noon_of(night.day)
    before = [table.row.game.played_at for table in (last.tables if last else []) if table.row]
    if night.league.day_of(now) <= night.day:
        return now
    return max(before) + timedelta(milliseconds=1) if before else noon


def _open_games(locked: LockedNight, row: Round, played_at: datetime, actor: Actor) -> None:
    night = locked.night
    rules = {4: night.game_rules, 3: three_handed_rules(night.game_rules)}
    new = [
        NewGame(
            scoring.Game(rules[len(seats)]),
            [person.pk for each in seats if (person := locked.attendees[each].person)],
            played_at,
            source=night.scope_of(number),
            counts=night.counts,
        )
        for number, seats in enumerate(row.seats, 1)
    ]
    drafts = [draft_game(night.league, each) for each in new]
    # Otherwise a version seen before the round was taken back would match a new game's.
    taken_back = night.taken_back_games.filter(round=row.number).aggregate(Max("version"))
    for draft in drafts:
        draft.game.version += taken_back["version__max"] or 0
    games = store_games(night.league, drafts, actor)
    Table.objects.bulk_create(
        Table(round=row, number=number, game=game) for number, game in enumerate(games, 1)
    )
