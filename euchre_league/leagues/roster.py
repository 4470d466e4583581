"""Finding a league's players by name or id, and adding those it doesn't know."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import invalid
from euchre_league.base.text import alphabetical, clean_name, is_printable, match_form
from euchre_league.leagues.models import League, Player, PlayerName

MOST_PLAYERS = 10_000

Who = str | int  # a name, or a player's id


def roster_of(league: League) -> list[Player]:
    """Return the league's players by name, without merged duplicates."""
    players = league.players.filter(merged_into=None)
    return sorted(players, key=lambda player: alphabetical(player.name))


def find_players(league: League, wanted: Iterable[Who]) -> dict[Who, Player]:
    """Find players by id or by any name that they had, following merges."""
    wanted = set(wanted)
    ids = [who for who in wanted if isinstance(who, int)]
    matches = {who: match_form(who) for who in wanted if isinstance(who, str)}
    printable = filter(is_printable, matches.values())  # A database refuses even to look for NUL.
    names = PlayerName.objects.filter(league=league, match__in=list(printable))
    named = {name.match: name.player for name in names.select_related("player")}
    found: dict[Who, Player] = {each.pk: each for each in league.players.filter(pk__in=ids)}
    found |= {who: named[match] for who, match in matches.items() if match in named}
    return {who: after_merges(player) for who, player in found.items()}


def find_or_add_players(
    league: League, wanted: Sequence[Who], field: str = "players"
) -> list[Player]:
    """Return a player for each name or id, adding new names.

    Call it with the league locked, or two could add one name.
    """
    cleaned = {
        who: clean_name(who, field) if isinstance(who, str) else who
        for who in dict.fromkeys(wanted)
    }
    found = find_players(league, cleaned.values())
    new: dict[str, Player] = {}
    for who in cleaned.values():
        if who in found:
            continue
        if isinstance(who, int):
            detail = _("This league has no player with the id %(id)s.") % {"id": who}
            raise invalid(field, detail, "unknown_player")
        found[who] = new.setdefault(match_form(who), Player(league=league, name=who))
    if new:
        _add(league, new, field)
    return [found[cleaned[who]] for who in wanted]


def _add(league: League, new: dict[str, Player], field: str) -> None:
    if league.players.count() + len(new) > MOST_PLAYERS:
        detail = _("A league holds %(most)s players at most.") % {"most": MOST_PLAYERS}
        raise invalid(field, detail, "too_many_players")
    Player.objects.bulk_create(new.values())
    PlayerName.objects.bulk_create(
        PlayerName(league=league, player=player, name=player.name, match=match)
        for match, player in new.items()
    )


def after_merges(player: Player) -> Player:
    while player.merged_into is not None:
        player = player.merged_into
    return player
