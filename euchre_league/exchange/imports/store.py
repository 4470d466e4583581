"""Stores an import's games, a batch at a time. Each batch is whole or absent."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import models, transaction
from django.db.models import Max

import scoring
from euchre_league.base.text import match_form
from euchre_league.exchange import parts
from euchre_league.exchange.archive.load import Loader
from euchre_league.exchange.imports import corrections, history, waiting_hands
from euchre_league.exchange.imports.history import ADD, APPLY, SKIP, Listing
from euchre_league.exchange.imports.plan import make_plan
from euchre_league.exchange.imports.summary import EXPORT
from euchre_league.exchange.models import Import, ImportedGame, Part, Stage
from euchre_league.exchange.parts import FileGame
from euchre_league.games import services
from euchre_league.games.models import Status
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import lock_league

_PROGRESS = ("position", "games_added", "games_skipped", "games_corrected")


class OvertakenError(Exception):
    """Another task, or an undo, has moved this import on."""


@contextmanager
def step(made: Import, *columns: str) -> Iterator[None]:
    """A transaction that saves the import's progress with the work, if it is still ours to do."""
    with transaction.atomic():
        lock_league(made.league_id)
        so_far = {"position": made.position, "games_added": made.games_added}
        stored = Import.objects.filter(pk=made.pk, stage=made.stage, **so_far)
        if list(stored.values_list("added", flat=True)) != [made.added]:
            raise OvertakenError
        yield
        made.save(update_fields=[*_PROGRESS, "stage", "added", "fault", *columns])


def steps(made: Import) -> Iterator[None]:
    """Yields after each batch, so that the task can stop there."""
    loader = Loader(made) if made.summary["shape"] == EXPORT else None
    plan = _plan(made, loader)
    while loader and loader.has_players_to_add():
        with step(made):
            note_added(made, loader.add_players())
        yield
    while batch := parts.batch_of(made, made.position):
        first = made.games_added + made.games_skipped
        _store(made, list(zip(batch, plan[first : first + len(batch)], strict=True)), loader)
        yield
    if loader:
        yield from _events(made, loader)
    applied = {each.game for each in history.corrections_of(made)}
    with step(made, "summary"):
        made.stage = Stage.DONE
        for each in made.summary.get("corrections", ()):
            each["applied"] = each["game"] in applied
        made.parts.exclude(kind__in=Part.LASTING).delete()


def _plan(made: Import, loader: Loader | None) -> list[Listing]:
    """The import's plan. It is made anew, as the league may have changed since the preview."""
    if made.parts.filter(kind=Part.Kind.PLAN).exists():
        return history.plan_of(made)
    if stored := parts.fetch(made, Part.Kind.SKIPS, 0):
        skips = set(json.loads(stored))
        return [Listing(SKIP if index in skips else ADD) for index in range(made.games_found)]
    roster = loader.roster() if loader else None
    plan = make_plan(made, lambda: parts.games_of(made), roster)
    packed = parts.pack_items(plan.listings) or [parts.pack([])]
    with step(made, "summary"):
        if made.parts.filter(kind=Part.Kind.PLAN).exists():
            raise OvertakenError
        parts.keep(made, Part.Kind.PLAN, packed)
        made.summary |= plan.summary
        note_added(made, loader.begin(roster) if loader and roster else ())
    return plan.listings


def _store(made: Import, batch: list[tuple[FileGame, Listing]], loader: Loader | None) -> None:
    def new_game(game: FileGame) -> services.NewGame:
        return loader.new_game(game) if loader else _new_game(made, game)

    league, players = made.league, made.league.players
    new = [game for game, listing in batch if listing.action == ADD]
    drafts = [services.draft_game(league, new_game(game)) for game in new]
    if loader:
        loader.keep_ids(new, drafts)
    else:
        waiting_hands.keep_ids(new, drafts)
    with step(made):
        newest = players.aggregate(pk=Max("pk"))["pk"] or 0
        stored = services.store_games(league, drafts, Actor(**made.actor)) if new else []
        ImportedGame.objects.bulk_create(
            ImportedGame(game_id=row.pk, owner=made, mark=game.mark)
            for row, game in zip(stored, new, strict=True)
        )
        if loader:
            loader.note_merged_seats(new, stored)
        wanted = ((game, listing) for game, listing in batch if listing.action == APPLY)
        tried = [corrections.apply(made, listing, game, new_game(game)) for game, listing in wanted]
        if applied := list(filter(None, tried)):
            parts.keep(made, Part.Kind.APPLIED, [parts.pack(applied)], made.position)
        added = players.filter(pk__gt=newest)
        if visitors := {match_form(name) for game, _ in batch for name in game.visitors}:
            added.filter(names__match__in=visitors).update(guest=True)
        note_added(made, added)
        made.position += 1
        made.games_added += len(stored)
        made.games_skipped += len(batch) - len(stored)
        made.games_corrected += len(applied)


def _new_game(made: Import, game: FileGame) -> services.NewGame:
    return services.NewGame(
        scoring.read_game(game.body),
        game.starters,
        game.moment(made.league, made.day),
        abandoned=game.more.get("status") == Status.ABANDONED,
        source=made.source,
        counts=game.counts,
        day_only=None if game.has_time else True,
        substitutes=game.more.get("substitutes", ()),
    )


def _events(made: Import, loader: Loader) -> Iterator[None]:
    waiting = made.parts.filter(kind=Part.Kind.EVENT)
    for number in list(waiting.order_by("number").values_list("number", flat=True)):
        with step(made):
            kind, data = json.loads(parts.fetch(made, Part.Kind.EVENT, number) or "")
            note_added(made, filter(None, [loader.event(kind, data)]))
            waiting.filter(number=number).delete()
            made.position += 1
        yield


def note_added(made: Import, rows: Iterable[models.Model]) -> None:
    made.added += [[each._meta.label, each.pk] for each in rows]
