"""Takes out all that an import added and no other file lists, a batch at a time."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.db.models import ForeignObjectRel, ProtectedError, RestrictedError

from euchre_league.exchange import parts
from euchre_league.exchange.archive import settings
from euchre_league.exchange.archive.format import MERGE
from euchre_league.exchange.archive.load import SETTINGS
from euchre_league.exchange.imports import corrections, history
from euchre_league.exchange.imports.store import step
from euchre_league.exchange.imports.summary import EXPORT
from euchre_league.exchange.imports.totals import undo as totals_undo
from euchre_league.exchange.models import Import, Part, Stage
from euchre_league.exchange.parts import BATCH_GAMES
from euchre_league.games.models import Game
from euchre_league.leagues.models import League, Player, PlayerName
from euchre_league.leagues.revisions import raise_revision

_PLAYER = Player._meta.label


def steps(made: Import) -> Iterator[None]:
    yield from totals_undo.steps(made)
    later_imports, confirmed = _later_listings(made)
    if export := _later_export(made, later_imports):
        with step(made):
            export.refresh_from_db(fields=["added"])
            Import.objects.filter(pk=export.pk).update(added=made.added + export.added)
            made.added = []
    while ids := list(made.games.values_list("game", flat=True)[:BATCH_GAMES]):
        with step(made):
            _remove_or_pass_on(made, ids, later_imports)
            made.games_added = max(made.games_added - len(ids), 0)
        yield
    applied = made.parts.filter(kind=Part.Kind.APPLIED)
    for number in list(applied.values_list("number", flat=True)):
        with step(made):
            for each in json.loads(parts.fetch(made, Part.Kind.APPLIED, number) or "[]"):
                if (correction := history.Correction(*each)).game not in confirmed:
                    corrections.take_back(made, correction)
            applied.filter(number=number).delete()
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
        made.games_added = made.games_corrected = 0
        made.parts.exclude(kind=Part.Kind.PROBLEMS).delete()
        if made.position:
            raise_revision(made.league_id, rebuild=True)


def _later_listings(made: Import) -> tuple[dict[int, Import], set[int]]:
    """For each game, the first later import that lists it; and the games that one agrees with."""
    later_imports: dict[int, Import] = {}
    confirmed = set()
    standing = made.league.imports.filter(stage__in=[Stage.DONE, Stage.RUNNING])
    for other in standing.order_by("started_at", "id").defer("summary"):
        if made.started_at and other.started_at and other.started_at >= made.started_at:
            for listing in history.plan_of(other):
                if listing.game:
                    later_imports.setdefault(listing.game, other)
                    confirmed |= {listing.game} if listing.mark else set()
    return later_imports, confirmed


def _later_export(made: Import, later_imports: dict[int, Import]) -> Import | None:
    """A later export that takes over all its games, and so all else that it added."""
    if not made.added:
        return None
    first, *others = {
        later_imports.get(pk) for pk in made.games.values_list("game", flat=True)
    } or [None]
    is_only = first and not others and first.stage == Stage.DONE
    return first if first and is_only and first.summary["shape"] == EXPORT else None


def _remove_or_pass_on(made: Import, ids: list[int], later_imports: dict[int, Import]) -> None:
    by_later = defaultdict(list)
    for pk in ids:
        by_later[later_imports.get(pk)].append(pk)
    for later, some in by_later.items():
        games = Game.objects.filter(pk__in=some)
        if later:
            made.games.filter(game__in=some).update(owner=later)
            games.filter(source=made.source).update(source=later.source)
        else:
            games.only("pk").delete()


def _take_back(made: Import, label: str, what: Any) -> None:
    if label == SETTINGS:
        settings.take_back(League.objects.get(pk=made.league_id), what)
        return
    rows = apps.get_model(label)._default_manager.filter(pk=what)
    if label == MERGE:
        Player.objects.filter(pk__in=rows.values("duplicate__merged_into")).list_again()
        Player.objects.filter(pk__in=rows.values("duplicate")).update(merged_into=None)
    try:
        rows.delete()
    except (ProtectedError, RestrictedError):
        return  # Something added since then rests on it.


def _players_to_remove(made: Import) -> list[int]:
    """The players that this import added, and those left over from imports undone before."""
    earlier = made.league.imports.filter(stage__in=[Stage.UNDONE, Stage.FAILED])
    lists = [made.added, *earlier.values_list("added", flat=True)]
    return sorted({pk for added in lists for label, pk in added if label == _PLAYER}, reverse=True)


def _remove_unused(ids: list[int]) -> None:
    """Deletes the players, except any who has since played, joined a night or been merged."""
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
