"""The one way in which a stored game changes.

A change is worked out with no lock held, and written only if the game is still the one that was
read. Otherwise it is worked out again. So two phones can't both record hand 5, on any database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

import scoring
from euchre_league.base.exceptions import Problem, not_found, rules_in_words
from euchre_league.games import stored
from euchre_league.games.models import Action, Change, Game, Status
from euchre_league.games.selectors import find_game
from euchre_league.games.services import dates
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import raise_revision
from scoring.corrections import EndsEarlierError
from scoring.hands import ADJUSTMENT

MOST_TRIES = 50
COLUMNS = [field.attname for field in Game._meta.concrete_fields]


@dataclass(frozen=True)
class Edit:
    """Who asks for a change, and on what condition."""

    actor: Actor = field(default_factory=Actor)
    if_match: str | None = None
    # Confirms that later hands, or later games of a knock-out, may go.
    drop_later: bool = False
    # Raises a Problem if the game is no longer as the user saw it.
    precondition: Callable[[Game], None] | None = None


@dataclass(frozen=True)
class Plan:
    """A planned change: the game as it will be, and the fields of its `Change` row."""

    game: Game
    action: Action
    entry: dict[str, Any] = field(default_factory=dict)
    # More to write in the same transaction, with the league locked.
    also: Callable[[], None] | None = None


class Question(Problem):
    """A refusal that the user can overrule by confirming, which sets `Edit.drop_later`."""


Follower = Callable[[Game, Game, Edit], None]
_followers: dict[str, list[Follower]] = {}


def follow(kind: str, follower: Follower) -> None:
    """Call `follower(before, after, edit)` when a game whose `source` is of this kind changes.

    It runs inside the change's transaction, with the league locked, unless the game was and is in
    play. It may refuse the change by raising a Problem.
    """
    _followers.setdefault(kind, []).append(follower)


Guard = Callable[[Game, Edit], None]
_guards: dict[str, Guard] = {}


def guard(kind: str, check: Guard) -> None:
    """Call `check(game, edit)` before a narrow key changes a game of this kind, even one in play.

    It may refuse the change by raising a Problem.
    """
    _guards[kind] = check


class _StaleVersionError(Exception):
    """Another request changed the game first."""


def change(game: Game, edit: Edit, plan_for: Callable[[Game], Plan | None]) -> tuple[Game, bool]:
    """Plan and write a change. Returns the game as it now is, and whether it changed.

    `plan_for` returns None if there is nothing to do. It is called again if the game moves on.
    """
    for _try in range(MOST_TRIES):
        _check_version(game, edit.if_match)
        if edit.precondition:
            edit.precondition(game)
        with _refusals_in_words(game):
            plan = plan_for(game)
        if plan is None:
            return game, False
        if edit.actor.narrow:
            _check_narrow_key(game, plan, edit)
        dates.check_not_ahead(plan.game, before=game)
        try:
            if plan.entry.get("dropped") and not edit.drop_later:
                _confirm_dropped_hands(game, plan, edit)
            _write(game, plan, edit)
        except _StaleVersionError:
            game = reread(game)
        else:
            return plan.game, True
    raise Problem(503, "busy", _("Too many are changing this game. Try again."), retry_after=1)


@contextmanager
def _refusals_in_words(game: Game) -> Iterator[None]:
    """Turn a broken rule into a Problem that names those who sat for the hand at fault."""
    try:
        yield
    except scoring.RuleError as error:
        names = game.names_at(error.hand) if error.hand else game.names
        with rules_in_words(lambda: names):
            raise


def reread(game: Game) -> Game:
    fresh = find_game(game.uuid)
    if fresh is None or (fresh.deleted_at and not game.deleted_at):
        raise not_found()
    return fresh


def rescored(
    game: Game, said: scoring.Game, *, abandoned: bool | None = None, **columns: object
) -> Game:
    """A copy of the game with these terms and hands, and its scores and status to match."""
    new = copy(game)
    new.said, new.sheet, new.terms = said, scoring.replay(said), stored.terms_of(said)
    if abandoned is None:
        abandoned = game.status == Status.ABANDONED
    results = None if abandoned else new.sheet.results
    new.status = Status.FINISHED if results else Status.ABANDONED if abandoned else Status.PLAYING
    new.scores = list(new.sheet.scores) if said.has_score else None
    new.results = results and list(results)
    for name, value in columns.items():
        setattr(new, name, value)
    return new


def touch_games(league_id: int, games: QuerySet[Game], **columns: object) -> None:
    """Raise these games' versions, and set any columns, so that standings count them again."""
    with transaction.atomic():
        games.update(revision=raise_revision(league_id), version=F("version") + 1, **columns)


