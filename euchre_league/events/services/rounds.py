"""Starting a round, taking that back, and ending the night. Each is safe to send again.

A page passes the night's `stage` as it showed it, and is refused if the night has moved on.
"""

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, rules_in_words
from euchre_league.events.describe import waiting_in_words
from euchre_league.events.hall import SeatedRound, SeatedTable
from euchre_league.events.models import Movement, Night, TakenBackGame
from euchre_league.events.results import night_ranking
from euchre_league.events.services.clock import set_clock
from euchre_league.events.services.confirmations import is_typed
from euchre_league.events.services.games import create_games
from euchre_league.events.services.locks import LockedNight, change
from euchre_league.events.services.seats import draw
from euchre_league.games.models import Game, Status
from euchre_league.games.services import batches
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import raise_revision
from scoring import seating


def start_round(
    night: Night, number: int, actor: Actor, *, anyway: bool = False, stage: str | None = None
) -> Night:
    """Start a round. With `anyway`, the last round's missing scores can be handed in later."""

    def work(locked: LockedNight) -> None:
        night = locked.night
        if 1 <= number <= night.current_round:
            return
        locked.check_stage(stage)
        if locked.has_totals:
            detail = _("This night has typed totals. Clear them to play it round by round.")
            raise Problem(409, "has_totals", detail)
        _check_is_next(night, number)
        draw(locked)
        last = locked.live_round(number - 1) if number > 1 else None
        if last and night.movement == Movement.WINNERS_UP:
            _move_up(locked, last)
        if last and not anyway:
            _check_all_in([last])
        row = locked.rows[number - 1]
        create_games(locked, row, range(1, len(row.seats) + 1), last, actor)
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
        if number < night.current_round or any(g.hands or is_typed(g) for g in games):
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


@transaction.atomic
def take_back_all_rounds(night: Night, actor: Actor) -> Night:
    """Take back every round, or none if any has a score, so that totals can be typed."""
    night = reopen_night(night, actor) if night.current_round else night
    while night.current_round:
        night = take_back_round(night, night.current_round, actor)
    return night


def finish_night(
    night: Night, actor: Actor, *, anyway: bool = False, stage: str | None = None
) -> Night:
    """End the night, even before its last round. Scores can still be corrected."""

    def work(locked: LockedNight) -> None:
        if locked.night.finished:
            return
        locked.check_stage(stage)
        if not locked.night.current_round and not locked.has_totals:
            raise Problem(409, "not_started", _("No round has started yet."))
        if not anyway:
            _check_all_in(locked.played)
            _check_all_typed(locked)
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
    """Refuse while any table's score is missing or unconfirmed, and name them all."""
    waiting = [each for each in rounds if each.open_tables]
    if waiting:
        detail = " ".join(sentence for each in waiting for sentence in waiting_in_words(each))
        numbers = [table.number for table in waiting[0].open_tables]
        raise Problem(409, "tables_open", detail, round=waiting[0].number, tables=numbers)


def _check_all_typed(locked: LockedNight) -> None:
    if missing := locked.missing_totals:
        detail = _("No total has been typed for %(names)s.")
        detail %= {"names": ", ".join(each.name for each in missing)}
        raise Problem(409, "totals_missing", detail, players=[str(m.person_id) for m in missing])


def _move_up(locked: LockedNight, last: SeatedRound) -> None:
    scores = list(map(_standing, last.tables))
    needs, played = locked.needs, [row.seating for row in locked.rows[: last.number]]
    with rules_in_words():
        seated = seating.move_up(
            played, scores, needs.present, pins=dict(needs.pins), three_handed=needs.three_handed
        )
    locked.plan((seated,))


def _standing(table: SeatedTable) -> list[int]:
    """Return how many sides each side finished ahead of. A void game counts as a tie."""
    if table.status == Status.PLAYING:
        return []
    results = table.game.results if table.has_result and table.game else None
    if results is None:
        return [0] * len(table.sides)
    # The result comes first, since a winner need not have the most points.
    finishes = [
        (result == "win", table.points[side] if table.points else 0)
        for side, result in enumerate(results)
    ]
    return [sum(mine > other for other in finishes) for mine in finishes]
