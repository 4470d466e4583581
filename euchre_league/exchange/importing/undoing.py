"""Takes out all that an import added, a batch at a time."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import ForeignObjectRel, ProtectedError, RestrictedError

from euchre_league.exchange.archive import settings
from euchre_league.exchange.archive.format import MERGE
from euchre_league.exchange.archive.loading import SETTINGS
from euchre_league.exchange.importing.parts import BATCH_GAMES
from euchre_league.exchange.importing.storing import step
from euchre_league.exchange.models import Import, Part, Stage
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import raise_revision

_PLAYER = Player._meta.label


def steps(made: Import) -> Iterator[None]:
    while ids := list(made.games.values_list("game", flat=True)[:BATCH_GAMES]):
        with step(made):
            Game.objects.filter(pk__in=ids).only("pk").delete()
            made.games_added -= len(ids)
        yield
    for label, what in reversed(made.added):
        if label != _PLAYER:
            with step(made):
                _take_back(made, label, what)
    players = _players_to_remove(made)
    for start in range(0, len(players), BATCH_GAMES):
        with step(made):
            _remove_unused(players[start : start + BATCH_GAMES])
    with step(made):
        made.stage = Stage.FAILED if made.fault else Stage.UNDONE
        made.games_added = 0
        made.parts.exclude(kind=Part.Kind.PROBLEMS).delete()
        if made.position:
            raise_revision(made.league_id, rebuild=True)


def _take_back(made: Import, label: str, what: Any) -> None:
    if label == SETTINGS:
        settings.take_back(League.objects.get(pk=made.league_id), what)
        return
    rows = apps.get_model(label)._default_manager.filter(pk=what)
    if label == MERGE:
        Player.objects.filter(pk__in=rows.values("duplicate")).update(merged_into=None)
    try:
        rows.delete()
    except (ProtectedError, RestrictedError):
        return  # Something added since then rests on it.


def _players_to_remove(made: Import) -> list[int]:
    """Also those of imports undone before, who stayed only because this one had their games."""
    earlier = made.league.imports.filter(stage__in=[Stage.UNDONE, Stage.FAILED])
    lists = [made.added, *earlier.values_list("added", flat=True)]
    return sorted({pk for added in lists for label, pk in added if label == _PLAYER}, reverse=True)


def _remove_unused(ids: list[int]) -> None:
    """A player who has since played, joined a night or been merged stays."""
    unused = set(ids)
    for relation in Player._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel):
            continue
        model, column = relation.field.model, relation.field.name
        # The rows of standings are derived, and are rebuilt.
        if model is not PlayerName and model._meta.app_label != "standings":
            rows = model._default_manager.filter(**{f"{column}__in": unused})
            unused -= set(rows.values_list(column, flat=True).distinct())
    Player.objects.filter(pk__in=unused, merged_into=None).delete()
