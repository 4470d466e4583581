"""Finds the duplicates that were merged into a player."""

from euchre_league.leagues.models import Player


def with_duplicates(player: Player) -> list[int]:
    """The player's id, and those of all who were merged into them, however indirectly."""
    ids = latest = [player.pk]
    while latest:
        latest = list(Player.objects.filter(merged_into__in=latest).values_list("pk", flat=True))
        ids = ids + latest
    return ids
