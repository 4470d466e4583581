"""Recognises the names of forgotten players, of which only keyed hashes are stored."""

from collections.abc import Iterable

from django.utils.crypto import salted_hmac

from euchre_league.base.text import match_form
from euchre_league.leagues.models import ForgottenName, League, Player


def record_forgotten_names(league: League, player: Player, names: Iterable[str]) -> None:
    """Store hashes of a forgotten player's names. A shared name maps to the later player."""
    for name in names:
        ForgottenName.objects.update_or_create(
            league=league, digest=_digest(league, name), defaults={"player": player}
        )


def forgotten_players(league: League, names: Iterable[str]) -> dict[str, Player]:
    """The anonymous player for each of these names that a forgotten player had."""
    rows = ForgottenName.objects.filter(league=league).select_related("player")
    known = {row.digest: row.player for row in rows}
    digests = {name: _digest(league, name) for name in names} if known else {}
    return {name: known[digest] for name, digest in digests.items() if digest in known}


def _digest(league: League, name: str) -> str:
    # Keyed with the server's secret, or a copy of the database could be tried with common names.
    salt = f"euchre_league.forgotten.{league.pk}"
    return salted_hmac(
        salt, match_form(name).encode(errors="replace"), algorithm="sha256"
    ).hexdigest()
