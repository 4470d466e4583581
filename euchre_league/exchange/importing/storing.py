"""Stores an import's games, a batch at a time. Each batch is whole or absent."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import models, transaction
from django.db.models import Max

import scoring
from euchre_league.exchange.archive.loading import Loader, only_in_repeats
from euchre_league.exchange.importing import parts, repeats, surveying
from euchre_league.exchange.models import Import, ImportedGame, Part, Stage
from euchre_league.games import services
from euchre_league.games.services.starting import Draft
from euchre_league.leagues.access import Actor
from euchre_league.leagues.revisions import lock_league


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
    loader = Loader(made) if made.summary["shape"] == surveying.EXPORT else None
    yield from _games(made, loader)
    if loader:
        yield from _events(made, loader)
    with step(made):
        made.stage = Stage.DONE
        made.parts.exclude(kind=Part.Kind.PROBLEMS).delete()


def _games(made: Import, loader: Loader | None) -> Iterator[None]:
    skips = _skips(made, loader)
    while batch := parts.batch_of(made, made.position):
        first = made.games_added + made.games_skipped
        new = [game for index, game in enumerate(batch, first) if index not in skips]
        drafts = loader.drafts(new) if loader else _drafts(made, new)
        with step(made):
            players = made.league.players
            newest = players.aggregate(pk=Max("pk"))["pk"] or 0
            games = services.store_games(made.league, drafts, Actor(**made.actor)) if new else []
            ImportedGame.objects.bulk_create(
                ImportedGame(game_id=row.pk, owner=made, mark=game.mark)
                for row, game in zip(games, new, strict=True)
            )
            if loader:
                loader.note_merged_seats(new, games)
            _note(made, players.filter(pk__gt=newest))
            made.position += 1
            made.games_added += len(games)
            made.games_skipped += len(batch) - len(new)
        yield


def _skips(made: Import, loader: Loader | None) -> set[int]:
    """Settled when the import's turn comes, since the league may have changed since the preview."""
    if stored := parts.fetch(made, Part.Kind.SKIPS, 0):
        return set(json.loads(stored))
    skips = repeats.find(made.league, made.day, parts.games_of(made))
    gone = only_in_repeats(parts.games_of(made), skips) if loader and skips else set()
    packed = parts.pack(sorted(skips))
    with step(made):
        if made.parts.filter(kind=Part.Kind.SKIPS).exists():
            raise OvertakenError
        parts.keep(made, Part.Kind.SKIPS, [packed])
        _note(made, loader.begin(gone) if loader else ())
    return skips


def _drafts(made: Import, games: Sequence[parts.Waiting]) -> list[Draft]:
    def new(game: parts.Waiting) -> services.NewGame:
        said, played_at = scoring.read_game(game.body), game.moment(made.league, made.day)
        return services.NewGame(said, game.players, played_at, source=made.source)

    return [services.draft_game(made.league, new(game)) for game in games]


def _events(made: Import, loader: Loader) -> Iterator[None]:
    waiting = made.parts.filter(kind=Part.Kind.EVENT)
    for number in list(waiting.order_by("number").values_list("number", flat=True)):
        with step(made):
            kind, data = json.loads(parts.fetch(made, Part.Kind.EVENT, number) or "")
            _note(made, filter(None, [loader.event(kind, data)]))
            waiting.filter(number=number).delete()
            made.position += 1
        yield


def _note(made: Import, rows: Iterable[models.Model]) -> None:
    made.added += [[each._meta.label, each.pk] for each in rows]
