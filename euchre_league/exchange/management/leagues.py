"""What the commands about leagues share."""

from django.core.management.base import CommandError

from euchre_league.leagues.models import League


def league_called(slug: str) -> League:
    league = League.objects.filter(slug=slug).first()
    if league is None:
        raise CommandError(f"No league has the slug {slug}. `list_leagues` shows them all.")
    return league