def _check_narrow_key(game: Game, plan: Plan, edit: Edit) -> None:
    if check := _guards.get(game.source.partition(":")[0]):
        check(game, edit)
    # New seats take their sides' points along.
    if plan.action != Action.AMENDED and _adjustments(game) != _adjustments(plan.game):
        detail = _("Your link records hands, but can't adjust the score. Ask the organiser.")
        raise Problem(403, "forbidden", detail, field="kind")


def _adjustments(game: Game) -> list[tuple[int, ...] | None]:
    return [hand.points for hand in game.said.hands if hand.kind == ADJUSTMENT]


def _check_version(game: Game, if_match: str | None) -> None:
    if if_match is None or if_match.strip() == "*":
        return
    # A tag ends in the roster's version, and a rename is no change to the game. Compression
    # makes a tag weak, which is no change either.
    tags = {tag.strip().removeprefix("W/").rpartition("-")[0] for tag in if_match.split(",")}
    if game.etag.rpartition("-")[0] not in tags:
        detail = _("The game has changed since you last saw it. Look again, then try again.")
        raise Problem(412, "stale", detail)


def _confirm_dropped_hands(game: Game, plan: Plan, edit: Edit) -> None:
    """Ask whether later hands may go. `drop_later` confirms all warnings, so add a follower's."""
    gone = {entry["id"] for entry in plan.entry["dropped"]}
    later = [number for number, entry in enumerate(game.hands, 1) if entry["id"] in gone]
    try:
        with rules_in_words():
            raise EndsEarlierError(later)
    except Problem as problem:
        if also := _question_of_followers(game, plan, edit):
            detail, more = f"{problem.detail} {also.detail}", also.more | problem.more
            raise Problem(problem.status, problem.code, detail, **more) from None
        raise


def _question_of_followers(game: Game, plan: Plan, edit: Edit) -> Question | None:
    """The followers' question, if any, found by writing the change and rolling it back."""
    if game.source.partition(":")[0] in _followers:
        try:
            with transaction.atomic():
                _write(game, plan, edit)
                transaction.set_rollback(True)
        except Question as question:
            return question
    return None


def _write(old: Game, plan: Plan, edit: Edit) -> None:
    new = plan.game
    new.version, new.updated_at = old.version + 1, timezone.now()
    in_play = old.status == new.status == Status.PLAYING and old.deleted_at == new.deleted_at
    # A hand in mid-game is no news to standings or followers, so it needs no lock on the league.
    routine = in_play and not plan.also
    with transaction.atomic():
        if new.league_id and not routine:
            new.revision = raise_revision(new.league_id)
        values = {name: getattr(new, name) for name in COLUMNS}
        changed = {name: value for name, value in values.items() if value != getattr(old, name)}
        if not Game.objects.filter(pk=old.pk, version=old.version).update(**changed):
            raise _StaleVersionError
        if plan.also:
            plan.also()
        line_for(new, edit.actor, plan.action, **plan.entry).save()
        if not routine:
            for follower in _followers.get(new.source.partition(":")[0], ()):
                follower(old, new, edit)


def line_for(game: Game, actor: Actor, action: Action, **entry: object) -> Change:
    """An unsaved row of the game's history."""
    who = {"key_id": actor.key_id, "user_id": actor.user_id}
    return Change(game_id=game.pk, league_id=game.league_id, action=action, **who, **entry)
