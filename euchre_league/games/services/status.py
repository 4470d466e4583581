"""Ending a game early, deleting it, and taking either back. Each is safe to send again."""

from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games.models import Action, Game, Status
from euchre_league.games.services.changes import Edit, Plan, change, rescored
from euchre_league.games.services.rematch import relink, unlink


def call_time(game: Game, edit: Edit) -> Game:
    def plan(game: Game) -> Plan | None:
        if game.status == Status.ABANDONED:
            raise Problem(409, "game_over", _("This game was abandoned. Resume it first."))
        if game.said.time_called:
            return None
        _check_not_played_out(game)
        return Plan(rescored(game, replace(game.said, time_called=True)), Action.TIME_CALLED)

    return change(game, edit, plan)[0]


def abandon(game: Game, edit: Edit) -> Game:
    def plan(game: Game) -> Plan | None:
        if game.status == Status.ABANDONED:
            return None
        if game.status == Status.FINISHED:
            detail = _("This game is over, so it can't be abandoned. An organiser can delete it.")
            raise Problem(409, "game_over", detail)
        return Plan(rescored(game, game.said, abandoned=True), Action.ABANDONED)

    return change(game, edit, plan)[0]


def resume(game: Game, edit: Edit) -> Game:
    def plan(game: Game) -> Plan | None:
        if game.status == Status.PLAYING:
            return None
        said = (
            game.said
            if game.said.final or not game.said.has_score
            else replace(game.said, time_called=False)
        )
        new = rescored(game, said, abandoned=False)
        if game.status == Status.FINISHED:
            _check_not_played_out(new)
        return Plan(new, Action.RESUMED)

    return change(game, edit, plan)[0]


def delete_game(game: Game, edit: Edit) -> Game:
    league_id = game.league_id

    def plan(game: Game) -> Plan | None:
        if game.league_id != league_id:  # A quick game's key deletes nothing in a league.
            raise Problem(409, "conflict", _("This game is already in a league."))
        new = rescored(game, game.said, deleted_at=timezone.now())
        return None if game.deleted_at else Plan(new, Action.DELETED, also=lambda: unlink(game))

    return change(game, edit, plan)[0]


def restore_game(game: Game, edit: Edit) -> Game:
    def plan(game: Game) -> Plan | None:
        new = rescored(game, game.said, deleted_at=None)
        return Plan(new, Action.RESTORED, also=lambda: relink(game)) if game.deleted_at else None

    return change(game, edit, plan)[0]


def _check_not_played_out(game: Game) -> None:
    if game.status == Status.FINISHED:
        detail = _("This game was played to its end. To change it, correct a hand or the score.")
        raise Problem(409, "game_over", detail)
