"""Stores an import's games, a batch at a time. Each batch is whole or absent."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import models, transaction
from django.db.models import Max

import scoring
from euchre_league.exchange import own_export
from euchre_league.exchange.importing import parts, repeats, surveying
from euchre_league.exchange.models import Import, ImportedGame, Part, Stage
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import lock_league, raise_revision


class OvertakenError(Exception):
    """Another task, or an undo, has moved this import on."""


@contextmanager
def step(made: Import) -> Iterator[None]:
    """A transaction that saves the import's progress with the work, if it is still ours to do."""
    with transaction.atomic():
        lock_league(made.league_id)
        counts = {"position": made.position, "games_added": made.games_added}
        if not Import.objects.filter(pk=made.pk, stage=made.stage, **counts).exists():
            raise OvertakenError
        yield
        made.save(update_fields=[*counts, "stage", "games_skipped", "added", "fault"])


def steps(made: Import) -> Iterator[None]:
    """Yields after each batch, so that the task can stop there."""
    yield from _export(made) if made.summary["shape"] == surveying.EXPORT else _games(made)
    with step(made):
        made.stage = Stage.DONE
        made.parts.exclude(kind=Part.Kind.PROBLEMS).delete()


def _games(made: Import) -> Iterator[None]:
    skips = _skips(made)
    while batch := parts.batch_of(made, made.position):
        first = made.games_added + made.games_skipped
        new = [game for index, game in enumerate(batch, first) if index not in skips]
        drafts = [services.draft_game(made.league, _new_game(made, game)) for game in new]
        with step(made):
            players = made.league.players
            newest = players.aggregate(pk=Max("pk"))["pk"] or 0
            games = services.store_games(made.league, drafts, Actor(**made.actor)) if new else []
            _note(made, games, [game.mark for game in new], list(players.filter(pk__gt=newest)))
            made.position += 1
            made.games_skipped += len(batch) - len(new)
        yield


def _skips(made: Import) -> set[int]:
    """Settled when the import's turn comes, since the league may have changed since the preview."""
    if stored := parts.fetch(made, Part.Kind.SKIPS, 0):
        return set(json.loads(stored))
    repeated = repeats.find(made.league, made.day, parts.games_of(made))
    skips = [index for index, repeat in enumerate(repeated) if repeat]
    packed = parts.pack(skips)
    with step(made):
        if made.parts.filter(kind=Part.Kind.SKIPS).exists():
            raise OvertakenError
        parts.keep(made, Part.Kind.SKIPS, [packed])
    return set(skips)


def _new_game(made: Import, game: parts.Waiting) -> services.NewGame:
    played_at = game.moment(made.league, made.day)
    return services.NewGame(
        scoring.read_game(game.body), game.players, played_at, source=made.source
    )


def _export(made: Import) -> Iterator[None]:
    loading = own_export.load(made.league, parts.file_of(made), made.position)
    while True:
        with step(made):
            loaded = next(loading, None)
            if loaded is None:
                raise_revision(made.league_id)
                return
            _note(made, loaded.games, [""] * len(loaded.games), [*loaded.players, *loaded.others])
            made.position = loaded.position
            made.games_skipped += loaded.skipped
        yield


def _note(
    made: Import, games: Sequence[Game], marks: Sequence[str], others: Sequence[models.Model]
) -> None:
    ImportedGame.objects.bulk_create(
        ImportedGame(game_id=game.pk, owner=made, mark=mark)
        for game, mark in zip(games, marks, strict=True)
    )
    made.games_added += len(games)
    made.added += [[each._meta.label, each.pk] for each in others]
