"""What a night does when one of its games is opened or changed at the table."""

from django.utils.translation import gettext as _

from euchre_league.base.problems import Problem
from euchre_league.events.finding import watching_scopes
from euchre_league.events.models import Night, Table
from euchre_league.games.models import Game, Status
from euchre_league.games.services import Edit
from euchre_league.games.sources import Origin
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Key, Role


def describe_game(game: Game, access: Access) -> Origin | None:
    if (table := _table_of(game)) is None:
        return None
    night, number = table.round.night, table.round.number
    title = _("Round %(round)s, table %(table)s") % {"round": number, "table": table.number}
    # A key to this one game doesn't open a private league's night.
    if not Access(access.request, night.league, *watching_scopes(night)).allows(Role.WATCHER):
        return Origin(title)
    label = _("Confirm the score") if night.confirm_scores else _("Where to next?")
    return Origin(title, night.url("night"), night.url("result", number, table.number), label)


def follow_game(before: Game, after: Game, edit: Edit) -> None:
    if (table := _table_of(after)) is None:
        return
    night = table.round.night
    closed = night.finished or table.round.number < night.current_round
    # A table's key passes to other people each round, and they have no say in earlier games.
    if closed and before.status != Status.PLAYING and _is_scoped(edit):
        detail = _("That round is over. Ask the organiser to correct it.")
        raise Problem(403, "round_over", detail)
    _follow_seats(night, table, after)


def _follow_seats(night: Night, table: Table, game: Game) -> None:
    """The same people may sit in another order. Anyone else would be in two places at once."""
    row, seats = table.round, table.round.seats[table.number - 1]
    people = night.attendees.filter(number__in=seats).select_related("player")
    numbers = {each.person.pk: each.number for each in people if each.person}
    now = [numbers.get(player.pk) for player in game.players]
    if None in now:
        detail = _("To change who plays, ask the organiser to swap seats on the night's page.")
        raise Problem(409, "night_seats", detail, field="players")
    if now != seats:
        row.seats[table.number - 1] = now
        row.save(update_fields=["seats"])


def _is_scoped(edit: Edit) -> bool:
    return Key.objects.filter(pk=edit.actor.key_id or "").exclude(scope="").exists()


def _table_of(game: Game) -> Table | None:
    return Table.objects.filter(game=game).select_related("round__night__league").first()
