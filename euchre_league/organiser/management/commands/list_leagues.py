from typing import Any

from django.core.management.base import BaseCommand
from django.db.models import Count, Q

from euchre_league.leagues.models import League


class Command(BaseCommand):
    help = "List every league, with tabs between its slug, visibility, games and name."

    def handle(self, *args: Any, **options: Any) -> None:
        games = Count("games", filter=Q(games__deleted_at=None))
        leagues = League.objects.annotate(played=games).order_by("slug")
        self.stdout.write("slug\tvisibility\tgames\tname")
        for league in leagues:
            visibility = "deleted" if league.deleted_at else league.visibility
            self.stdout.write(f"{league.slug}\t{visibility}\t{league.played}\t{league.name}")
