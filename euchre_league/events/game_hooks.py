"""Hooks that `games` calls when one of a night's games is opened or changed."""

from uuid import UUID

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.events.models import Night, Table, TakenBackGame, outcome_of
from euchre_league.events.selectors import watching_scopes
from euchre_league.events.services.confirmations import awaits_confirmation, is_typed
from euchre_league.games.models import Game, Status
from euchre_league.games.selectors import find_game
from euchre_league.games.services import Edit
from euchre_league.games.sources import Origin
from euchre_league.leagues.access import Access, Actor
from euchre_league.leagues.models import Key, Player, Role


def describe_game(game: Game, access: Access) -> Origin | None:
    if (table := _table_of(game)) is None:
        return None
    night, number = table.round.night, table.round.number
    title = _("Round %(round)s, table %(table)s") % {"round": number, "table": table.number}
    # A key to this one game doesn't open a private league's night.
    if not Access(access.request, night.league, *watching_scopes(night)).allows(Role.WATCHER):
        return Origin(title)
    to_confirm = night.confirm_scores and game.status != Status.ABANDONED
    label = _("Confirm the score") if to_confirm else _("Where to next?")
    return Origin(title, night.url("night"), night.url("result", number, table.number), label)


def successor_of(uuid: UUID) -> Game | None:
    """The game now at the round and table of one that was taken back, if there is one yet."""
    if (old := TakenBackGame.objects.filter(uuid=uuid).first()) is None:
        return None
    tables = Table.objects.filter(round__night=old.night_id, round__number=old.round)
    table = tables.filter(number=old.table, game__deleted_at=None).select_related("game").first()
    return find_game(table.game.uuid) if table else None


def check_narrow_key(game: Game, edit: Edit) -> None:
    """Refuse any change to a game that is closed to a table's or a game's key."""
    if table := _table_of(game):
        _check_open_to_table(table, game)


def refuse_substitute(game: Game, seat: int, player: Player, edit: Edit) -> None:
    """Refuse a substitution, since a night gives each seat of a round to one attendee."""
    if _table_of(game):
        detail = _(
            "At a night, the organiser replaces a player: open Players on the night's page, "
            "choose who leaves, and let the newcomer take over the game in this round."
        )
        raise Problem(409, "night_seats", detail, field="player")


def follow_game(before: Game, after: Game, edit: Edit) -> None:
    if (table := _table_of(after)) is None:
        return
    night = table.round.night
    if edit.actor.narrow:  # Again, now that the league is locked.
        _check_open_to_table(table, before)
    if after.players != before.players:
        _follow_seats(night, table, after)
    _follow_confirmation(table, before, after, edit.actor)
    if (waits := awaits_confirmation(night, table, after)) != after.unconfirmed:
        after.unconfirmed = waits
        Game.objects.filter(pk=after.pk).update(unconfirmed=waits)


def _check_open_to_table(table: Table, game: Game) -> None:
    night = table.round.night
    if night.finished:
        raise Problem(403, "round_over", _("The night is over. Give this score to the organiser."))
    # A table's key passes to other people each round, and they have no say in earlier games.
    if table.round.number < night.current_round and game.status != Status.PLAYING:
        raise Problem(403, "round_over", _("That round is over. Ask the organiser to correct it."))
    if table.confirms(game) and table.confirmed_by is None:
        detail = _("The organiser entered or confirmed this score. Ask them to correct it.")
        raise Problem(403, "forbidden", detail)


def _follow_seats(night: Night, table: Table, game: Game) -> None:
    """Copy a game's new seat order to the round. Other players are refused."""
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


def _follow_confirmation(table: Table, before: Game, after: Game, actor: Actor) -> None:
    """Keep a table's confirmation only while each player's score and result stay the same."""
    confirmed, reseated = table.confirms(before), after.players != before.players
    if _outcomes(before) == _outcomes(after):
        now = (outcome_of(after), table.confirmed_by) if confirmed else (None, None)
    elif confirmed and reseated and actor.narrow:
        detail = _("This score is confirmed. Ask the organiser to change who played with whom.")
        raise Problem(403, "forbidden", detail, field="players")
    else:
        # Not for hands: an organiser may be keeping score at their own table.
        typed = is_typed(after) or (confirmed and reseated)
        settled = typed and after.status == Status.FINISHED and _is_organiser(actor)
        now = (outcome_of(after) if settled else None, None)
    if now != (table.confirmed_scores, table.confirmed_by):
        table.confirmed_scores, table.confirmed_by = now
        table.save(update_fields=["confirmed_scores", "confirmed_by"])


def _outcomes(game: Game) -> dict[int, tuple[object, str]]:
    """Each player's score and result, by their id. Empty unless the game is over."""
    if not game.results:
        return {}
    side_of = game.said.rules.side_of
    return {
        player.pk: (game.scores and game.scores[side_of(seat)], game.results[side_of(seat)])
        for seat, player in enumerate(game.players)
    }


def _is_organiser(actor: Actor) -> bool:
    """Whether the actor is an organiser, or a command on the server, which has no key."""
    return not actor.key_id or Key.objects.filter(pk=actor.key_id, role=Role.ORGANISER).exists()


def _table_of(game: Game) -> Table | None:
    return Table.objects.filter(game=game).select_related("round__night__league").first()
